// Composes the pictures that lie over walls and floors: levers, plaques, plates and the like.
#pragma once

#include "view/composer.hpp"

namespace cresset {

/// Adds as much of the face's ornament as lies in `run`, if it has one.
void addOrnament(const Composition& work, const FaceRun& run);

/// The walls must have been added.
void addInlays(const Composition& work);

}  // namespace cresset
