// What is painted over the view: the compass, notices, hints and the list of keys.
#pragma once

#include "sim/world.hpp"
#include "ui/canvas.hpp"
#include "ui/presentation.hpp"

namespace cresset::ui {

void paintHud(Canvas& canvas, const World& world, const Presentation& shown, Angle heading);

}  // namespace cresset::ui
