// Encounter+ maps to time: caves of any size, and a real one.
#pragma once

#include <optional>
#include <string>

#include "base/file_handle.hpp"

namespace cresset {

/// Round caves of 50 wall segments each, with a marker and a door, on a map that grows with their number.
std::string cavesWith(int segments);

struct RealMap {
    std::filesystem::path archive;
    std::string picture;  ///< Its background's bytes.
};

/// None unless CRESSET_SAMPLES leads to it.
std::optional<RealMap> harvestersLair();

}  // namespace cresset
