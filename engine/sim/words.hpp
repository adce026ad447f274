// Commands as words, and back: "forward", "attack:1", "swap:2:head".
#pragma once

#include "base/result.hpp"
#include "sim/command.hpp"

namespace cresset {

/// In any letter case. Whether the champion, rune or item that it counts exists is for `judge` to say.
Result<Command> parseCommand(std::string_view word);

/// Has no white space, and `parseCommand` gives the command back.
std::string wordOf(const Command& command);

/// Takes each %XX for a byte, as in a URL. Any other % stands for itself.
std::string percentDecoded(std::string_view text);

}  // namespace cresset
