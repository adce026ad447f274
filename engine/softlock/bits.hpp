// What a state holds, besides the party's zone.
#pragma once

#include "softlock/diagrams.hpp"
#include "softlock/relevance.hpp"

namespace cresset::softlock {

/// A whole number that stops at its ends.
struct Number {
    std::vector<Id<Bit>> bits;  ///< Of how far it is above `least`, the lowest first.
    int least = 0;
    int most = 0;
};

/// Each has only those that its type has a use for.
struct MechanismBits {
    Id<Bit> on;
    Id<Bit> locked;
    Id<Bit> broken;
    Id<Bit> due;      ///< A wire's delay is running, or a timer's beat.
    Id<Bit> used;     ///< A wire has acted, a carrier or a mover has carried, or a lair has sent a group out.
    Id<Bit> spent;    ///< All that a lair sends is dead.
    Id<Bit> trodden;  ///< By a monster.
    Id<Bit> letBy;    ///< A door has been open, so that a lure may be on either side.
    Id<Bit> shown;    ///< A prize is there to be taken.
    Number count;
};

struct LevelBits {
    std::vector<MechanismBits> mechanisms;
    std::vector<Id<Bit>> dead;      ///< By group.
    std::vector<Id<Bit>> taken;     ///< By lot. A prize has `shown` for that.
    std::map<Cell, Id<Bit>> laden;  ///< Something lies on a plate, or on a carrier that leads to one.
};

/// How many the party has of each kind of item that is wanted.
using Pack = std::map<Id<ItemKind>, Number>;

/// Adds to `pack` the kinds that it is the first to meet.
LevelBits allotBits(const Level& level, const Relevance& relevance, const Stage& stage, Pack& pack, Diagrams& diagrams);

}  // namespace cresset::softlock
