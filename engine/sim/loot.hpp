// How items get into a group's stack, and out of it.
#pragma once

#include "sim/event.hpp"

namespace cresset {

/// For a member that has died.
void rollLoot(World& world, Id<Group> id, Events& events);

/// For a group whose last member has died in `slot`.
void dropStack(World& world, Id<Group> id, Slot slot, Events& events);

/// Whether the party is next to it, and has something in a pack.
bool canSteal(const World& world, const Group& group);

/// Moves what is in one pocket of a pack to the group's stack. `canSteal` holds.
void steal(World& world, Id<Group> id, Events& events);

}  // namespace cresset
