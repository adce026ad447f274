// Monsters and their groups, as plain values.
#pragma once

#include <algorithm>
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

    Ticks halfWay() const { return time.start + time.length / 2; }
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
    std::optional<Cell> errand;  ///< The lit cresset that one who douses them has found.
};

/// How often a group has used one of its kind's rules or attacks.
struct Usage {
    int entry = 0;  ///< Its index.
    int count = 0;
    Ticks latest{};
};

/// Null if it has never been used.
inline const Usage* findUse(const std::vector<Usage>& uses, int entry) {
    const auto found = std::ranges::find(uses, entry, &Usage::entry);
    return found == uses.end() ? nullptr : &*found;
}

inline constexpr int useCountLimit = 1'000'000;

inline void noteUse(std::vector<Usage>& uses, int entry, Ticks now, int count = 1) {
    const auto found = std::ranges::find(uses, entry, &Usage::entry);
    Usage& use = found == uses.end() ? uses.emplace_back(Usage{entry}) : *found;
    use = {entry, std::min(use.count + count, useCountLimit), now};
}

/// What is left of a monster's size or strength in a smaller copy of that generation.
template <class Number>
constexpr Number shrunk(Number whole, int generation) {
    for (; generation > 0; --generation) whole = whole * 7 / 10;
    return whole;
}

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
    Id<Mechanism> lair;   ///< That sent it or its forebear out, if any.
    Id<Mechanism> tally;  ///< That waits for its death, if any.
    std::vector<Usage> ruleUses;
    std::vector<Usage> attackUses;  ///< Only of those that have a pause.
    bool isBrood = false;           ///< Whether another's rule brought it.
    int generation = 0;             ///< How many times it has been split into smaller copies.
    int band = 0;                   ///< In a duel, monsters of different bands fight each other. 0 fights the party.

    bool isAlive() const { return !members.empty(); }
    bool isWounded() const {
        return std::ranges::any_of(members, [&](const Monster& member) { return member.life < stats.life; });
    }
    /// Of all its members.
    int life() const {
        int sum = 0;
        for (const Monster& member : members) sum += member.life;
        return sum;
    }
};

/// A monster that has just died, for as long as it is seen to fall.
struct Remains {
    Id<MonsterKind> kind;
    Cell cell;
    Slot slot = Slot::Centre;
    Direction facing = Direction::North;
    Interval time;
    int generation = 0;
};

}  // namespace cresset
