// The game's name under a burning cresset, and sparks to drift past it.
#pragma once

#include "ui/paint/canvas.hpp"

namespace cresset::ui {

/// About 560 by 270 units. `seconds` moves the flame.
void paintLogo(Canvas& canvas, Spot top, float seconds);

/// They rise through the rectangle.
void paintSparks(Canvas& canvas, const Rect& rect, float seconds);

}  // namespace cresset::ui
