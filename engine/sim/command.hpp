// What a player can do. Asking whether it is allowed and doing it are separate, so that all callers share one rule.
#pragma once

#include "sim/event.hpp"

namespace cresset {

enum class Command : std::uint8_t { Forward, Back, Left, Right, TurnLeft, TurnRight, Use };

inline constexpr std::array<std::string_view, 7> commandNames{"forward",   "back",       "left", "right",
                                                              "turn-left", "turn-right", "use"};

constexpr std::string_view nameOf(Command command) { return commandNames[static_cast<std::size_t>(command)]; }

enum class Verdict : std::uint8_t {
    Allowed,
    Blocked,    ///< A step that would be a bump.
    NotYet,     ///< Waiting will change the answer.
    Pointless,  ///< There is nothing to do it to.
};

Verdict judge(const World& world, Command command);

/// Starts the command, or the bump that it comes to. Does nothing if it is too early or pointless.
void execute(World& world, Command command, Events& events);

}  // namespace cresset
