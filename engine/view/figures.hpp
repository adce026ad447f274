// Composes monsters, props, items and missiles: which picture each shows, where, how big and how dark.
#pragma once

#include "view/composer.hpp"

namespace cresset {

/// Refills `placed` with the figures that are in sight, far to near.
void placeFigures(const Composition& work, std::vector<FigureDraw>& placed);

/// Adds a placed figure and its shadow, clipped by the walls, if it touches the frame.
void addFigure(const Composition& work, FigureDraw draw);

/// Pixels on the frame for each classic pixel of a sprite.
double scaleOf(const FigureDraw& draw, const Lens& lens);

}  // namespace cresset
