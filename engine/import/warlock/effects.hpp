// Turns an actor's console commands into wires.
#pragma once

#include "import/warlock/cast.hpp"

namespace cresset::foreign::warlock {

/// Adds a wire that acts as `signal` comes to hold, and one more for each `delay`.
void wireEffect(const Actor& actor, const std::string& signal, Cast& cast, Sketch& sketch, Import& into);

}  // namespace cresset::foreign::warlock
