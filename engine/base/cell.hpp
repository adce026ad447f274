// Cells of the map, and rectangular arrays of values by cell.
#pragma once

#include <compare>
#include <vector>

#include "base/direction.hpp"

namespace cresset {

/// x runs east and y south, from 0. Also serves as the offset between two cells.
struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr auto operator<=>(Cell, Cell) = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
};

/// The offset of one step.
constexpr Cell stepTo(Direction direction) {
    constexpr PerDirection<Cell> steps{{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}}};
    return steps[direction];
}

/// How far `offset` goes in `direction`; negative if it goes the other way.
constexpr int along(Cell offset, Direction direction) {
    return offset.x * stepTo(direction).x + offset.y * stepTo(direction).y;
}

template <class T>
class Grid {
public:
    Grid() = default;
    Grid(int width, int height, const T& value = {}) { reset(width, height, value); }

    /// Keeps its memory, so that a grid that is refilled each frame allocates once.
    void reset(int width, int height, const T& value = {}) {
        width_ = width;
        height_ = height;
        values_.assign(static_cast<std::size_t>(width) * height, value);
    }

    int width() const { return width_; }
    int height() const { return height_; }
    bool contains(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < width_ && cell.y < height_; }
    T& operator[](Cell cell) { return values_[static_cast<std::size_t>(cell.y) * width_ + cell.x]; }
    const T& operator[](Cell cell) const { return values_[static_cast<std::size_t>(cell.y) * width_ + cell.x]; }

    /// Calls `visit(cell)` for every cell, row by row.
    template <class Visit>
    void forEachCell(const Visit& visit) const {
        for (int y = 0; y < height_; ++y) {
            for (int x = 0; x < width_; ++x) visit(Cell{x, y});
        }
    }

private:
    int width_ = 0;
    int height_ = 0;
    std::vector<T> values_;
};

}  // namespace cresset
