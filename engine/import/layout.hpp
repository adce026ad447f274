// The first half of settling a sketch: what stands on which edge, where the party starts, and where the places are.
#pragma once

#include <map>

#include "import/reader.hpp"
#include "import/terrain.hpp"

namespace cresset::foreign {

struct Layout {
    Terrain terrain;
    Grid<std::uint8_t> withinReach;
    Placement start;
    std::vector<Place> places;
    std::map<std::string, Cell> placeCells;  ///< By their names in lower case.

    bool isWithinReach(Cell cell) const { return withinReach.contains(cell) && withinReach[cell] != 0; }
};

/// Takes the walls and doors that have no edge out of the sketch. None, with an error, if it has no room to stand.
std::optional<Layout> layOut(Sketch& sketch, Import& into);

/// Says that something has moved, unless `cell` is where it was.
void noteMove(Notes& notes, const Location& origin, Spot from, Cell cell);

}  // namespace cresset::foreign
