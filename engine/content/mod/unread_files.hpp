// Finds what a mod means for the game, but keeps where it is not read.
#pragma once

#include "base/problems.hpp"
#include "content/mod/layout.hpp"

namespace cresset {

/// Each warning says where the file belongs. `game` is the game's own folder.
void warnOfUnreadFiles(const ModLayout& mod, const FileTree& game, Problems& problems);

}  // namespace cresset
