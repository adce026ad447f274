// Searches small drawn levels, in a game that owes nothing to the shipped one.
#pragma once

#include <gmock/gmock.h>

#include "softlock/softlock.hpp"
#include "support/drawing.hpp"

namespace cresset::softlock {

/// The test game, with the items `key`, `gem` and `skull`, the missile `fire`, and the monsters `jailer`, who leaves a
/// key, and `moth`, who douses.
const Content& searchContent();

Report reportOn(const std::vector<DrawnLevel>& levels, std::size_t effort = usualEffort);

/// "proven", "gave_up", "no_goal", "no way at all", or the steps of the shortest way to get stuck.
using Finding = std::vector<std::string>;
Finding findingIn(const std::vector<DrawnLevel>& levels);
Finding findingIn(std::string_view drawing, std::string with);

Finding proven();

}  // namespace cresset::softlock
