// The one description of a world's fields, which serves hashing, writing and reading alike.
#pragma once

#include "sim/field_visitor.hpp"
#include "sim/world.hpp"

namespace cresset {

/// All but the levels' states, and which level the party is on. Gives the items that a reader found in a place that
/// another had already.
std::vector<Item> visitWorld(FieldVisitor& visitor, World& world);

/// A reader must be given the level as it starts but with no occupants, and is left to put those right. `groupKeys`
/// are what a save calls the level's own groups; a hash needs none.
void visitLevel(FieldVisitor& visitor, const World& world, const Level& level, LevelState& state,
                std::span<const std::string> groupKeys = {});

}  // namespace cresset
