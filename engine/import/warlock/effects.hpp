// Turns an actor's console commands into wires.
#pragma once

#include "import/warlock/cast.hpp"

namespace cresset::foreign::warlock {

/// Adds a wire that acts as `signal` comes to hold, and one more for each `delay`.
void wireEffect(const Actor& actor, const std::string& signal, Cast& cast, Sketch& sketch, Import& into);

/// Whether it has a mechanism that wires can name: a <prize>, and not a plain <item>.
bool isPrize(const Actor& item);

}  // namespace cresset::foreign::warlock
