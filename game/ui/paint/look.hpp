// The pieces that every screen is built from: stone and iron, brass rims, embers and parchment. All are kept as layers.
#pragma once

#include "ui/paint/canvas.hpp"

namespace cresset::ui {

enum class Panel : std::uint8_t {
    Stone,      ///< A page, with a heavy rim, corner pieces and a shadow. Keep 24 units in from its edge.
    Iron,       ///< A raised plate: a button or a card.
    HotIron,    ///< The same, with the focus or chosen.
    Well,       ///< Sunk into a page: a slot, a list or a picture's frame.
    Smoke,      ///< Dark and see-through, for words over the view.
    Parchment,  ///< A scroll or a map. Write on it in `ink::sepia`, with no shadow.
};

void paintPanel(Canvas& canvas, const Rect& rect, Panel panel, float opacity = 1);

/// A glass tube, `share` full.
void paintBar(Canvas& canvas, const Rect& rect, float share, Rgba colour);
/// A brass line that thins to its ends, with a stud in the middle.
void paintRule(Canvas& canvas, Spot middle, float width);
/// Gilt letters over a rule. 56 units is high enough.
void paintHeading(Canvas& canvas, std::string_view words, const Rect& rect);
/// Brackets at the corners, so that focus is not told by colour alone.
void paintFocus(Canvas& canvas, const Rect& rect);
/// A triangle that points along `way`, whose length is its size.
void paintArrow(Canvas& canvas, Spot middle, Spot way, Rgba colour);
/// The same with a notch in its tail, for which way someone faces on a map.
void paintDart(Canvas& canvas, Spot middle, Spot way, Rgba colour);

inline constexpr float keycapHeight = 24;
float keycapWidth(const Canvas& canvas, std::string_view key);
/// A key's name on a small plate. `left` is the middle of its left side. Gives its width.
float paintKeycap(Canvas& canvas, std::string_view key, Spot left, float opacity = 1);

}  // namespace cresset::ui
