#include "sim/formation.hpp"

namespace cresset {

Slot startingSlot(Direction groupFacing, int groupSize, int member) {
    using enum Slot;
    // A true table: west is not a rotation of north.
    constexpr PerDirection<std::array<Slot, 4>> fillingOrder{{{
        {NorthWest, NorthEast, SouthWest, SouthEast},  // north
        {SouthEast, NorthEast, SouthWest, NorthWest},  // east
        {SouthEast, SouthWest, NorthEast, NorthWest},  // south
        {NorthWest, SouthWest, NorthEast, SouthEast},  // west
    }}};
    return groupSize == 1 ? Centre : fillingOrder[groupFacing][member];
}

Slot cornerSlot(Direction side, Side hand) {
    const Cell corner = stepTo(side) + stepTo(turned(side, hand));
    return static_cast<Slot>((corner.x > 0 ? 1 : 0) + (corner.y > 0 ? 2 : 0));
}

Slot slotOf(const Party& party, Seat seat) {
    const bool isLeft = indexOf(seat) % 2 == 0;
    if (indexOf(seat) < 2) return cornerSlot(party.at.facing, isLeft ? Side::Left : Side::Right);
    return cornerSlot(opposite(party.at.facing), isLeft ? Side::Right : Side::Left);
}

Ranks::Ranks(const Party& party) {
    for (const Seat seat : allSeats) {
        if (party.has(seat) && party[seat].isAlive()) taken_.set(static_cast<std::size_t>(slotOf(party, seat)));
    }
}

Ranks::Ranks(const Group& group) {
    for (const Monster& member : group.members) taken_.set(static_cast<std::size_t>(member.slot));
}

bool Ranks::isScreened(Slot slot, Direction side) const {
    return isOnSide(slot, opposite(side)) && has(cornerSlot(side, laneOf(slot, side)));
}

Slot Ranks::firstMet(Direction from, Side lane) const {
    const Side other = lane == Side::Left ? Side::Right : Side::Left;
    // The near row faces the striker, so its left is the striker's right.
    for (const Slot slot : {cornerSlot(from, other), cornerSlot(from, lane), cornerSlot(opposite(from), lane),
                            cornerSlot(opposite(from), other)}) {
        if (has(slot)) return slot;
    }
    return Slot::Centre;
}

void closeRanks(Group& group, std::optional<Direction> front, Ticks now) {
    const Ranks ranks(group);
    const auto betterSlot = [&](Slot slot) {
        if (group.members.size() == 1) return Slot::Centre;
        if (!front || isOnSide(slot, *front)) return slot;
        for (const Side lane : {laneOf(slot, *front), Side::Left, Side::Right}) {
            if (!ranks.has(cornerSlot(*front, lane))) return cornerSlot(*front, lane);
        }
        return slot;
    };
    for (Monster& member : group.members) {
        const Slot slot = betterSlot(member.slot);
        if (slot == member.slot || member.attack || !member.shift.time.isOverAt(now)) continue;
        member.shift = {member.slot, {now, group.stats.stepTime / 2}};
        member.slot = slot;
        member.strikesAt = std::max(member.strikesAt, member.shift.time.end());
        return;
    }
}

}  // namespace cresset
