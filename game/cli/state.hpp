// The state of a world, as `run` and `play` print it.
#pragma once

#include "cli/invocation.hpp"
#include "sim/world.hpp"

namespace cresset::cli {

Json stateOf(const World& world);
/// For a person, on several lines.
std::string describe(const World& world);

}  // namespace cresset::cli
