// The parts of a level that act, and the wires between them. Each is either on or off.
#pragma once

#include <optional>
#include <variant>

#include "content/fixture_kind.hpp"
#include "content/group_start.hpp"

namespace cresset {

struct Level;
struct Mechanism;

/// Where stairs, a pit or a teleporter lead.
struct Destination {
    Id<Level> level;  ///< None for the level that it is on.
    Cell cell;
    std::optional<Direction> facing;  ///< None to keep it.
};

namespace mechanism {

/// On is open.
struct Door {
    bool worksByHand = true;  ///< Monsters that open doors can open only these.
    Id<ItemKind> key;         ///< What it is locked with, if anything.
    int life = 0;             ///< The damage that breaks it; 0 if none does.
};

struct Lever {};

/// On for a moment after it is pressed.
struct Button {};

/// On for good once the party has spent its key on it.
struct Lock {
    Id<ItemKind> key;
};

/// On while the party, a monster or an item weighs on it.
struct Plate {};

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

struct Inscription {
    std::string text;
};

/// Shoots away from its wall each time that it is turned on.
struct Launcher {
    Id<MissileKind> missile;
};

/// On is open.
struct Pit {
    Destination to;
};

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
};

}  // namespace mechanism

struct Mechanism {
    std::string name;  ///< May be empty.
    Cell cell;
    std::optional<Direction> side;  ///< The wall or edge that it is on; none for the floor, or for no place at all.
    Id<FixtureKind> fixture;        ///< None if it can't be seen, or is a door that looks like the theme's.
    bool startsOn = false;
    std::variant<mechanism::Door, mechanism::Lever, mechanism::Button, mechanism::Lock, mechanism::Plate,
                 mechanism::Alcove, mechanism::Chest, mechanism::Cresset, mechanism::Inscription, mechanism::Launcher,
                 mechanism::Pit, mechanism::Stairs, mechanism::Teleporter, mechanism::Spinner, mechanism::Lair>
        type;

    /// Null if it is of another type.
    template <class Type>
    const Type* as() const {
        return std::get_if<Type>(&type);
    }
};

/// Files a mechanism under its cell.
struct MechanismAt {
    Cell cell;
    Id<Mechanism> id;
};

}  // namespace cresset
