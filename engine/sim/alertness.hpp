// How a group goes from unaware to suspicious, hunting, searching, and back.
#pragma once

#include "sim/senses.hpp"

namespace cresset {

/// Whether it is going about its orders.
constexpr bool isCalm(Alertness alertness) { return alertness == Alertness::Unaware || alertness == Alertness::Wary; }

inline bool isLyingInWait(const Group& group) { return group.orders == Orders::Ambush && isCalm(group.mind.alertness); }

/// Whether it waits for a signal, and till then heeds nothing but a wound.
bool isDormant(const World& world, Id<Group> id);

/// A half to one and a half times `mean`, so that the members of a group don't act as one.
Ticks roughly(Ticks mean, Random& random);

void setAlertness(World& world, Id<Group> id, Alertness alertness, Events& events);

/// It has heard or felt something at `cell`.
void disturb(World& world, Id<Group> id, Cell cell, Events& events);

/// It has been told where the party is.
void rouse(World& world, Id<Group> id, Events& events);

/// It has found out for itself where the party is, and calls for help if that is news.
void alarm(World& world, Id<Group> id, Events& events);

/// One tick of looking, remembering and forgetting.
void advanceMind(World& world, Id<Group> id, Visibility visibility, Events& events);

}  // namespace cresset
