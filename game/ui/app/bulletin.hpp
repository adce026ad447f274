// What a player is told about the game's files while it runs: what is wrong with them, and what is being done.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/problems.hpp"
#include "ui/paint/canvas.hpp"

namespace cresset::ui {

/// The errors of each switched-on mod that is not in force, by the name of its folder or archive.
using LeftOutMods = std::map<std::string, std::vector<Problem>>;

struct Bulletin {
    std::vector<Problem> problems;  ///< Shown until they are mended.
    std::string work;               ///< Such as "Baking rat.xml"; empty if there is none.
    float workDone = 0;             ///< From 0 to 1.
    LeftOutMods leftOutMods;
};

/// Like "databases/monsters.xml:12:5: no image ...", with no more of the path than its last folder.
std::string shortLineOf(const Problem& problem);

/// The problems and the work, in front of everything.
void paintBulletin(Canvas& canvas, const Bulletin& bulletin);

}  // namespace cresset::ui
