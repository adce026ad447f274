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

}  // namespace cresset
