// Composes the pictures that lie over walls and floors: levers, plaques, plates and the like.
#pragma once

#include "view/composer.hpp"

namespace cresset {

/// What a glow in that cell is drawn with: only distance dims it.
LightPatch glowLightIn(const Composition& work, Cell cell);

/// Adds as much of the face's ornament as lies in `run`, if it has one.
void addOrnament(const Composition& work, const FaceRun& run);

/// The walls must have been added.
void addInlays(const Composition& work);

}  // namespace cresset
