// The party's steps and turns.
#pragma once

#include "sim/command.hpp"

namespace cresset {

/// By its slowest champion, its load, its torch, and which way it goes.
Ticks stepTimeOf(const World& world, Side side);

Verdict judgeStep(const World& world, command::Step step);
void stepParty(World& world, command::Step step, Events& events);

Verdict judgeTurn(const World& world, command::Turn turn);
void turnParty(World& world, command::Turn turn, Events& events);

}  // namespace cresset
