// The four champions at the bottom right, laid out as their two rows stand.
#pragma once

#include "ui/parts/play.hpp"

namespace cresset::ui {

/// A page that a click on one champion asks for.
struct Opening {
    Action page = Action::Sheet;
    Seat seat{};
};

Rect partyRect(const Rect& screen);
Rect portraitRect(const Rect& screen, Seat seat);

/// `recaster` is whose spell the recast key would cast.
std::optional<Opening> runPartyPanel(const Play& play, std::optional<Seat> recaster);

}  // namespace cresset::ui
