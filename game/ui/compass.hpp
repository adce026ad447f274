// A band of the compass at the top of the screen, which slides as the party turns.
#pragma once

#include "base/angle.hpp"
#include "ui/canvas.hpp"

namespace cresset::ui {

void paintCompass(Canvas& canvas, Angle heading);

}  // namespace cresset::ui
