#include "sim/pursuit.hpp"

#include <algorithm>
#include <bitset>

#include "sim/passage.hpp"

namespace cresset {

namespace {

enum class Others : std::uint8_t { Block, GiveWay };

std::array<Direction, 4> byLeastTurning(const Group& group) {
    const Direction facing = group.members.front().facing;
    return {facing, turned(facing, Side::Right), turned(facing, Side::Left), opposite(facing)};
}

/// A breadth-first search over offsets from the group, so that it needs no room the size of the level.
std::optional<Direction> search(const World& world, const Group& group, Cell goal, Others others) {
    struct Visit {
        Cell cell;
        Cell offset;
        int steps = 0;
        Direction firstStep = Direction::North;
    };
    constexpr std::size_t side = 2 * pursuitReach + 1;
    const auto indexOf = [](Cell offset) { return (offset.y + pursuitReach) * side + offset.x + pursuitReach; };
    std::bitset<side * side> isSeen;
    isSeen.set(indexOf({}));
    std::vector<Visit> queue{{group.cell}};
    for (std::size_t next = 0; next < queue.size() && queue[next].steps < pursuitReach; ++next) {
        const Visit from = queue[next];
        for (const Direction direction : byLeastTurning(group)) {
            const Cell offset = from.offset + stepTo(direction);
            const auto cell = isSeen[indexOf(offset)] ? std::nullopt : stepFrom(world, from.cell, direction);
            if (!cell || (others == Others::Block && world.occupants[*cell])) continue;
            const Direction firstStep = from.steps == 0 ? direction : from.firstStep;
            if (*cell == goal) return firstStep;
            isSeen.set(indexOf(offset));
            queue.push_back({*cell, offset, from.steps + 1, firstStep});
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Direction> wayTo(const World& world, const Group& group, Cell goal) {
    const auto freeWay = search(world, group, goal, Others::Block);
    return freeWay ? freeWay : search(world, group, goal, Others::GiveWay);
}

Direction bearingOfParty(const World& world, const Group& group) {
    const Cell offset = world.level->offsetBetween(group.cell, world.party.at.cell);
    return std::ranges::max(byLeastTurning(group), {}, [&](Direction direction) { return along(offset, direction); });
}

}  // namespace cresset
