// The baker's front door: a model file in, pictures out.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "base/problems.hpp"
#include "base/workers.hpp"
#include "image/image.hpp"

namespace cresset {

struct BakedImage {
    /// With no folder. It starts with the stem of the model's file, so two models can't claim one name by chance.
    std::string fileName;
    Image image;
};

/// Bakes a shape model, a surface or a flame, told apart by the root element. Gives nothing if the file has errors.
std::optional<std::vector<BakedImage>> bakeModel(const std::filesystem::path& file, Workers& workers,
                                                 Problems& problems);

}  // namespace cresset
