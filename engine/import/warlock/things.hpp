// Puts a map's actors in its sketch, with their conditions and effects.
#pragma once

#include "import/warlock/cast.hpp"

namespace cresset::foreign::warlock {

/// The sketch has its solids. An exit's `level` is the path of its next map, as the source gives it.
void addThings(const xml::Element& map, Cast& cast, ObjectKinds& kinds, Sketch& sketch, Import& into);

}  // namespace cresset::foreign::warlock
