// Turns a model into lists of stamps, and refuses one that would take too long before any pixel is made.
#pragma once

#include "bake/surface/stamp.hpp"

namespace cresset::bake::surface {

/// All that makes one picture. It points into the model.
struct Plan {
    std::string suffix;  ///< Of the file's name.
    std::vector<Stamp> stamps;
};

/// The base's, then each variant's.
Result<std::vector<Plan>> plansOf(const Surface& surface);

}  // namespace cresset::bake::surface
