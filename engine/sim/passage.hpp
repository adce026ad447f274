// What can get from one cell to the next, with the doors as they are now.
#pragma once

#include <optional>

#include "sim/world.hpp"

namespace cresset {

Id<Mechanism> doorAt(const Level& level, Cell cell, Direction side);

/// The unbroken one in a cell, if any.
Id<Mechanism> obstacleAt(const World& world, Cell cell);

/// The door or the obstacle that takes a blow which can't get past that side, if any.
Id<Mechanism> barrierAt(const World& world, Cell cell, Direction side);

/// Whether no wall, grate or door stands on that side.
bool isOpenEdge(const World& world, Cell cell, Direction side);

/// The cell that a step leads to, whoever is in it. None if a wall, a door or a prop is in the way.
std::optional<Cell> stepFrom(const World& world, Cell cell, Direction side);

/// The cell that a blow or a missile gets to. Unlike a step, it passes a door that is moving.
std::optional<Cell> reachFrom(const World& world, Cell cell, Direction side);

bool canSeeAcross(const World& world, Cell cell, Direction side);

/// Whether nothing hides the cell at `offset` from `from`.
bool isInPlainView(const World& world, Cell from, Cell offset);

struct LineOfAttack {
    Direction direction = Direction::North;
    int steps = 0;
};

/// The shortest straight line of up to `longest` steps that a blow or a missile could take, with no group between.
std::optional<LineOfAttack> lineBetween(const World& world, Cell from, Cell to, int longest);

/// The group that is in a cell, and not just leaving it.
Id<Group> groupAt(const World& world, Cell cell);

/// In steps, with nothing in the way.
constexpr int stepsIn(Cell offset) { return std::max(offset.x, -offset.x) + std::max(offset.y, -offset.y); }

}  // namespace cresset
