// The band at the top of the screen that shows which way the party faces.
#pragma once

#include "base/angle.hpp"
#include "ui/paint/canvas.hpp"

namespace cresset::ui {

void paintCompass(Canvas& canvas, Angle heading);

}  // namespace cresset::ui
