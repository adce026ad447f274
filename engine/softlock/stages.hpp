// Cuts a dungeon into runs of levels that can be searched apart.
#pragma once

#include "sim/mechanisms/routes.hpp"
#include "softlock/supplies.hpp"

namespace cresset::softlock {

/// All ways into a stage from the one before lead to one spot, all ways back lead to one spot, and neither needs the
/// other's items. So if each stage can always be left for the next, and the last can always be won, the dungeon can.
struct Stage {
    std::vector<Id<Level>> levels;
    Spot entry;
    bool isFirst = false;
    std::optional<Spot> onward;    ///< The next stage's entry. The last has none, and has every win.
    std::optional<Spot> comeback;  ///< Where a party that returns from the next arrives.
    Demands demands;               ///< Only for what it wants.

    bool has(Id<Level> level) const { return std::ranges::count(levels, level) > 0; }
};

/// None if no level that `first` leads to has a win.
std::vector<Stage> stagesOf(const Content& content, std::span<const Level> levels, Id<Level> first);

/// Where a pit, a teleporter or stairs of that level lead.
Spot endOf(const Mechanism& carrier, Id<Level> level);

}  // namespace cresset::softlock
