// Monsters' blows: the wind-up, the blow, and the parting blow.
#pragma once

#include "sim/event.hpp"

namespace cresset {

/// Neither winding up nor recovering, so free to turn, step or part.
bool isFree(const World& world, const Monster& member);

/// A time of the group's, as that member's conditions change it.
Ticks paceOf(const World& world, const Monster& member, Ticks time);

/// Where the party is for a group that has a straight line to it, with nothing and nobody between.
struct LineOfAttack {
    Direction direction = Direction::North;
    int steps = 0;
};

std::optional<LineOfAttack> lineOfAttack(const World& world, const Group& group);

/// Whether any of its attacks goes that far.
bool isInRange(const World& world, const Group& group, int steps);

/// Starts the wind-up of every member that is ready and has an attack that would land.
void windUp(World& world, Id<Group> id, LineOfAttack line, Events& events);

/// Lets each blow fall whose wind-up has ended, on whoever is there by now.
void finishBlows(World& world, Id<Group> id, Events& events);

/// For a party that is about to turn its back: a blow from each free monster that is upon it, which can't miss.
void partingBlows(World& world, Events& events);

}  // namespace cresset
