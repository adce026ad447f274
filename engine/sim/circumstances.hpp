// Whether what a monster's rule or attack asks for is so.
#pragma once

#include "sim/world.hpp"

namespace cresset {

/// As if the group stood in `cell`.
bool holds(const World& world, const Group& group, Cell cell, const Circumstances& when);
bool holds(const World& world, const Group& group, Cell cell, const BehaviourRule& rule);

/// The first of its manners that would hold in `cell`, and else to fight.
Conduct mannerOf(const World& world, const Group& group, Cell cell);

/// Whether nothing can harm it, as things stand.
bool isHardened(const World& world, const Group& group);

/// Whether it hunts the party, but keeps back from its torch.
bool isShyOfTheTorch(const World& world, const Group& group);

}  // namespace cresset
