// All that a player can do on a board, given every benefit of the doubt.
#pragma once

#include "softlock/moves.hpp"

namespace cresset::softlock {

Moves movesOn(const Board& board);

}  // namespace cresset::softlock
