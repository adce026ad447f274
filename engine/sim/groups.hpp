// What monsters do with their time.
#pragma once

#include "sim/event.hpp"

namespace cresset {

/// One tick of a group: it stands guard until it notices the party, and then turns, follows and threatens it.
/// Once it has lost the party, it goes back to its post.
void advanceGroup(World& world, Id<Group> id, Events& events);

}  // namespace cresset
