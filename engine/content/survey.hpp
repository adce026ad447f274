// Facts about a level as a whole.
#pragma once

#include "content/level.hpp"

namespace cresset {

enum class Reach : std::uint8_t { Unreachable, Reachable };

/// From the start, with no monsters and every door open, and through whatever leads to another cell of the level.
/// `arrivals` are where other levels lead in.
Grid<Reach> reachableCells(const Level& level, std::span<const Cell> arrivals = {});

/// Every picture that a view of the level can come to show, each once. `visitors` have come from other levels.
std::vector<Id<Picture>> picturesOf(const Content& content, const Level& level,
                                    std::span<const Id<MonsterKind>> visitors = {});

}  // namespace cresset
