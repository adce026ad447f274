// Finds and reads level files.
#pragma once

#include "content/level.hpp"

namespace cresset {

/// Every level of the game and its mods, by stem. Of two with one stem, the later mod's.
std::vector<std::filesystem::path> levelFiles(const Mods& mods, Problems& problems);

/// `map` is a path, or else the stem of one of `levelFiles`.
std::optional<std::filesystem::path> findLevel(const Mods& mods, const std::filesystem::path& map, Problems& problems);

/// Reports every problem in the file, and gives a level only if neither it nor anything before it had an error.
std::optional<Level> loadLevel(const Content& content, const std::filesystem::path& file, Problems& problems);

}  // namespace cresset
