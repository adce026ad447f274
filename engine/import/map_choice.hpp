// What is wanted of a map's file.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace cresset {

struct MapChoice {
    std::string level;  ///< The name or stem of one that the file holds or leads to; empty for the first.
    std::vector<std::filesystem::path> encounters;  ///< Files of monsters to add to an Encounter+ map.
};

}  // namespace cresset
