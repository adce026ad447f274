#include "sim/hash.hpp"

#include <algorithm>

namespace cresset {

std::uint64_t worldHash(const World& world) {
    const Placement at = world.party.at;
    std::uint64_t hash =
        hashOf(world.now.count(), world.random.seed, world.random.drawn, at.cell.x, at.cell.y, at.facing);
    for (const Group& group : world.here().groups)
        hash = hashOf(hash, group.cell.x, group.cell.y, group.members.size());
    return hash;
}

}  // namespace cresset
