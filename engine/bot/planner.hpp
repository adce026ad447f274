// Finds the quickest acts that get the party to something that it wants, whatever puzzles are in the way.
#pragma once

#include <map>
#include <set>

#include "bot/act.hpp"
#include "bot/wiring.hpp"

namespace cresset::bot {

struct Goal {
    enum class Kind : std::uint8_t {
        Solution,  ///< `index` is among the level's.
        Fire,      ///< A lit cresset to warm at; `index` is its own, as for the next.
        Cresset,   ///< To light.
        Item,      ///< `index` is its kind's.
        Group,     ///< To fight.
        Ground,    ///< A cell that is not on the party's map.
        Wire,      ///< To set off.
        Exit,      ///< `index` is that of the stairs, the pit or the teleporter.
    };

    Kind kind = Kind::Ground;
    Cell cell;
    int index = 0;

    friend auto operator<=>(const Goal&, const Goal&) = default;
};

struct Errand {
    Goal goal;
    std::optional<Act> act;  ///< That gains it, once the party is there.
};

struct Wishes {
    std::multimap<Cell, Errand> errands;  ///< By the cell to stand in.
    bool isCurious = false;               ///< Whether unmapped ground and wires that have never acted are goals too.
    bool onlyWalks = false;
    std::set<Goal> shunned;
    std::vector<Id<ItemKind>> weights;  ///< What may be left on plates, the most spare first.
};

struct Plan {
    Goal goal;
    std::vector<Act> acts;
    Cell end;
};

struct Findings {
    std::optional<Plan> plan;
    // The rest is whole only if there is no plan.
    std::map<Goal, Plan> exits;
    std::set<Cell> reached;
    bool isCutShort = false;  ///< There were more ways to set the mechanisms than it would try.
};

/// A group stands in the way, unless it is itself a goal.
Findings seek(const World& world, const Wiring& wiring, const Wishes& wishes);

}  // namespace cresset::bot
