// Everything that is on one map or may come onto it, under the names by which wires will know it.
#pragma once

#include <deque>

#include "import/warlock/object_kind.hpp"

namespace cresset::foreign::warlock {

/// An <obj>, a <region>, or what an effect spawns.
struct Actor {
    Location origin;
    const xml::Element* element = nullptr;  ///< Null for what is spawned.
    const ObjectKind* kind = nullptr;       ///< Null for a region.
    Spot at;
    std::string name;  ///< The map's own; may be empty.
    std::string word;  ///< Unique, and fit for a signal.
    Script script;     ///< On being opened, entered or taken.
    /// What its commands spawn, by their index.
    std::map<std::size_t, const Actor*> spawns;
    bool isDestroyed = false;  ///< By some effect.

    std::vector<Placement> edges;    ///< Of a door, or of a wall that is destroyed.
    std::vector<std::string> lairs;  ///< The names of those that send it out, or that it is made of.

    bool is(ObjectKind::Type type) const { return kind != nullptr && kind->type == type; }
    bool isRegion() const { return kind == nullptr; }
    bool isSpawned() const { return element == nullptr; }
    /// Null if it has none.
    const xml::Element* condition() const;
    /// The cells that a region overlaps; empty off the map.
    Area areaOn(const Sketch& sketch) const;
};

struct Cast {
    std::deque<Actor> actors;
    std::map<std::string, Actor*, std::less<>> byName;  ///< The first of each.
    UniqueNames words;

    /// Null if nothing has that name.
    const Actor* find(std::string_view name) const;
};

Cast castOf(const xml::Element& map, ObjectKinds& kinds, Notes& notes, Problems& problems);

/// Of a command such as "set-physical-position NAME X Y": the first two numbers in a row, from that word on.
std::optional<Spot> spotAmong(const Script::Command& command, std::size_t from);

}  // namespace cresset::foreign::warlock
