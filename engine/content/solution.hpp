// How a level's author says that a puzzle is solved. Only the bot reads it: it has no bearing on the game.
#pragma once

#include "base/problems.hpp"
#include "content/placement.hpp"
#include "content/wire.hpp"

namespace cresset {

struct Solution {
    Placement start;
    Signal when;
    Signal until;              ///< Holds once the puzzle is solved.
    std::vector<Cell> spared;  ///< The posts of the groups that it needs alive.
    std::string words;         ///< Unchecked, as content knows no commands: see `bot::parseSolution`.
    Location location;
};

}  // namespace cresset
