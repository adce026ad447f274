#include "import/encounterplus/edges.hpp"

#include <algorithm>
#include <cmath>

#include "import/terrain.hpp"

namespace cresset::foreign::encounterplus {
namespace {

/// In cells. Real vertices lie exactly on the lines between middles, and rounding must not move them off.
constexpr double touching = 1e-7;

Stops stopsOf(WallType type) {
    if (type == WallType::Invisible || type == WallType::Terrain) return Stops::Movement;
    return type == WallType::Ethereal ? Stops::Sight : Stops::Both;
}

void take(Claim& claim, const Stroke& stroke, const Segment& segment) {
    if (stroke.type != WallType::Ethereal) claim.barrier = &segment;
    if (stroke.isDoor()) {
        if (claim.door == nullptr) claim.door = &stroke;
        return;
    }
    const Stops stops = stopsOf(stroke.type);
    claim.stops = claim.stops == Stops::Nothing || claim.stops == stops ? stops : Stops::Both;
}

/// The whole numbers from `low` to `high` that are from 0 to `last`, as the first and the last of them.
std::pair<int, int> wholeNumbersIn(double low, double high, int last) {
    return {static_cast<int>(std::clamp(std::ceil(low - touching), 0.0, last + 1.0)),
            static_cast<int>(std::clamp(std::floor(high + touching), -1.0, 1.0 * last))};
}

/// Positive on one side of the line, and negative on the other.
double sideOf(const Segment& line, Spot spot) {
    return (line.to.x - line.from.x) * (spot.y - line.from.y) - (line.to.y - line.from.y) * (spot.x - line.from.x);
}

/// Whether the wall runs between the two spots, or through the second.
bool comesBetween(const Segment& wall, Spot spot, Spot middle) {
    const Segment way{spot, middle};
    return std::abs(sideOf(wall, spot)) > touching &&
           sideOf(wall, spot) * sideOf(wall, middle) <= touching * touching &&
           sideOf(way, wall.from) * sideOf(way, wall.to) <= 0;
}

}  // namespace

Edges::Edges(int width, int height, const std::vector<Stroke>& strokes, Notes& notes) : claims_(width, height) {
    std::vector<const Stroke*> narrowDoors;
    for (const Stroke& stroke : strokes) {
        bool meetsAny = false;
        for (const Segment& segment : stroke.segments) {
            meetsAny =
                claim(stroke, segment, Direction::East) + claim(stroke, segment, Direction::South) > 0 || meetsAny;
        }
        if (meetsAny) continue;
        if (stroke.isDoor()) {
            narrowDoors.push_back(&stroke);
        } else {
            notes.leftOut(stroke.origin->location(), "walls that come between no two cells");
        }
    }
    for (const Stroke* door : narrowDoors) {
        if (hangNearby(*door)) {
            notes.approximated(door->origin->location(), "a door that is narrower than a cell is on the nearest edge");
        } else {
            notes.leftOut(door->origin->location(), "doors that come between no two cells");
        }
    }
}

const Claim& Edges::operator[](Placement edge) const {
    const Cell next = edge.cell + stepTo(edge.facing);
    if (!claims_.contains(edge.cell) || !claims_.contains(next)) return unclaimed_;
    return claims_[std::min(edge.cell, next)][next.y == edge.cell.y ? 0 : 1];
}

int Edges::claim(const Stroke& stroke, const Segment& segment, Direction side) {
    // For east edges the lines between middles are rows; for south ones, x and y change places. Middles are whole.
    const bool isEast = side == Direction::East;
    const auto upright = [&](Spot spot) {
        return isEast ? Spot{spot.x - 0.5, spot.y - 0.5} : Spot{spot.y - 0.5, spot.x - 0.5};
    };
    const Spot from = upright(segment.from);
    const Spot to = upright(segment.to);
    const Cell size = isEast ? Cell{claims_.width(), claims_.height()} : Cell{claims_.height(), claims_.width()};
    const bool liesAlong = std::abs(to.y - from.y) <= touching;

    int count = 0;
    const auto [firstRow, lastRow] = wholeNumbersIn(std::min(from.y, to.y), std::max(from.y, to.y), size.y - 1);
    for (int row = firstRow; row <= lastRow; ++row) {
        const double x =
            liesAlong ? from.x : from.x + (to.x - from.x) * std::clamp((row - from.y) / (to.y - from.y), 0.0, 1.0);
        const double otherX = liesAlong ? to.x : x;
        const auto [first, last] = wholeNumbersIn(std::min(x, otherX) - 1, std::max(x, otherX), size.x - 2);
        for (int column = first; column <= last; ++column, ++count) {
            take(isEast ? claims_[{column, row}][0] : claims_[{row, column}][1], stroke, segment);
        }
    }
    return count;
}

/// The walls on either side of such a door have taken the edge that leads through it.
bool Edges::hangNearby(const Stroke& door) {
    const Spot from = door.segments.front().from;
    const Spot to = door.segments.back().to;
    const Spot middle{(from.x + to.x) / 2, (from.y + to.y) / 2};
    const bool isUpright = std::abs(to.y - from.y) > std::abs(to.x - from.x);
    const Placement edge = isUpright ? Placement{cellOf({middle.x - 0.5, middle.y}), Direction::East}
                                     : Placement{cellOf({middle.x, middle.y - 0.5}), Direction::South};
    const Claim& old = (*this)[edge];
    if (old.door != nullptr || !old.parts()) return false;
    claims_[edge.cell][isUpright ? 0 : 1].door = &door;
    return true;
}

Cell Edges::cellOnItsSide(Spot spot) const {
    // The four middles round the spot, and the four lines between them.
    const Cell first = cellOf({spot.x - 0.5, spot.y - 0.5});
    const Cell last = first + Cell{1, 1};
    const std::array<Placement, 4> lines{
        {{first, Direction::East}, {first, Direction::South}, {last, Direction::West}, {last, Direction::North}}};
    const auto isCutOff = [&](Cell cell) {
        return !claims_.contains(cell) || std::ranges::any_of(lines, [&](Placement line) {
            const Segment* wall = (*this)[line].barrier;
            return wall != nullptr && comesBetween(*wall, spot, spotOf(cell));
        });
    };
    const Cell own = cellOf(spot);
    if (!claims_.contains(own) || !isCutOff(own)) return own;
    const std::array others{first, Cell{last.x, first.y}, Cell{first.x, last.y}, last};
    const Cell best = std::ranges::min(others, {}, [&](Cell cell) {
        return std::pair(isCutOff(cell), std::hypot(spotOf(cell).x - spot.x, spotOf(cell).y - spot.y));
    });
    return isCutOff(best) ? own : best;
}

}  // namespace cresset::foreign::encounterplus
