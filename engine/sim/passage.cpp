#include "sim/passage.hpp"

#include "base/line.hpp"

namespace cresset {

namespace {

Stops whatStops(const World& world, Cell cell, Direction side) {
    const Id<Edge> id = world.level->tiles[cell].edges[side];
    if (!id) return Stops::Nothing;
    const Edge& edge = world.level->edges[id];
    if (!edge.door) return edge.stops;
    const MechanismState& door = world.here()[edge.door];
    if (!door.change.isOverAt(world.now)) return Stops::Movement;
    return door.isOn ? Stops::Nothing : edge.stops;
}

}  // namespace

Id<Mechanism> doorAt(const Level& level, Cell cell, Direction side) {
    const Id<Edge> edge = level.tiles[cell].edges[side];
    return edge ? level.edges[edge].door : Id<Mechanism>{};
}

Id<Mechanism> obstacleAt(const World& world, Cell cell) {
    const Id<Mechanism> id = world.level->tiles[cell].obstacle;
    return id && !world.here()[id].isOn ? id : Id<Mechanism>{};
}

Id<Mechanism> barrierAt(const World& world, Cell cell, Direction side) {
    const auto next = world.level->beside(cell, side);
    return next && isOpenEdge(world, cell, side) ? obstacleAt(world, *next) : doorAt(*world.level, cell, side);
}

bool isOpenEdge(const World& world, Cell cell, Direction side) { return !stopsMovement(whatStops(world, cell, side)); }

std::optional<Cell> stepFrom(const World& world, Cell cell, Direction side) {
    const auto next = world.level->beside(cell, side);
    if (!next || !world.level->tiles[*next].hasRoom() || !isOpenEdge(world, cell, side)) return {};
    return obstacleAt(world, *next) ? std::nullopt : next;
}

std::optional<Cell> reachFrom(const World& world, Cell cell, Direction side) {
    const Id<Mechanism> door = doorAt(*world.level, cell, side);
    if (door && !world.here()[door].change.isOverAt(world.now)) return world.level->beside(cell, side);
    return stepFrom(world, cell, side);
}

bool canSeeAcross(const World& world, Cell cell, Direction side) {
    return world.level->beside(cell, side) && !stopsSight(whatStops(world, cell, side));
}

bool isInPlainView(const World& world, Cell from, Cell offset) {
    const auto canCross = [&](Cell unwrapped, Direction side) {
        const auto cell = world.level->wrapped(unwrapped);
        return cell && canSeeAcross(world, *cell, side);
    };
    return isClearLine(middleOf(from), middleOf(from + offset), from + offset, canCross);
}

std::optional<LineOfAttack> lineBetween(const World& world, Cell from, Cell to, int longest) {
    const Cell offset = world.level->offsetBetween(from, to);
    if (offset.x != 0 && offset.y != 0) return std::nullopt;
    std::optional<LineOfAttack> line;
    // All four ways, as on a level that wraps the nearer may be walled off.
    for (const Direction direction : allDirections) {
        std::optional<Cell> cell = from;
        for (int steps = 1; steps <= longest && (!line || steps < line->steps); ++steps) {
            cell = reachFrom(world, *cell, direction);
            if (cell == to) line = {direction, steps};
            if (!cell || groupAt(world, *cell)) break;
        }
    }
    return line;
}

Id<Group> groupAt(const World& world, Cell cell) {
    const Id<Group> id = world.here().occupants[cell];
    return id && world.here().groups[id].cell == cell ? id : Id<Group>{};
}

}  // namespace cresset
