// A stage, laid out for the search.
#pragma once

#include "softlock/bits.hpp"
#include "softlock/zones.hpp"

namespace cresset::softlock {

/// Two zones that have no cells: the party is in the first until it sets out, and in the second once it is through.
inline constexpr Id<Zone> outside{0};
inline constexpr Id<Zone> goal{1};

/// One level of it.
struct Floor {
    Id<Level> id;
    const Level& level;
    Relevance relevance;
    Grid<Id<Zone>> zoneOf;
    LevelBits bits;
    std::set<Cell> landings;  ///< Where the party may be put down.

    /// None for a cell that is out of reach, or that the party is always carried out of.
    Id<Zone> zoneToStandIn(Cell cell) const;
    const Mechanism& operator[](Id<Mechanism> mechanism) const { return level.mechanisms[mechanism]; }
    const MechanismBits& bitsOf(Id<Mechanism> mechanism) const { return bits.mechanisms[mechanism.index]; }
};

struct Board {
    Board(const Content& from, std::span<const Level> levels, const Stage& part, Diagrams& store);

    const Floor& floorOf(Id<Level> level) const { return floors.at(level); }

    const Content& content;
    const Stage& stage;
    Diagrams& diagrams;
    std::map<Id<Level>, Floor> floors;
    Table<Zone> zones;
    Pack pack;
};

}  // namespace cresset::softlock
