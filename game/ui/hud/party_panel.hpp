// The four champions down the right edge, the front row above the back.
#pragma once

#include "ui/parts/play.hpp"

namespace cresset::ui {

/// A page that a click on one champion asks for.
struct Opening {
    Action page = Action::Sheet;
    Seat seat{};
};

Rect partyRect(const Rect& screen);
Rect seatRect(const Rect& screen, Seat seat);
Rect portraitRect(const Rect& screen, Seat seat);

/// `recaster` is whose spell the recast key would cast.
std::optional<Opening> runPartyPanel(const Play& play, std::optional<Seat> recaster);

}  // namespace cresset::ui
