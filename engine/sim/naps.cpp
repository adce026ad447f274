#include "sim/naps.hpp"

#include "sim/senses.hpp"

namespace cresset {

bool mayNap(const World& world, const Group& group) {
    const Cell offset = world.level->offsetBetween(group.cell, world.party.at.cell);
    return std::max(std::abs(offset.x), std::abs(offset.y)) > longestSight;
}

void nap(LevelState& level, Id<Group> id, Ticks until) {
    level.naps.ends.resize(level.groups.size());
    level.naps.ends[id.index] = until;
}

void endNap(LevelState& level, Id<Group> id) {
    if (id.index < std::ssize(level.naps.ends)) level.naps.ends[id.index] = {};
}

void endNapsNear(World& world, Cell middle, int reach) {
    LevelState& here = world.here();
    if (here.naps.ends.empty()) return;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            const auto cell = world.level->wrapped(middle + Cell{x, y});
            if (cell && here.occupants[*cell]) endNap(here, here.occupants[*cell]);
        }
    }
}

void endNapsNearParty(World& world) {
    const Cell party = world.party.at.cell;
    if (std::exchange(world.here().naps.partyCell, party) != party) endNapsNear(world, party, longestSight);
}

}  // namespace cresset
