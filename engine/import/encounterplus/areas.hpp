// The areas that walls and doors enclose. Walls alone don't say which of their sides is rock.
#pragma once

#include "import/encounterplus/edges.hpp"

namespace cresset::foreign::encounterplus {

class Areas {
public:
    /// `things` are the spots of markers and tokens. The others must outlive it.
    Areas(Grid<sketch::Ground>& ground, const Edges& edges, const std::vector<Spot>& things);

    /// With a wall between the spot and the middle of its cell, it is on the spot's side, unless only the middle's
    /// side is plainly in use: authors are not careful to a pixel.
    Cell cellFor(Spot spot) const;

    /// Turns to rock each area that has none of `inUse` and no door, unless no area has. What can be seen from one
    /// that stays, across a wall that stops only movement, stays too.
    void fillUnused(const std::vector<Cell>& inUse);
    /// In the middle of the largest open area, by preference one that doesn't touch the border.
    std::optional<Cell> likelyStart() const;
    /// A cell of the same area, as near to `steps` away as it has room for.
    Cell stepsAway(Cell from, int steps) const;

private:
    struct Extent {
        Cell seed;
        int size = 0;
        Spot sum;  ///< Of its cells' middles.
        bool touchesBorder = false;
    };

    /// Calls `visit(cell, steps)` outward from `seeds`, over each edge that `passes(claim)`, once for each cell that
    /// `isReached` hasn't yet.
    template <class Passes, class Visit>
    void flood(std::vector<Cell> seeds, Grid<std::uint8_t>& isReached, const Passes& passes, const Visit& visit) const;
    /// What can be walked to or seen from those cells and from doors.
    Grid<std::uint8_t> usedWith(std::vector<Cell> seeds) const;
    Grid<std::uint8_t> noneReached() const { return {ground_.width(), ground_.height()}; }

    Grid<sketch::Ground>& ground_;
    const Edges& edges_;
    Grid<std::uint8_t> isPlainlyUsed_;
};

}  // namespace cresset::foreign::encounterplus
