// Monsters that bring other monsters, or turn into them.
#pragma once

#include "sim/event.hpp"

namespace cresset {

/// Of the living groups on one level that rules have brought.
inline constexpr int broodLimit = 64;

/// A free cell within two steps of the parent, nearest first. None if there is none, or a limit has been reached.
std::optional<Cell> roomForBrood(const World& world, const Group& parent, const BehaviourRule& rule);

/// Adds the group that the rule brings, if there is room. The parent may be dead.
void breed(World& world, Id<Group> parent, const BehaviourRule& rule, Events& events);

/// Each member keeps its share of life, and the group remembers the deeds that both kinds have.
void become(World& world, Id<Group> id, Id<MonsterKind> kind, Events& events);

}  // namespace cresset
