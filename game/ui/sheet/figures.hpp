// A champion's numbers on the sheet: attributes, skills and load.
#pragma once

#include "ui/parts/play.hpp"
#include "ui/words/cards.hpp"

namespace cresset::ui {

/// Gives the card of the row that has the focus, if one has.
std::optional<Card> runFigures(const Play& play, const Champion& champion, Rect rect);
void paintLoad(const Play& play, const Champion& champion, Rect rect);

}  // namespace cresset::ui
