// The rules of a monster that take no time: when they fire, and what they do.
#pragma once

#include "sim/event.hpp"

namespace cresset {

/// One tick of a living group's deeds that wait for no event. It may add groups.
void considerDeeds(World& world, Id<Group> id, Events& events);

/// Does the deeds that wait for `event`. It may add groups. No deed but a death's is done twice in a tick, so however
/// deeds set each other off, they end.
void answerWithDeeds(World& world, Event event, Events& events);

}  // namespace cresset
