// The commands that move items about.
#pragma once

#include "sim/command.hpp"

namespace cresset {

Verdict judgeItems(const World& world, command::Take take);
Verdict judgeItems(const World& world, command::Drop drop);
Verdict judgeItems(const World& world, command::Swap swap);
Verdict judgeItems(const World& world, command::Stow stow);
Verdict judgeItems(const World& world, command::Apply apply);

void moveItems(World& world, command::Take take, Events& events);
void moveItems(World& world, command::Drop drop, Events& events);
void moveItems(World& world, command::Swap swap, Events& events);
void moveItems(World& world, command::Stow stow, Events& events);
void moveItems(World& world, command::Apply apply, Events& events);

}  // namespace cresset
