// Where something is on a level.
#pragma once

#include "base/cell.hpp"

namespace cresset {

struct Placement {
    Cell cell;
    Direction facing = Direction::North;

    friend bool operator==(Placement, Placement) = default;
};

struct Area {
    Cell corner;  ///< The north-west one.
    int width = 0;
    int height = 0;

    constexpr bool contains(Cell cell) const {
        return cell.x >= corner.x && cell.y >= corner.y && cell.x < corner.x + width && cell.y < corner.y + height;
    }

    /// Calls `visit(cell)` for every cell, row by row.
    template <class Visit>
    void forEachCell(const Visit& visit) const {
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) visit(corner + Cell{x, y});
        }
    }
};

}  // namespace cresset
