// Finds and reads level files.
#pragma once

#include "base/result.hpp"
#include "content/level.hpp"

namespace cresset {

/// Of those that can be reached from one.
inline constexpr std::size_t levelCountLimit = 256;

/// Every level of the game and its mods, by stem. Of two with one stem, the later mod's.
std::vector<std::filesystem::path> levelFiles(const Mods& mods, Problems& problems);

/// The first of `files` with that stem. Fails with the end of a message: `; did you mean "crypt"?`, or nothing.
Result<std::filesystem::path> fileWithStem(std::span<const std::filesystem::path> files, std::string_view stem);

/// `map` is a path, or else the stem of one of `levelFiles`.
std::optional<std::filesystem::path> findLevel(const Mods& mods, const std::filesystem::path& map, Problems& problems);

/// The level in `file`, and after it every level that it leads to. Reports every problem in them, and gives none if
/// one of them, or the content, has an error.
std::vector<Level> loadLevels(const Content& content, const std::filesystem::path& file, Problems& problems);

/// The first of `loadLevels`. In a world of it alone, the ways to other levels do nothing.
std::optional<Level> loadLevel(const Content& content, const std::filesystem::path& file, Problems& problems);

}  // namespace cresset
