// Game time.
#pragma once

#include <chrono>
#include <cstdint>

namespace cresset {

inline constexpr int ticksPerSecond = 60;

/// A length of game time, or a moment as the time since the game began.
using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, ticksPerSecond>>;

}  // namespace cresset
