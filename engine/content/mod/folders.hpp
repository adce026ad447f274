// The folders of a mod, and which of them a file belongs in.
#pragma once

#include <array>

#include "archive/file_tree.hpp"

namespace cresset {

inline constexpr auto modFolders = std::to_array<std::string_view>({"databases", "gfx", "maps", "sounds"});

/// What people call one of those, and its proper name.
inline constexpr auto otherFolderNames = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"database", "databases"}, {"graphics", "gfx"}, {"map", "maps"}, {"levels", "maps"}, {"sound", "sounds"}});

/// The folders under gfx/3DView.
inline constexpr auto imageShelves = std::to_array<std::string_view>(
    {"monsters", "items", "missiles", "props", "portraits", "fixtures", "themes", "levels"});

std::string nameOfFolder(const FileTree& tree);

/// Whether it is one of `modFolders`, given in place of the mod that holds it.
bool isInnerFolder(const FileTree& tree);

/// The folder that a file belongs in, by what it holds. Empty if it is none of a mod's business.
std::string_view homeOf(const FileTree& tree, const std::filesystem::path& file);

}  // namespace cresset
