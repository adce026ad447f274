// Turns a recipe into samples.
#pragma once

#include "sound/signal.hpp"

namespace cresset::sound {

/// Every recipe comes out about as loud as this by `loudnessOf`, but for the very sharpest, which are quieter.
inline constexpr double recipeLoudness = 0.2;
inline constexpr double recipePeak = 0.9;

/// Another `take` is the same sound with other luck. It starts and ends at rest, unless it is a loop, whose end then
/// runs on into its start.
Signal synthesise(const Recipe& recipe, int take = 0);

}  // namespace cresset::sound
