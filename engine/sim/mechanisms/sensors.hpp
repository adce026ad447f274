// The mechanisms that only tell what is so: plates, alcoves, prizes, regions and tallies.
#pragma once

#include "sim/world.hpp"

namespace cresset {

/// Whether it should be on, as things stand. None for any other type of mechanism.
std::optional<bool> readingOf(const World& world, Id<Mechanism> id);

/// Of the groups that a lair has sent out.
int livingBroodOf(const LevelState& level, Id<Mechanism> lair);

int livingMonstersOf(const LevelState& level);

}  // namespace cresset
