// Scripted ways for the default party to fight one Giant Scorpion. All use the player's commands, and strike with
// everyone who is ready whenever the monster is before them. docs/rules.md says what each one does.
#pragma once

#include <cstdint>

namespace cresset {

enum class ScriptedTactic : std::uint8_t { Stand, Circle, Dodge, Sneak, BackAway, SlamDoor, HopStairs };

/// Sums over all the fights.
struct Toll {
    int healthLost = 0;
    int wins = 0;
    std::int64_t ticks = 0;
};

/// With the seeds from 1 to `fights`.
Toll tollOf(ScriptedTactic tactic, int fights);

}  // namespace cresset
