// The raw material of a voice: tones, noise, struck things and crackling.
#pragma once

#include "sound/signal.hpp"

namespace cresset::sound {

/// One grain of the voice, before its filters and envelope. `tuning` multiplies its pitch.
Signal sourceOf(const Voice& voice, double tuning, Random& random);

}  // namespace cresset::sound
