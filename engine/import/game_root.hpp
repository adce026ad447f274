// The folder of another game, at which the paths in its maps start.
#pragma once

#include <span>
#include <string_view>

#include "archive/file_tree.hpp"

namespace cresset::foreign {

/// The nearest folder, from the map's own to a few above it, in which one of `paths` is a file. Else the map's own.
FileTree gameRootOf(const std::filesystem::path& map, std::span<const std::string_view> paths);

/// None if it is missing, or `path` leads out of the folder.
std::optional<FileHandle> fileIn(const FileTree& root, std::string_view path);

/// "data\\rat.xml" gives "rat".
std::string stemOfPath(std::string_view path);

}  // namespace cresset::foreign
