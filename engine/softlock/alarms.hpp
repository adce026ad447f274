// Time, as far as the search knows it. The party is as quick or as slow as it likes, so whatever is running may run
// out between any two acts. But of two delays that start together, the shorter ends first.
#pragma once

#include "softlock/consequences.hpp"

namespace cresset::softlock {

/// Whether a button springs back before the party could do anything else.
bool isMomentary(const Mechanism& button);

/// The states in which a delayed wire, a timer or a button can be the next to run out. Never, for any other type.
States whereDue(const Board& board, const Floor& floor, Id<Mechanism> id);

/// Does what it does as it runs out.
void ring(Consequences& act, const Floor& floor, Id<Mechanism> id);

}  // namespace cresset::softlock
