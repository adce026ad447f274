// A level as rooms, and not as cells.
#pragma once

#include "softlock/relevance.hpp"

namespace cresset::softlock {

/// Cells among which the party can always walk, and change nothing that matters.
struct Zone {
    Spot spot;  ///< One of them, which stands for all.
};

/// Adds the level's zones to `zones`, and gives the zone of each cell that is in reach.
Grid<Id<Zone>> divide(const Level& level, Id<Level> id, const Relevance& relevance, Table<Zone>& zones);

/// A step from one cell to the next.
struct Crossing {
    Cell to;
    // Each must be on. Those that don't matter are left out.
    Id<Mechanism> door;
    Id<Mechanism> obstacle;
};

/// None if nothing can ever pass that way.
std::optional<Crossing> crossingFrom(const Level& level, const Relevance& relevance, Cell cell, Direction side);

/// The plates and regions that matter, and that feel a party in that cell.
std::vector<Id<Mechanism>> sensorsOf(const Level& level, const Relevance& relevance, Cell cell);

}  // namespace cresset::softlock
