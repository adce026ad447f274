// A group that is far from the party and has nothing to do for a while naps, and a tick doesn't touch its memory.
// A nap only ever stands for ticks that would have changed nothing.
#pragma once

#include "sim/world.hpp"

namespace cresset {

inline bool isNapping(const LevelState& level, Id<Group> id, Ticks now) {
    return id.index < std::ssize(level.naps.ends) && now < level.naps.ends[id.index];
}

/// Whether it is too far off to see the party, whatever its eyes.
bool mayNap(const World& world, const Group& group);

void nap(LevelState& level, Id<Group> id, Ticks until);

/// Must be called by whatever gives a calm group something to do, from outside its own tick.
void endNap(LevelState& level, Id<Group> id);

/// Of the groups that are within `reach` cells of `middle` on both axes.
void endNapsNear(World& world, Cell middle, int reach);

/// Of the groups that the party has come near, by whatever means.
void endNapsNearParty(World& world);

}  // namespace cresset
