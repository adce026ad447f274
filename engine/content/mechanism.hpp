// The parts of a level that act, and the wires between them. Each is either on or off.
#pragma once

#include <optional>
#include <variant>

#include "content/fixture_kind.hpp"
#include "content/group_start.hpp"
#include "content/wire.hpp"

namespace cresset {

struct Level;

/// A counter stays within this of 0.
inline constexpr int counterLimit = 1'000'000;
/// Of one fall, through however many pits.
inline constexpr int fallHarmLimit = 1'000'000;
/// That a lever, a button, a lid or a trapdoor takes to move.
inline constexpr Ticks throwTime{18};

/// Where stairs, a pit or a teleporter lead.
struct Destination {
    Id<Level> level;  ///< None for the level that it is on.
    Cell cell;
    std::optional<Direction> facing;  ///< None to keep it.
};

namespace mechanism {

/// On is open.
struct Door {
    bool worksByHand = true;        ///< Monsters that open doors can open only these.
    Id<ItemKind> key;               ///< What it is locked with, if anything.
    int life = 0;                   ///< The damage that breaks it; 0 if none does.
    bool isSecret = false;          ///< Shut, it looks like any wall.
    std::vector<Placement> leaves;  ///< Its edges besides the first.
};

/// Keeps everyone out of its cell. On is broken.
struct Obstacle {
    int life = 1;
};

/// On once its item has been taken from the floor.
struct Prize {
    Item item;
    bool startsHidden = false;
};

struct Lever {};

/// On for a moment after it is pressed.
struct Button {
    Ticks hold = throwTime;
};

/// On for good once the party has spent its key on it.
struct Lock {
    Id<ItemKind> key;
};

/// On while the party, a monster or an item weighs on it.
struct Plate {
    bool feelsParty = true;
    bool feelsMonsters = true;
    bool feelsItems = true;
};

/// On while it holds what it wants, or anything if it wants nothing.
struct Alcove {
    Id<ItemKind> wants;
};

/// On is open.
struct Chest {
    Id<ItemKind> key;
};

/// On is lit. Its light is its fixture's.
struct Cresset {};

/// On once it has been read.
struct Inscription {
    std::string text;
};

/// Shoots away from its wall each time that it is turned on.
struct Launcher {
    Id<MissileKind> missile;
    std::optional<Ticks> period;  ///< At which it goes on shooting. With none, it turns itself off.
};

/// On is open.
struct Pit {
    Destination to;
    int harm = 5;  ///< To each who falls.
};

/// Always on. Their side is the wall that they run into.
struct Stairs {
    Destination to;
};

struct Teleporter {
    Destination to;
};

struct Spinner {
    Side turn = Side::Right;
};

/// While it is on, it sends out a group every so often.
struct Lair {
    GroupStart group;
    Ticks period{};
    int mostAlive = 1;  ///< Groups.
    int total = 1;
    std::optional<int> crowd;  ///< The most monsters that it lets the level have.
};

// The rest are logic. They are nowhere to be seen, and their changes are no events.

/// On while the party is in it.
struct Region {
    Area area;
};

/// Turns itself off.
struct Timer {
    Ticks length{};
    std::optional<Ticks> pause;  ///< After which it turns itself on again.
};

/// On while its count is at least `goal`.
struct Counter {
    int goal = 1;
};

/// On once all the groups of one name are dead, or have left the level.
struct Tally {
    std::vector<std::int32_t> groups;  ///< Indices of the level's.
    std::vector<Id<Mechanism>> lairs;  ///< Which must be spent, and their groups dead.
    bool isOfAll = false;              ///< It waits for every group, and for no lair that is off.
};

/// On once it is found.
struct Secret {};

/// As it comes on, it moves the party or some groups, and turns itself off.
struct Mover {
    Id<Mechanism> tally;     ///< Of the groups; none for the party.
    std::optional<Cell> to;  ///< None takes the groups out of the world.
};

/// Raises a party that falls, at the level's start.
struct Lives {
    int count = 1;  ///< The fall that is final.
};

}  // namespace mechanism

struct Mechanism {
    using Type = std::variant<mechanism::Door, mechanism::Lever, mechanism::Button, mechanism::Lock, mechanism::Plate,
                              mechanism::Alcove, mechanism::Chest, mechanism::Cresset, mechanism::Inscription,
                              mechanism::Launcher, mechanism::Pit, mechanism::Stairs, mechanism::Teleporter,
                              mechanism::Spinner, mechanism::Lair, mechanism::Region, mechanism::Timer,
                              mechanism::Counter, mechanism::Tally, mechanism::Secret, mechanism::Wire,
                              mechanism::Obstacle, mechanism::Prize, mechanism::Mover, mechanism::Lives>;

    std::string name;  ///< May be empty.
    std::string key;   ///< Unique in its level, and the same after an edit elsewhere in the file: for saves.
    Cell cell;
    std::optional<Direction> side;  ///< The wall or edge that it is on; none for the floor, or for no place at all.
    Id<FixtureKind> fixture;        ///< None if it can't be seen, or is a door that looks like the theme's.
    bool startsOn = false;
    Type type;
    std::vector<Id<Mechanism>> listeners;  ///< The wires whose signals it is in.

    /// Null if it is of another type.
    template <class Wanted>
    const Wanted* as() const {
        return std::get_if<Wanted>(&type);
    }

    template <class... Wanted>
    bool isAny() const {
        return (std::holds_alternative<Wanted>(type) || ...);
    }

    bool isLogic() const;
    /// That a lock, a door or a chest needs, if any.
    Id<ItemKind> keyItem() const;
    /// Null unless it is a pit, stairs or a teleporter.
    const Destination* destination() const;
    Destination* destination();
};

/// By the index of the type.
inline constexpr std::array<std::string_view, std::variant_size_v<Mechanism::Type>> mechanismTypeNames{
    "door",     "lever",  "button", "lock",       "plate",   "alcove", "chest",  "cresset", "inscription",
    "launcher", "pit",    "stairs", "teleporter", "spinner", "lair",   "region", "timer",   "counter",
    "tally",    "secret", "wire",   "obstacle",   "prize",   "mover",  "lives"};

/// Files a mechanism under its cell.
struct MechanismAt {
    Cell cell;
    Id<Mechanism> id;
};

}  // namespace cresset
