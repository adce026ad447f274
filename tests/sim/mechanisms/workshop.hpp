// What the tests of mechanisms build with, and ask.
#pragma once

#include "sim/wounds.hpp"
#include "support/drawing.hpp"
#include "support/printing.hpp"

namespace cresset {

/// The tests' small game, with the items `key` and `gem`, the missile `dart`, which does 4 damage and can't miss, and
/// the monsters `statue`, which has 10 life and no senses, and `moth`, which is the same but flies.
const Content& workshopContent();

/// The party faces east.
DrawnWorld worldWith(std::string_view drawing, std::string elements);
DrawnWorld worldWith(const std::vector<DrawnLevel>& levels);

/// Of the party's level. Throws if there is none.
Id<Mechanism> mechanismNamed(const World& world, std::string_view name);
bool isOn(const World& world, std::string_view name);

std::ptrdiff_t timesOf(const DrawnWorld& world, Event::Kind kind);
/// Every text that the party has read, each with a full stop after it.
std::string textsRead(const DrawnWorld& world);

/// Puts it on the pointer.
void hold(World& world, std::string_view item);
/// As a tick's blows would, with the answer that mechanisms give to that.
void slay(DrawnWorld& world, Cell cell);

}  // namespace cresset
