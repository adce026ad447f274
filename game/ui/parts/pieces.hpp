// What the HUD and its pages all show in the same way: cards, items, portraits, pools and keys.
#pragma once

#include "ui/parts/emblems.hpp"
#include "ui/parts/play.hpp"
#include "ui/words/cards.hpp"

namespace cresset::ui {

Rgba colourOf(Tone tone);
float shareOf(std::int64_t part, std::int64_t whole);

void paintSubheading(Canvas& canvas, std::string_view words, const Rect& rect);
/// From the top of `rect`, as much as fits. Gives the height used.
float paintCard(Canvas& canvas, const Card& card, const Rect& rect);
/// As a tooltip beside `about`.
void showCard(Ui& ui, const Rect& about, Card card);

/// Its icon, and its count if there are several.
void paintItem(Canvas& canvas, const Play& play, Item item, const Rect& square, Rgba tint = ink::white);
void paintCount(Canvas& canvas, int count, const Rect& square);
/// On the pointer, if the mouse is in use and anything is held.
void paintHeldOnPointer(const Play& play);

void paintPortrait(const Play& play, const Champion& champion, const Rect& frame);
/// A bar with its sign and its number, and also the most if there is room.
void paintPool(const Play& play, const Champion& champion, Pool pool, const Rect& rect);
/// A spell's runes in a row of squares, centred in `rect`.
void paintRunes(Canvas& canvas, const Content& content, const Runes& runes, const Rect& rect, Rgba colour);

/// A plate with a sign, for the mouse, whose tooltip gives its name and key.
Touch emblemButton(Ui& ui, std::string_view name, Emblem emblem, const Rect& rect, std::string_view key,
                   bool isOn = false);

struct KeyUse {
    std::string_view key;
    std::string_view does;
};
/// A line of keys and what they do, from the left of `rect`.
void paintKeyUses(Canvas& canvas, std::span<const KeyUse> uses, const Rect& rect);

}  // namespace cresset::ui
