#include "sim/passage.hpp"

namespace cresset {

namespace {

Stops whatStops(const World& world, Cell cell, Direction side) {
    const Id<Edge> id = world.level->tiles[cell].edges[side];
    if (!id) return Stops::Nothing;
    const Edge& edge = world.level->edges[id];
    if (!edge.door) return edge.stops;
    const DoorState& door = world.doors[edge.door.index];
    if (!door.swing.isOverAt(world.now)) return Stops::Movement;
    return door.isOpen ? Stops::Nothing : edge.stops;
}

}  // namespace

Id<Door> doorAt(const Level& level, Cell cell, Direction side) {
    const Id<Edge> edge = level.tiles[cell].edges[side];
    return edge ? level.edges[edge].door : Id<Door>{};
}

std::optional<Cell> stepFrom(const World& world, Cell cell, Direction side) {
    const auto next = world.level->beside(cell, side);
    if (!next || !world.level->tiles[*next].hasRoom() || stopsMovement(whatStops(world, cell, side))) return {};
    return next;
}

bool canSeeAcross(const World& world, Cell cell, Direction side) {
    return world.level->beside(cell, side) && !stopsSight(whatStops(world, cell, side));
}

}  // namespace cresset
