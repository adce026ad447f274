// A level as a reader of a foreign format sees it: in cells, but with foreign names, and with things wherever the
// source has them. Settling finds their counterparts, and room for them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/file_handle.hpp"
#include "base/problems.hpp"
#include "content/level.hpp"
#include "import/tag.hpp"

namespace cresset::foreign {

/// In cells, so the middle of cell 0,0 is 0.5,0.5. It may be off the map, but is finite.
struct Spot {
    double x = 0;
    double y = 0;
};

constexpr Spot spotOf(Cell cell) { return {cell.x + 0.5, cell.y + 0.5}; }

/// A kind of foreign monster. Its numbers are the source's, and the mapping database scales them.
struct Creature {
    std::string name;
    std::string hints;  ///< More words to find a counterpart by, if the name finds none: "undead", "ranged-caster".
    std::optional<double> life;
    std::optional<double> damage;  ///< Of an average blow.
    std::optional<double> experience;
    std::optional<double> speed;
    std::optional<Rgba> tint;
};

namespace sketch {

/// What a piece of masonry looks like. With neither, as the theme has it.
struct Covering {
    std::string look;   ///< One of the theme's.
    std::string image;  ///< From `Import::addPicture`.

    friend bool operator==(const Covering&, const Covering&) = default;
};

struct Ground {
    bool isOpen = true;
    /// An index of `Sketch::coverings`, or -1: for an open cell its floor, and for rock its faces.
    int covering = -1;
};

/// Settling drops one that has rock on either side, or a door or an earlier wall on its edge.
struct Wall {
    Placement edge;
    Stops stops = Stops::Both;
    Covering covering;
};

/// One door, however many edges it has. Settling drops those that have rock on either side, or an earlier door.
struct Door {
    Location origin;
    std::vector<Placement> edges;
    /// All but its position: <door> or <portcullis>, with any native attributes and actions.
    Tag tag{"door"};
};

/// One in rock or off the map moves to the nearest open cell. A name that is taken gets a number.
struct Place {
    Location origin;
    std::string name;
    Spot at;
    std::optional<Direction> facing;
    bool isEntrance = false;       ///< What can be reached from here counts as within reach, as from the start.
    bool mustBeReachable = false;  ///< Moves it within reach.
};

/// Monsters in one cell form a group if they are alike in all but position and facing.
struct Monster {
    Location origin;
    Creature kind;
    Spot at;
    Direction facing = Direction::South;
    std::string name;  ///< For `dead(NAME)`; may be empty.
    std::string when;  ///< A signal without which it keeps still; may be empty.
};

struct Lair {
    Location origin;
    Creature kind;
    Spot at;
    int groupSize = 1;
    std::string groupName;
    bool isMarked = false;  ///< By a prop.
    Tag tag{"lair"};        ///< All but its <group>.
};

struct Item {
    Location origin;
    std::string name;
    Spot at;
    /// With a name, it is a <prize>, which has a cell to itself so that wires know when it is taken.
    std::string prizeName;
    bool isHidden = false;  ///< Until an <appear>.
};

struct Prop {
    enum class Solidity : std::uint8_t {
        None,    ///< It stays where it is. Out of reach it is left out, and in rock it gives the rock its look.
        Blocks,  ///< Nobody can enter its cell.
        Breaks,  ///< The same until it is broken. It moves within reach.
    };

    Location origin;
    std::string name;
    Spot at;
    Direction facing = Direction::South;
    Solidity solidity = Solidity::None;
    double life = 1;                    ///< The source's, of one that breaks.
    std::string mechanismName;          ///< Of one that breaks; may be empty.
    bool needsStandIn = true;           ///< Otherwise one with no counterpart is left out, and listed.
    std::optional<FileHandle> picture;  ///< A PNG or JPEG file that stands there in place of a counterpart.
    double width = 1;                   ///< Of that picture, in cells.
};

/// Its numbers are brought within the native ranges.
struct Light {
    Location origin;
    Spot at;
    Rgba colour{255, 255, 255};
    double radius = 4;  ///< Cells.
    double strength = 1.5;
};

/// Stairs, or with a signal a teleporter. With no `level`, the game is won there.
struct Exit {
    Location origin;
    std::string from;   ///< The name of the place that it is at.
    std::string level;  ///< The stem of another sketch.
    std::string to;     ///< A place there; empty for its start.
    std::string when;
};

/// Any other native element that needs an open cell. Settling gives it its x and y.
struct Sited {
    Spot at;
    Tag tag;
};

}  // namespace sketch

struct Sketch {
    Location origin;
    std::string stem;  ///< From `Import::claimStem`.
    std::string name;  ///< Empty for the stem.
    std::string goal;
    std::string theme;  ///< Empty for the one that the mapping database gives the format.
    Wrap wrap = Wrap::None;
    std::optional<Rgba> ambient;
    bool isUnderSky = false;
    bool isCave = false;

    Grid<sketch::Ground> ground;
    std::vector<sketch::Covering> coverings;
    std::vector<sketch::Wall> walls;
    std::vector<sketch::Door> doors;

    /// It moves to the nearest open cell. With none, the party starts in the middle of the largest open area.
    std::optional<Spot> start;
    std::optional<Direction> startFacing;  ///< With none, the way with the longest view.

    std::vector<sketch::Place> places;
    std::vector<sketch::Monster> monsters;
    std::vector<sketch::Lair> lairs;
    std::vector<sketch::Item> items;
    std::vector<sketch::Prop> props;
    std::vector<sketch::Light> lights;
    std::vector<sketch::Exit> exits;
    std::vector<sketch::Sited> sited;
    std::vector<Tag> verbatim;  ///< Native elements that need no settling, such as wires.

    /// Its index, once it is among the coverings; -1 for the theme's.
    int coveringFor(const sketch::Covering& covering) {
        if (covering == sketch::Covering{}) return -1;
        const auto index = std::ranges::find(coverings, covering) - coverings.begin();
        if (index == std::ssize(coverings)) coverings.push_back(covering);
        return static_cast<int>(index);
    }
};

}  // namespace cresset::foreign
