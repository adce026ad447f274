// Four numbers worked on at once, in the vectors that every 64-bit processor has. Each lane rounds as a scalar would.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace cresset::bake {

inline constexpr int laneCount = 4;

using Floats = float __attribute__((vector_size(16)));
using Bits = std::uint32_t __attribute__((vector_size(16)));
/// Also what a comparison gives: -1 where it holds, and 0 where not.
using Ints = std::int32_t __attribute__((vector_size(16)));

inline Floats lesserOf(Floats a, Floats b) { return a < b ? a : b; }
inline Floats greaterOf(Floats a, Floats b) { return a > b ? a : b; }
inline float leastLane(Floats a) { return std::min(std::min(a[0], a[1]), std::min(a[2], a[3])); }

}  // namespace cresset::bake
