// Free-hand walls on a grid. An edge is blocked when the line between its two cells' middles crosses or touches one.
#pragma once

#include "import/encounterplus/strokes.hpp"

namespace cresset::foreign::encounterplus {

/// What the strokes make of one edge.
struct Claim {
    Stops stops = Stops::Nothing;      ///< Of all walls together.
    const Stroke* door = nullptr;      ///< It wins over them.
    const Segment* barrier = nullptr;  ///< One of those that stop movement there.

    bool parts() const { return door != nullptr || stopsMovement(stops); }
};

class Edges {
public:
    /// The strokes are in cells, and must outlive it.
    Edges(int width, int height, const std::vector<Stroke>& strokes, Notes& notes);

    /// Nothing claims the border of the grid.
    const Claim& operator[](Placement edge) const;
    /// The cell that `spot` is in; but if a wall runs between it and that cell's middle, the nearest on its own side.
    Cell cellOnItsSide(Spot spot) const;

    /// Calls `visit(edge, claim)` for each edge between two cells, as the east or the south side of one.
    template <class Visit>
    void forEach(const Visit& visit) const {
        claims_.forEachCell([&](Cell cell) {
            for (const Direction side : {Direction::East, Direction::South}) {
                if (claims_.contains(cell + stepTo(side))) visit(Placement{cell, side}, (*this)[{cell, side}]);
            }
        });
    }

private:
    /// Gives how many edges the segment meets.
    int claim(const Stroke& stroke, const Segment& segment, Direction side);
    bool hangNearby(const Stroke& door);

    Grid<std::array<Claim, 2>> claims_;  ///< East, and south.
    Claim unclaimed_;
};

}  // namespace cresset::foreign::encounterplus
