// Monsters and their groups, as plain values.
#pragma once

#include <optional>

#include "base/slot.hpp"
#include "content/mechanism.hpp"
#include "sim/condition.hpp"

namespace cresset {

/// A member's latest move within its cell. It is in its new slot from the first tick.
struct Shift {
    Slot from = Slot::Centre;
    Interval time;
};

struct Monster {
    Slot slot = Slot::Centre;
    Direction facing = Direction::North;
    int life = 0;
    Ticks turnsAt{};    ///< The earliest that it may turn again.
    Ticks strikesAt{};  ///< The earliest that it may wind up again.
    Interval strike;    ///< The wind-up. The blow falls as it ends.
    /// Which of its kind's attacks it is winding up; none once the blow has fallen.
    std::optional<int> attack;
    Interval recovery;  ///< From the blow on.
    Interval flinch;    ///< From the latest damage on. Only for show.
    Shift shift;
    Conditions conditions;
};

/// A group's latest step. It is in its new cell from the first tick, and keeps others out of the old one for half.
struct Stride {
    Cell from;
    Direction heading = Direction::North;
    Interval time;
};

enum class Alertness : std::uint8_t {
    Unaware,
    Suspicious,  ///< It has heard or glimpsed something, and goes to look.
    Hunting,
    Searching,  ///< It has lost the party, and looks round where it last was.
    Returning,
    Wary,  ///< Back at its orders, but it has been hurt and so is never unaware again.
    Fleeing,
};
inline constexpr std::array<std::string_view, 7> alertnessNames{"unaware",   "suspicious", "hunting", "searching",
                                                                "returning", "wary",       "fleeing"};

constexpr std::string_view nameOf(Alertness alertness) { return alertnessNames[static_cast<std::size_t>(alertness)]; }

/// What a group knows and means to do.
struct Mind {
    Alertness alertness = Alertness::Unaware;
    Ticks since{};                 ///< When its alertness last changed.
    Cell lead;                     ///< Where it last saw or heard something.
    Ticks leadAt{};                ///< And when.
    Ticks plansAt{};               ///< The earliest that it may look for a way again.
    std::optional<Direction> way;  ///< The step that it is turning to take.
    int leg = 0;                   ///< The cell of its route that a patrol is making for; 0 is its post.
    bool wasHurt = false;
    Ticks hurtAt{};
    bool hasFled = false;  ///< It flees only once.
};

/// With no members it is dead, occupies nothing, and stays in its table.
struct Group {
    Id<MonsterKind> kind;
    Cell cell;
    Stats stats;
    int startingSize = 1;
    std::vector<Monster> members;
    std::vector<ParamValue> params;
    std::vector<Item> stack;
    Stride stride;
    Mind mind;
    Orders orders = Orders::Guard;
    Placement post;  ///< Where it starts, and goes back to.
    std::vector<Cell> route;
    Id<Mechanism> lair;  ///< That sent it out, if any.

    bool isAlive() const { return !members.empty(); }
};

/// A monster that has just died, for as long as it is seen to fall.
struct Remains {
    Id<MonsterKind> kind;
    Cell cell;
    Slot slot = Slot::Centre;
    Direction facing = Direction::North;
    Interval time;
};

}  // namespace cresset
