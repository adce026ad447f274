// The ringing of a stone room.
#pragma once

#include "sound/signal.hpp"

namespace cresset::sound {

/// Lengthens the signal by the echo's time.
void addEcho(Signal& signal, const Recipe::Echo& echo);

}  // namespace cresset::sound
