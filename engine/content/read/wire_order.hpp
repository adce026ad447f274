// Puts a level's wires in an order in which one pass settles them all.
#pragma once

#include "content/read/level_draft.hpp"

namespace cresset {

/// Fills in every mechanism's listeners and every wire's rank. Reports each loop that has no delay in it.
void orderWires(Table<Mechanism>& mechanisms, std::span<const Origin> wires);

}  // namespace cresset
