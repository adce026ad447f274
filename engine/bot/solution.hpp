// A level's own solutions to its puzzles: `run`'s words, and a few that spare an author from knowing the party.
#pragma once

#include "sim/script.hpp"

namespace cresset::bot {

namespace cue {

struct Hold {
    Id<ItemKind> item;  ///< None for whatever is most spare.
};

struct Cast {
    Id<Spell> spell;
};

struct Goto {
    Cell cell;
};

struct Face {
    Direction way = Direction::North;
};

struct Await {
    Id<Mechanism> mechanism;
    bool isOn = true;
};

struct Fight {};

}  // namespace cue

struct SolutionWord {
    std::variant<Word, cue::Hold, cue::Cast, cue::Goto, cue::Face, cue::Await, cue::Fight> does;
    std::string text;
};

Result<std::vector<SolutionWord>> parseSolution(const Content& content, const Level& level, const Solution& solution);
/// Reports each that has a bad word.
void checkSolutions(const Content& content, const Level& level, Problems& problems);

}  // namespace cresset::bot
