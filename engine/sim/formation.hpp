// Where the members of a group stand.
#pragma once

#include "base/slot.hpp"

namespace cresset {

/// `member` counts from 0.
Slot startingSlot(Direction groupFacing, int groupSize, int member);

}  // namespace cresset
