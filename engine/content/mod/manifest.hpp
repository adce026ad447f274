// A mod's mod.xml: what it is called, and which mods it needs.
#pragma once

#include <span>

#include "archive/file_tree.hpp"
#include "base/problems.hpp"

namespace cresset {

inline constexpr std::string_view manifestName = "mod.xml";

struct ModNeed {
    std::string name;
    std::string leastVersion;  ///< Empty for any.
    Location location;
};

struct ModManifest {
    /// By which others may need it: the one that it states, and those of its archive and its folder.
    std::vector<std::string> names;
    std::string title;  ///< Never empty.
    std::string version;
    std::string author;
    std::string about;
    std::vector<ModNeed> needs;

    bool isNamed(std::string_view name) const;
};

/// `path` is the folder or the archive that `tree` was found in. A mod with no mod.xml has only names and a title.
ModManifest readManifest(const std::filesystem::path& path, const FileTree& tree, Problems& problems);

/// Reports each need that is missing, too old, loaded too late, or part of a circle. `mods` are in their order,
/// from the game itself. False if there is any.
bool checkNeeds(std::span<const ModManifest> mods, Problems& problems);

}  // namespace cresset
