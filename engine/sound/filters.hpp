// Filters that fall by 12 decibels an octave, and can be swept as they run.
#pragma once

#include "sound/signal.hpp"

namespace cresset::sound {

enum class Pass : std::uint8_t { Low, High, Band };

/// The Q at which a filter doesn't ring.
inline constexpr double flatResonance = 0.7;

/// An empty sweep changes nothing. `tuning` multiplies its frequencies.
void filter(Signal& signal, Pass pass, const PitchSweep& sweep, double resonance = flatResonance, double tuning = 1);

void filter(Signal& signal, const Voice::Filters& filters, double tuning);

}  // namespace cresset::sound
