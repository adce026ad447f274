// Random levels and commands for the frozen game in tests/replays, which has one of every kind of thing.
#pragma once

#include "sim/command.hpp"
#include "support/scratch.hpp"

namespace cresset {

std::filesystem::path frozenFolder();
const Content& frozenContent();

/// Writes two small, crowded levels that lead to each other, and gives the first's file.
std::filesystem::path writeRandomLevels(const Scratch& folder, Random& random);

/// Mostly ones that can be done, and some that name what isn't there.
Command randomCommand(const World& world, Random& random);

}  // namespace cresset
