#include "sim/quarry.hpp"

#include <algorithm>

#include "sim/passage.hpp"

namespace cresset {

namespace {

constexpr int allyReach = 2;  // steps

bool areRivals(const Group& group, const Group& other) { return group.band != 0 && other.band != group.band; }

}  // namespace

Placement quarryOf(const World& world, const Group& group) {
    if (group.band == 0) return world.party.at;
    const auto stepsTo = [&](const Group& other) {
        return stepsIn(world.level->offsetBetween(group.cell, other.cell));
    };
    const Group* nearest = nullptr;
    for (const Group& other : world.here().groups) {
        if (!other.isAlive() || !areRivals(group, other)) continue;
        if (nearest == nullptr || stepsTo(other) < stepsTo(*nearest)) nearest = &other;
    }
    return nearest != nullptr ? Placement{nearest->cell, nearest->members.front().facing} : world.party.at;
}

int stepsToQuarry(const World& world, const Group& group, Cell cell) {
    return stepsIn(world.level->offsetBetween(cell, quarryOf(world, group).cell));
}

bool hasFoeIn(const World& world, const Group& group, Cell cell) {
    const Id<Group> other = groupAt(world, cell);
    return other ? areRivals(group, world.here().groups[other]) : cell == world.party.at.cell;
}

std::vector<Id<Group>> alliesNear(const World& world, const Group& group, Cell cell) {
    std::vector<Id<Group>> allies;
    for (int y = -allyReach; y <= allyReach; ++y) {
        for (int x = std::abs(y) - allyReach; x <= allyReach - std::abs(y); ++x) {
            const auto near = world.level->wrapped(cell + Cell{x, y});
            const Id<Group> id = near && *near != group.cell ? groupAt(world, *near) : Id<Group>{};
            // A small level that wraps shows the same group more than once.
            if (!id || areRivals(group, world.here().groups[id]) || std::ranges::count(allies, id) > 0) continue;
            if (isInPlainView(world, cell, {x, y})) allies.push_back(id);
        }
    }
    return allies;
}

}  // namespace cresset
