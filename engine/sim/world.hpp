// Everything that changes during play, as plain values. The rules that change it are in the other files of sim.
#pragma once

#include <vector>

#include "base/random.hpp"
#include "content/content.hpp"
#include "content/level.hpp"

namespace cresset {

/// The time that something takes.
struct Interval {
    Ticks start{};
    Ticks length{};

    constexpr Ticks end() const { return start + length; }
    constexpr bool isOverAt(Ticks now) const { return now >= end(); }
};

struct Champion {
    Id<ChampionKind> kind;
    int health = 0;
};

/// The party's latest move. Its result holds from the first tick: only the view takes the whole time to get there.
struct Move {
    enum class Kind : std::uint8_t { Step, Turn, Bump };

    Kind kind = Kind::Step;
    Side side = Side::Ahead;
    Interval time;
};

struct Party {
    Placement at;
    Move move;
    std::vector<Champion> champions;
};

struct Monster {
    Slot slot = Slot::Centre;
    Direction facing = Direction::North;
    int life = 0;
    Ticks turnsAt{};    ///< The earliest that it may turn again.
    Ticks strikesAt{};  ///< The earliest that it may strike again.
    Interval strike;
};

/// A group's latest step. It is in its new cell from the first tick, and keeps others out of the old one for half.
struct Stride {
    Cell from;
    Direction heading = Direction::North;
    Interval time;
};

struct Group {
    Id<MonsterKind> kind;
    Cell cell;
    Stats stats;
    std::vector<Monster> members;
    std::vector<ParamValue> params;
    std::vector<Id<ItemKind>> stack;

    Stride stride;
    Ticks huntsUntil{};
    Ticks plansAt{};               ///< The earliest that it may look for a way again.
    std::optional<Direction> way;  ///< The step that it is turning to take.
    Placement post;                ///< Where it stands guard, and goes back to.
};

struct DoorState {
    bool isOpen = false;  ///< Or opening.
    Interval swing;
};

/// Refers to its content and its level, which must outlive it.
struct World {
    const Content* content = nullptr;
    const Level* level = nullptr;

    Ticks now{};
    Random random;
    Party party;
    Table<Group> groups;
    Grid<Id<Group>> occupants;
    std::vector<DoorState> doors;  ///< By the index of the level's door.
    std::vector<FloorItem> items;  ///< Sorted by cell.
};

inline constexpr std::uint64_t defaultSeed = 1;

World startWorld(const Content& content, const Level& level, std::uint64_t seed = defaultSeed);

}  // namespace cresset
