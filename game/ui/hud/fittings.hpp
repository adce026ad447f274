// What stands round the edge of the view: the buttons for the mouse, and the torch with how visible it makes the party.
#pragma once

#include "ui/parts/play.hpp"

namespace cresset::ui {

Rect movePadRect(const Rect& screen);
Rect torchRect(const Rect& screen);

/// A button that is kept down repeats its move. `pressedAt` is when it went down.
void runMovePad(const Play& play, Stamp& pressedAt);
void runPageButtons(const Play& play);
/// With the buttons for the hood, for rest and for waiting.
void runTorch(const Play& play);

}  // namespace cresset::ui
