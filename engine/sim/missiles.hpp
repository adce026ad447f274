// Things in flight.
#pragma once

#include "sim/formation.hpp"
#include "sim/wounds.hpp"

namespace cresset {

/// Sends `missile` off from its cell and slot, the way that it heads. Fills in its timing and range.
void launch(World& world, Missile missile, Events& events);

/// The same for what a champion sends, which holds the party still while it is aimed.
void launchFromParty(World& world, Seat seat, Missile missile, const Delivery& delivery, Events& events);

/// The slot to launch from, so as to fly down `lane`, or down the other if only that has a target in it.
Slot aimedSlot(const World& world, Cell from, Direction heading, Side lane);

void advanceMissiles(World& world, Events& events);

}  // namespace cresset
