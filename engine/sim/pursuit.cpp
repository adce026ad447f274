#include "sim/pursuit.hpp"

#include <algorithm>
#include <bitset>

#include "sim/light.hpp"
#include "sim/mechanisms.hpp"
#include "sim/passage.hpp"
#include "sim/quarry.hpp"

namespace cresset {

namespace {

/// Steps that it will go out of its way for a flank or a cresset.
constexpr int detourReach = 10;

/// The dead, whose last deeds need a direction too, face north.
std::array<Direction, 4> byLeastTurning(const Group& group) {
    const Direction facing = group.isAlive() ? group.members.front().facing : Direction::North;
    return {facing, turned(facing, Side::Right), turned(facing, Side::Left), opposite(facing)};
}

struct Way {
    Direction firstStep = Direction::North;
    Cell end;
};

/// A breadth-first search over offsets from the group, so that it needs no room the size of the level.
template <class IsGoal, class IsBarred>
std::optional<Way> search(const World& world, const Group& group, int reach, const IsGoal& isGoal,
                          const IsBarred& isBarred) {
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
    for (std::size_t next = 0; next < queue.size() && queue[next].steps < reach; ++next) {
        const Visit from = queue[next];
        for (const Direction direction : byLeastTurning(group)) {
            const Cell offset = from.offset + stepTo(direction);
            const auto cell = isSeen[indexOf(offset)] ? std::nullopt : stepFor(world, group, from.cell, direction);
            if (!cell) continue;
            const Direction firstStep = from.steps == 0 ? direction : from.firstStep;
            if (isGoal(*cell)) return Way{firstStep, *cell};
            isSeen.set(indexOf(offset));
            if (!isBarred(*cell)) queue.push_back({*cell, offset, from.steps + 1, firstStep});
        }
    }
    return std::nullopt;
}

bool isTaken(const World& world, Cell cell) { return world.here().occupants[cell] || cell == world.party.at.cell; }

/// As if nothing were in the way, which is far cheaper to ask than a search.
bool isLitCressetNear(const World& world, Cell cell) {
    const Level& level = *world.level;
    for (int x = -detourReach; x <= detourReach; ++x) {
        const std::optional<Cell> top = level.wrapped({cell.x + x, 0});
        if (!top) continue;
        // They are sorted column by column.
        for (auto at = std::ranges::lower_bound(level.mechanismCells, *top, {}, &MechanismAt::cell);
             at != level.mechanismCells.end() && at->cell.x == top->x; ++at) {
            if (stepsIn(level.offsetBetween(cell, at->cell)) <= detourReach && cressetIn(world, at->cell)) return true;
        }
    }
    return false;
}

bool canOpen(const World& world, const Group& group, Id<Mechanism> door) {
    return door && group.stats.opensDoors && !world.here()[door].isLocked &&
           world.level->mechanisms[door].as<mechanism::Door>()->worksByHand;
}

}  // namespace

std::optional<Cell> stepFor(const World& world, const Group& group, Cell from, Direction side) {
    const auto next = world.level->beside(from, side);
    if (!next || !world.level->tiles[*next].hasRoom() || obstacleAt(world, *next)) return std::nullopt;
    if (!isOpenEdge(world, from, side) && !canOpen(world, group, doorAt(*world.level, from, side))) return std::nullopt;
    // A party that stands on stairs can still be got at.
    return *next == world.party.at.cell || !isHazard(world, *next, group.stats) ? next : std::nullopt;
}

std::optional<Cell> freeStepFor(const World& world, const Group& group, Direction side) {
    const auto next = stepFor(world, group, group.cell, side);
    return next && !isTaken(world, *next) ? next : std::nullopt;
}

std::optional<Direction> wayFromQuarry(const World& world, const Group& group, Gait gait) {
    std::array<Direction, 4> sides = byLeastTurning(group);
    if (gait == Gait::Backwards) std::ranges::reverse(sides);
    const int steps = stepsToQuarry(world, group, group.cell);
    for (const Direction side : sides) {
        const auto next = freeStepFor(world, group, side);
        if (next && stepsToQuarry(world, group, *next) > steps) return side;
    }
    return std::nullopt;
}

std::optional<Cell> nearestLitCresset(const World& world, const Group& group) {
    if (cressetIn(world, group.cell)) return group.cell;
    if (!isLitCressetNear(world, group.cell)) return std::nullopt;
    const auto isBarred = [&](Cell cell) { return isTaken(world, cell); };
    const auto isGoal = [&](Cell cell) { return cressetIn(world, cell) && !isBarred(cell); };
    const auto way = search(world, group, detourReach, isGoal, isBarred);
    return way ? std::optional(way->end) : std::nullopt;
}

std::optional<Direction> wayRound(const World& world, const Group& group, Placement target) {
    const std::optional<Cell> front = world.level->beside(target.cell, target.facing);
    const auto way = search(
        world, group, detourReach, [&](Cell cell) { return cell == target.cell; },
        [&](Cell cell) { return cell == front || isTaken(world, cell); });
    return way ? std::optional(way->firstStep) : std::nullopt;
}

std::optional<Direction> wayTo(const World& world, const Group& group, Cell goal) {
    const auto isGoal = [&](Cell cell) { return cell == goal; };
    auto way = search(world, group, pursuitReach, isGoal, [&](Cell cell) { return world.here().occupants[cell]; });
    if (!way) way = search(world, group, pursuitReach, isGoal, [](Cell) { return false; });
    return way ? std::optional(way->firstStep) : std::nullopt;
}

Direction bearingOf(const World& world, const Group& group, Cell goal) {
    const Cell offset = world.level->offsetBetween(group.cell, goal);
    return std::ranges::max(byLeastTurning(group), {}, [&](Direction direction) { return along(offset, direction); });
}

}  // namespace cresset
