// Straight lines across the grid, for sight and for light.
#pragma once

#include <cstdlib>

#include "base/fixed.hpp"

namespace cresset {

/// Whether `canCross(cell, side)` holds for every edge on the line from `from` to `to`. `to` may lie on the border of
/// `last`, its cell. Through a corner either way round will do, so the answer is the same when the map is turned.
template <class CanCross>
bool isClearLine(Point from, Point to, Cell last, const CanCross& canCross) {
    Cell cell = cellAt(from);
    const Direction acrossX = last.x > cell.x ? Direction::East : Direction::West;
    const Direction acrossY = last.y > cell.y ? Direction::South : Direction::North;
    const std::int64_t width = abs(to.x - from.x).raw;
    const std::int64_t height = abs(to.y - from.y).raw;
    // Distances to the next grid lines, each times the other axis's extent so that they compare without division.
    std::int64_t untilX = (acrossX == Direction::East ? 1_fx - from.x.fraction() : from.x.fraction()).raw * height;
    std::int64_t untilY = (acrossY == Direction::South ? 1_fx - from.y.fraction() : from.y.fraction()).raw * width;
    const auto canRound = [&](Direction first, Direction second) {
        return canCross(cell, first) && canCross(cell + stepTo(first), second);
    };
    while (cell != last) {
        const bool crossesX = cell.x != last.x && (cell.y == last.y || untilX <= untilY);
        const bool crossesY = cell.y != last.y && (cell.x == last.x || untilY <= untilX);
        const bool isOpen = crossesX && crossesY ? canRound(acrossX, acrossY) || canRound(acrossY, acrossX)
                                                 : canCross(cell, crossesX ? acrossX : acrossY);
        if (!isOpen) return false;
        if (crossesX) {
            cell = cell + stepTo(acrossX);
            untilX += height * Fixed::one;
        }
        if (crossesY) {
            cell = cell + stepTo(acrossY);
            untilY += width * Fixed::one;
        }
    }
    return true;
}

}  // namespace cresset
