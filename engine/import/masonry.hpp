// Writes what a sketch is built of: its grid, floors, rock, walls and doors.
#pragma once

#include "import/sketch.hpp"

namespace cresset::foreign {

Tag gridOf(const Sketch& sketch);

/// The sky, and floors and rock in few rectangles.
std::vector<Tag> surfacesOf(const Sketch& sketch);

// These two are for a sketch that has been laid out.
std::vector<Tag> wallsOf(const Sketch& sketch);
std::vector<Tag> doorsOf(const Sketch& sketch);

}  // namespace cresset::foreign
