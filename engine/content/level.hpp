// A level as it is before anyone enters it. Every format of map ends in this.
#pragma once

#include <algorithm>
#include <span>

#include "base/slot.hpp"
#include "content/content.hpp"
#include "content/mechanism.hpp"
#include "content/solution.hpp"

namespace cresset {

inline constexpr int levelSideLimit = 1024;
/// Of each kind: groups, items, lights, props, places, walls, and each kind of mechanism.
inline constexpr std::size_t levelThingLimit = 100'000;
/// In bytes, of a message, a goal, an inscription or a note.
inline constexpr std::size_t levelTextLimit = 1000;
/// In cells.
inline constexpr Fixed wallHeight = 0.7_fx;

enum class Wrap : std::uint8_t { None, X, Y, Both };
inline constexpr std::array<std::string_view, 4> wrapNames{"none", "x", "y", "both"};

enum class Stops : std::uint8_t { Nothing, Movement, Sight, Both };

constexpr bool stopsMovement(Stops stops) { return stops == Stops::Movement || stops == Stops::Both; }
constexpr bool stopsSight(Stops stops) { return stops == Stops::Sight || stops == Stops::Both; }

/// What stands between two open cells, or decorates the rock beside one.
struct Edge {
    Stops stops = Stops::Both;  ///< For a door, while it is shut.
    /// With none, an edge that stops sight looks like any wall, and another can't be seen.
    Id<Picture> picture;
    Id<Mechanism> door;
};

struct Tile {
    bool isOpen = false;
    bool isBlocked = false;  ///< By a prop.
    bool isRoofless = false;
    bool isMapped = false;  ///< On the automap from the start.
    Id<Picture> floor;      ///< None for the drape's or the theme's.
    Id<Picture> ceiling;    ///< None for the theme's.
    PerDirection<Id<Edge>> edges;
    Id<Mechanism> obstacle;

    bool hasRoom() const { return isOpen && !isBlocked; }
};

struct Place {
    std::string name;
    Cell cell;
    std::optional<Direction> facing;  ///< If it is a view worth showing.
    Area area;                        ///< Its name is shown to a party that enters this.
};

/// A picture that fills whole cells of the floor.
struct FloorArt {
    Id<Picture> picture;
    Area area;
};

struct DecalAt {
    Cell cell;
    Id<FloorArt> id;
};

/// What the level's author has written on the automap.
struct Marker {
    Cell cell;
    std::string text;
};

struct Light {
    Cell cell;
    Point offset;  ///< From the middle of the cell.
    Lamp lamp;
};

struct Prop {
    Cell cell;
    Point offset;  ///< From the middle of the cell.
    Direction facing = Direction::North;
    Id<PropKind> kind;
};

/// An item that nobody carries.
struct FloorItem {
    Cell cell;
    Slot slot = Slot::Centre;
    Item item;
    Id<Mechanism> holder;  ///< The alcove or chest that it is in, if any.
};

struct Level {
    std::string stem;  ///< By which other levels, and saves, name it.
    std::filesystem::path file;
    std::string name;
    std::string goal;  ///< That the party is given as it first enters; may be empty.
    Wrap wrap = Wrap::None;
    Grid<Tile> tiles;
    Table<Edge> edges;
    Table<Mechanism> mechanisms;
    Id<Mechanism> census;  ///< The tally of all groups, if a wire wants it.
    Placement start;

    /// The content's pictures under their own ids, and then the level's.
    Table<Picture> pictures;
    Id<Theme> theme;
    Rgba ambient;
    bool isUnderSky = false;  ///< Whether the sky goes on past what is in sight.
    FloorArt drape;
    Table<FloorArt> decals;  ///< From the lowest.

    std::vector<Place> places;
    std::vector<GroupStart> groups;
    std::vector<Solution> solutions;
    // Sorted by cell, for `thingsAt`.
    std::vector<Light> lights;  ///< Those of props too.
    std::vector<Prop> props;
    std::vector<DecalAt> decalCells;
    std::vector<Marker> markers;
    std::vector<FloorItem> items;
    std::vector<MechanismAt> mechanismCells;  ///< All but logic, each under its own cell.
    std::vector<MechanismAt> regionCells;     ///< Each region under every cell of it.

    /// The cell of the grid that `cell` stands for; none if it is outside a grid that doesn't wrap that way.
    std::optional<Cell> wrapped(Cell cell) const {
        if (!tiles.contains(cell)) cell = acrossSeams(cell);
        return tiles.contains(cell) ? std::optional(cell) : std::nullopt;
    }
    /// The open cell on that side of `cell`, whatever stands on the edge; none for rock.
    std::optional<Cell> beside(Cell cell, Direction side) const {
        const auto next = wrapped(cell + stepTo(side));
        return next && tiles[*next].isOpen ? next : std::nullopt;
    }
    /// Unchanged along an axis that doesn't wrap.
    Cell acrossSeams(Cell cell) const;
    /// The shortest, which may cross the seam.
    Cell offsetBetween(Cell from, Cell to) const;
};

template <class Thing>
std::span<const Thing> thingsAt(const std::vector<Thing>& sortedByCell, Cell cell) {
    // Not `equal_range`, whose result Clang 14 can't compile with GCC's library.
    return {std::ranges::lower_bound(sortedByCell, cell, {}, &Thing::cell),
            std::ranges::upper_bound(sortedByCell, cell, {}, &Thing::cell)};
}

}  // namespace cresset
