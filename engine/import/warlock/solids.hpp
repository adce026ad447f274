// Turns the rectangles of walls and doors, which ignore the grid, into rock and edges.
#pragma once

#include "import/warlock/cast.hpp"

namespace cresset::foreign::warlock {

/// Fills in the sketch's rock and thin walls, and the edges of the actors that open.
void buildSolids(Cast& cast, Sketch& sketch);

}  // namespace cresset::foreign::warlock
