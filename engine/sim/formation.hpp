// Who stands where in a cell, and so who can reach whom: one rule for champions and monsters.
#pragma once

#include <bitset>

#include "sim/world.hpp"

namespace cresset {

/// `member` counts from 0.
Slot startingSlot(Direction groupFacing, int groupSize, int member);

/// The corner slot on that side of a cell, to the left or the right for one who faces that way.
Slot cornerSlot(Direction side, Side hand);

/// Whether a slot is in the half of its cell on that side. The centre is in none.
constexpr bool isOnSide(Slot slot, Direction side) { return dot(offsetOf(slot), unitTo(side)) > 0_fx; }

/// Which half of a corridor that runs that way a slot is in: left or right.
constexpr Side laneOf(Slot slot, Direction heading) {
    return isOnSide(slot, turned(heading, Side::Left)) ? Side::Left : Side::Right;
}

Slot slotOf(const Party& party, Seat seat);

/// The slots of a cell that the living stand in.
class Ranks {
public:
    explicit Ranks(const Party& party);
    explicit Ranks(const Group& group);

    bool has(Slot slot) const { return taken_[static_cast<std::size_t>(slot)]; }

    /// Whether an ally stands between that slot and that side of the cell.
    bool isScreened(Slot slot, Direction side) const;

    /// Whether a blow gets from that slot out of that side.
    bool reaches(Slot slot, Direction side, bool hasReach) const { return hasReach || !isScreened(slot, side); }

    /// Whom a blow from that side meets in that lane, as the striker sees it; or else in the other. Someone is alive.
    Slot firstMet(Direction from, Side lane) const;

private:
    std::bitset<slotNames.size()> taken_;
};

/// Moves one member up into an empty slot of the row on that side, or a last survivor to the centre.
void closeRanks(Group& group, std::optional<Direction> front, Ticks now);

}  // namespace cresset
