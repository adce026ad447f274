// The moments at which mechanisms next have something to do by themselves.
#pragma once

#include "sim/world.hpp"

namespace cresset {

/// A mechanism has one alarm, which this replaces.
void setAlarm(LevelState& level, Id<Mechanism> id, Ticks at);
void clearAlarm(LevelState& level, Id<Mechanism> id);

/// Clears the earliest alarm that is due, and gives its mechanism.
Id<Mechanism> takeDueAlarm(LevelState& level, Ticks now);

/// From the mechanisms' own alarms, as after a load.
void rebuildAgenda(LevelState& level);

}  // namespace cresset
