// The signs of danger: over the monsters in view, and at the edges for those out of it.
#pragma once

#include "ui/hud/sighting.hpp"
#include "ui/parts/play.hpp"

namespace cresset::ui {

/// Where a monster's signs go: over its head, but on the screen and clear of the compass.
Spot signSpot(const Rect& monster, const Rect& screen);

/// Health, conditions and wind-up for each, and alertness for each group.
void paintMonsterSigns(const Play& play, std::span<const MonsterInView> monsters);
/// The party's panel thins out while it would hide a monster that is close.
float panelOpacity(const Play& play, std::span<const MonsterInView> monsters);
/// Marks each edge beyond which monsters stand next to the party.
void paintFlankMarks(const Play& play);
/// Reddens the edge on that side of the party, and points to it.
void paintBlowFrom(const Play& play, Side side, float opacity);

}  // namespace cresset::ui
