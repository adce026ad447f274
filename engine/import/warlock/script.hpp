// An effect's console commands, as words.
#pragma once

#include "import/notes.hpp"

namespace cresset::foreign::warlock {

/// It outlives the file that it is from.
struct Script {
    using Command = std::vector<std::string>;  ///< Never empty; the first word is in lower case.

    Location origin;
    std::vector<Command> commands;
};

/// Of the child of that name, if there is one. Effects of other types than `console` are left out.
Script scriptOf(const xml::Element& owner, std::string_view name, Notes& notes);

/// Words for players. The game's translations aren't read, so "$MSG_FOUND 25 $MSG_XP" is "Found 25 xp".
std::string messageOf(const Script::Command& command);

}  // namespace cresset::foreign::warlock
