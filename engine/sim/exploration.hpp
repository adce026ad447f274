// What the party comes to know by looking: its map, and its bestiary.
#pragma once

#include "sim/event.hpp"

namespace cresset {

/// Cells that the party maps ahead by torchlight.
inline constexpr int mappedSight = 6;

void lookAround(World& world, Events& events);

/// For each step of the party. One through an illusory wall puts that on the map.
void noteCrossing(World& world, Cell from, Cell to, Direction way);

/// Adds the page if it is new.
Lore& loreOf(World& world, const Group& group, Events& events);

/// Replaces what is written on that cell.
void writeNote(LevelState& level, MapNote note);

/// Whether it is in the quarter circle ahead, near enough to make out, and not hidden.
bool isInPartysView(const World& world, Cell cell);

}  // namespace cresset
