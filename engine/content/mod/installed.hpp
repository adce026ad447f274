// The mods in a player's own folder.
#pragma once

#include "content/mod/manifest.hpp"

namespace cresset {

struct InstalledMod {
    std::string file;  ///< The name of its folder or its archive.
    ModManifest manifest;
    std::vector<Problem> problems;  ///< Those that show without loading it.
};

/// By title. `game` is the game's own folder.
std::vector<InstalledMod> modsInstalledIn(const std::filesystem::path& folder, const FileTree& game);

}  // namespace cresset
