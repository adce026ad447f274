// Where one can walk in a sketch, and where there is room for things.
#pragma once

#include "import/sketch.hpp"

namespace cresset::foreign {

/// The cell that holds `spot`, which may be off the map.
Cell cellOf(Spot spot);

class Terrain {
public:
    Terrain(const Grid<sketch::Ground>& ground, Wrap wrap);

    int width() const { return level_.tiles.width(); }
    int height() const { return level_.tiles.height(); }
    bool isOpen(Cell cell) const { return level_.tiles.contains(cell) && level_.tiles[cell].isOpen; }
    bool hasRoom(Cell cell) const { return level_.tiles.contains(cell) && level_.tiles[cell].hasRoom(); }
    /// The cell that a step leads to, if any.
    std::optional<Cell> stepFrom(Placement from) const;
    /// Whether it has an open cell on both sides, and nothing on it.
    bool isFree(Placement edge) const;

    /// Puts something on a free edge. False for any other.
    bool claim(Placement edge, bool stopsMovement);
    void block(Cell cell) { level_.tiles[cell].isBlocked = true; }

    /// Numbers the cells from 0 by the area that they are joined to, and with -1 where there is no room.
    Grid<int> areas() const;

private:
    Level level_;
};

/// Some cells of a map, of which the nearest to any spot is quick to find.
class Room {
public:
    template <class Holds>
    Room(const Terrain& terrain, const Holds& holds) : width_(terrain.width()), rows_(terrain.height()) {
        for (int y = 0; y < terrain.height(); ++y) {
            for (int x = 0; x < width_; ++x) {
                if (holds(Cell{x, y})) rows_[y].push_back(x);
            }
        }
    }

    bool contains(Cell cell) const;
    /// As the crow flies. None if it has no cell left.
    std::optional<Cell> nearestTo(Spot spot) const;
    void remove(Cell cell);

private:
    int width_ = 0;
    std::vector<std::vector<int>> rows_;  ///< The x of each cell, in order.
};

}  // namespace cresset::foreign
