// Monsters' blows: the wind-up, the blow, and the parting blow.
#pragma once

#include "sim/passage.hpp"
#include "sim/wounds.hpp"

namespace cresset {

/// Neither winding up nor recovering, so free to turn, step or part.
bool isFree(const World& world, const Monster& member);

/// A time of the group's, as that member's conditions change it.
Ticks paceOf(const World& world, const Monster& member, Ticks time);

/// Where its quarry is for a group that has a straight line to it, with nothing and nobody between.
std::optional<LineOfAttack> lineOfAttack(const World& world, const Group& group);

/// Cells, of the longest attack that it could use now.
int reachOf(const World& world, const Group& group);

/// Whether it has any attack for which it must come close.
bool fightsByHand(const World& world, const Group& group);

/// Starts the wind-up of every member that is ready and has an attack that would land. A spell for its own side needs
/// no line.
void windUp(World& world, Id<Group> id, std::optional<LineOfAttack> line, Events& events);

/// It costs a monster nothing. The caster may just have died.
void castSpell(World& world, Member caster, Id<Spell> spell, Direction direction, Events& events);

/// Lets each blow fall whose wind-up has ended, on whoever is there by now.
void finishBlows(World& world, Id<Group> id, Events& events);

/// For a party that is about to turn its back: a blow from each free monster that is upon it, which can't miss.
void partingBlows(World& world, Events& events);

}  // namespace cresset
