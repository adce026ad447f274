#include "sim/pursuit.hpp"

#include <algorithm>
#include <bitset>

#include "sim/mechanisms.hpp"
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
            const auto cell = isSeen[indexOf(offset)] ? std::nullopt : stepFor(world, group, from.cell, direction);
            if (!cell || (others == Others::Block && world.here().occupants[*cell] && *cell != goal)) continue;
            const Direction firstStep = from.steps == 0 ? direction : from.firstStep;
            if (*cell == goal) return firstStep;
            isSeen.set(indexOf(offset));
            queue.push_back({*cell, offset, from.steps + 1, firstStep});
        }
    }
    return std::nullopt;
}

bool canOpen(const World& world, const Group& group, Id<Mechanism> door) {
    return door && group.stats.opensDoors && !world.here()[door].isLocked &&
           world.level->mechanisms[door].as<mechanism::Door>()->worksByHand;
}

}  // namespace

std::optional<Cell> stepFor(const World& world, const Group& group, Cell from, Direction side) {
    const auto next = world.level->beside(from, side);
    if (!next || !world.level->tiles[*next].hasRoom()) return std::nullopt;
    if (!isOpenEdge(world, from, side) && !canOpen(world, group, doorAt(*world.level, from, side))) return std::nullopt;
    // A party that stands on stairs can still be got at.
    return *next == world.party.at.cell || !isHazard(world, *next, group.stats) ? next : std::nullopt;
}

std::optional<Cell> freeStepFor(const World& world, const Group& group, Direction side) {
    const auto next = stepFor(world, group, group.cell, side);
    return next && !world.here().occupants[*next] && *next != world.party.at.cell ? next : std::nullopt;
}

std::optional<Direction> wayFromParty(const World& world, const Group& group) {
    const auto distanceFrom = [&](Cell cell) { return stepsIn(world.level->offsetBetween(cell, world.party.at.cell)); };
    for (const Direction side : byLeastTurning(group)) {
        const auto next = freeStepFor(world, group, side);
        if (next && distanceFrom(*next) > distanceFrom(group.cell)) return side;
    }
    return std::nullopt;
}

std::optional<Direction> wayTo(const World& world, const Group& group, Cell goal) {
    const auto freeWay = search(world, group, goal, Others::Block);
    return freeWay ? freeWay : search(world, group, goal, Others::GiveWay);
}

Direction bearingOf(const World& world, const Group& group, Cell goal) {
    const Cell offset = world.level->offsetBetween(group.cell, goal);
    return std::ranges::max(byLeastTurning(group), {}, [&](Direction direction) { return along(offset, direction); });
}

}  // namespace cresset
