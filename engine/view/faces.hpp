// Composes what is painted in upright columns: walls, panels and the sky.
#pragma once

#include "view/composer.hpp"

namespace cresset {

void addWall(const Composition& work, const FaceRun& run);
void addPanel(const Composition& work, const FaceRun& run);
/// The thickness of the roof, where a hole in it shows the sky. It needs the flats.
void addRim(const Composition& work, const FaceRun& run);
void addSky(const Composition& work);

}  // namespace cresset
