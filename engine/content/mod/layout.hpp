// Where a mod really keeps its files. People wrap, misname and flatten its folders, and what is plainly meant works.
#pragma once

#include "archive/file_tree.hpp"

namespace cresset {

struct ModLayout {
    FileTree tree;  ///< Without any folders that wrap it.
    /// The name of a folder such as `database`, by that of the proper one which is missing.
    std::map<std::string, std::string> standIns;
    /// Files at the top, by the name of the folder that they belong in and which is missing.
    std::map<std::string, std::vector<std::filesystem::path>> looseFiles;

    /// `relative` with the name that its first folder has in this mod.
    std::filesystem::path actual(const std::filesystem::path& relative) const;
    /// Whether it has one of a mod's folders, or a file that belongs in one.
    bool looksLikeAMod() const;
};

/// `path` is a folder or a zip archive.
Result<ModLayout> openMod(const std::filesystem::path& path);

}  // namespace cresset
