// What blows, effects and gear are worth, from their numbers alone.
#pragma once

#include "sim/world.hpp"

namespace cresset::bot {

/// Whether they light a cresset, or else douse one, by themselves or by what they launch.
bool kindles(const Content& content, const Effects& effects, bool lights);
/// On average, to each whom they are for.
int restoredBy(const Effects& effects, Pool pool);
Ticks fuelFrom(const Effects& effects);
/// Whether they end a harmful condition that the champion is in.
bool cures(const Content& content, const Effects& effects, const Champion& champion);
/// Whether they give a helpful condition that the champion is not in.
bool blesses(const Content& content, const Effects& effects, const Champion& champion);

/// The damage to expect, in tenths of a point, with a little more for each new affliction.
int harmOf(const World& world, const Blow& blow, int power, const Group& foe);
/// The same for a spell or an item that is used on a group `steps` cells ahead.
int harmOf(const World& world, const Effects& effects, int power, const Group& foe, int steps);

/// What it does for that champion in that pocket, whatever else is worn. 0 for nothing at all.
int worthAsGear(const World& world, Seat seat, Pocket pocket, Id<ItemKind> kind);

}  // namespace cresset::bot
