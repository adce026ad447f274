// What a monster can tell about the party.
#pragma once

#include "sim/world.hpp"

namespace cresset {

/// Whether any member has the party next to it, or in the quarter circle ahead with nothing between.
bool noticesParty(const World& world, const Group& group);

}  // namespace cresset
