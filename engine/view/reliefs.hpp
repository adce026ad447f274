// Composes floors that aren't level: the shaft of a pit, and flights of steps.
#pragma once

#include "view/composer.hpp"

namespace cresset {

/// Adds what the columns of `run` show of its cell's relief, if it has one.
void addRelief(const Composition& work, const FaceRun& run);

}  // namespace cresset
