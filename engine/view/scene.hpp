// What is round the party at one instant, as plain values. The rest of view knows nothing else of the world.
#pragma once

#include <string_view>
#include <variant>
#include <vector>

#include "base/angle.hpp"
#include "base/cell.hpp"
#include "base/slot.hpp"
#include "content/prop_kind.hpp"

namespace cresset {

/// Cells from the party to where everything has faded to black.
inline constexpr int sightRadius = 12;
/// A scene is a square of cells with the party's in the middle. A level that wraps is laid out flat in it.
inline constexpr Cell sceneMiddle{sightRadius + 1, sightRadius + 1};
inline constexpr int sceneSide = 2 * sceneMiddle.x + 1;

struct Group;
struct Mechanism;

struct ShownItem {
    int index = 0;  ///< In `LevelState::items`.

    friend bool operator==(ShownItem, ShownItem) = default;
};

struct ShownMonster {
    Id<Group> group;
    Slot slot = Slot::Centre;

    friend bool operator==(ShownMonster, ShownMonster) = default;
};

/// What a draw stands for in the world, if it is something that the player can point at.
using Subject = std::variant<std::monostate, ShownItem, Id<Mechanism>, ShownMonster>;

/// A fixture's picture over part of a face. Lengths are in cells, from the face's left end and from the floor.
struct Ornament {
    std::string_view name;
    Id<Mechanism> mechanism;
    Id<Picture> picture;
    Fixed left;
    Fixed width;
    Fixed bottom;
    Fixed top;
    bool isMirrored = false;
};

/// A floor or a ceiling.
struct Flat {
    Id<Picture> picture;  ///< None for the sky.
    /// The picture is cut into `parts`, of which this cell shows one.
    Size parts{1, 1};
    Cell part;
};

/// A fixture's picture over the floor of a cell, or with no mechanism a part of a decal or the masonry's own glow.
struct Inlay {
    std::string_view name;
    Id<Mechanism> mechanism;
    Cell cell;
    Flat flat;
    bool isGlow = false;
    bool isOverhead = false;  ///< On the ceiling, as only a glow may be.
};

/// A floor that isn't level: a flight of steps, or with no steps a shaft that has no bottom. Lengths are in cells.
struct Relief {
    std::string_view name;
    Id<Mechanism> mechanism;
    Id<Picture> wall;  ///< For what shows below the floor.
    Id<Picture> step;
    Direction towards = Direction::North;
    int steps = 0;
    Fixed rise;
    Fixed kerb;  ///< Of level floor, all round it.

    Fixed heightOf(int number) const { return rise * (number + 1) / steps; }
    bool isGulf() const { return steps == 0 && kerb == 0_fx; }
};

/// One side of a cell, as seen from inside that cell.
struct Face {
    Id<Picture> picture;  ///< None if nothing is there.
    bool isOpaque = false;
    Id<Mechanism> door;
    Id<Picture> frame;  ///< Drawn over a door.
    Fixed lift;         ///< The share of its height by which a door has risen.
    Id<Ornament> ornament;
    Id<Picture> glow;
    Id<Picture> frameGlow;

    /// Whether any of it is painted among the sprites, and not with the walls.
    bool isPanel() const { return frame || (!isOpaque && (picture || ornament)); }
};

struct SceneCell {
    bool isOpen = false;
    Cell onMap;
    Flat floor;
    Flat ceiling;
    PerDirection<Face> faces;
    Id<Relief> relief;
};

/// What is done to a sprite's picture.
struct FigurePose {
    bool isStriking = false;
    std::optional<std::size_t> beat;  ///< Of its art's walk.
    Fixed stretch = 1_fx;             ///< Of its height.
    Fixed girth = 1_fx;               ///< Of its width.
    Fixed flush;                      ///< From 0 to 1: how much hot light is added to it.
    Fixed opacity = 1_fx;
    Fixed size = 1_fx;  ///< Of the whole, shadow and all.
    Rgba tint{255, 255, 255};
};

/// Anything that is drawn as a sprite.
struct Figure {
    enum class Kind : std::uint8_t { Item, Prop, Fixture, Remains, Monster, Missile };

    Kind kind = Kind::Monster;
    std::string_view name;
    const Art* art = nullptr;
    Cell cell;  ///< Whose it is by the rules, even while it is still on its way there.
    Point at;
    Slot slot = Slot::Centre;
    Direction facing = Direction::North;
    int member = 0;  ///< Its number among the figures of its kind in its cell.
    Subject subject;
    FigurePose pose;
    Fixed elevation;         ///< Cells from the floor up to its feet, or to the middle of a missile.
    bool isShelved = false;  ///< Whether it is in an alcove or a chest.
    Fixed aside;             ///< Cells to the viewer's right of `at`.
    const Flame* flame = nullptr;
    Id<Picture> flameFrame;
};

struct SceneLight {
    Point at;
    Lamp lamp;  ///< Its strength has the flicker in it.
    bool castsShadows = true;
};

struct Viewer {
    Point at;  ///< The middle of the party. The lens says where the eye is from there.
    Angle heading;
    Fixed bob;  ///< Cells by which the eye is raised.
};

/// How well the party sees.
struct Eyesight {
    Fixed brightness = 1_fx;  ///< Multiplies all light.
    Fixed exposure = 1_fx;    ///< From 0, when all is black, to 1.
    /// From 0 to 1: how far it has to do without its torch, and so makes out what is near in dim grey.
    Fixed dusk;
    bool isBlind = false;  ///< Then it sees no more than that, not even flames.
};

/// Refers to the content, which must outlive it.
struct Scene {
    Viewer viewer;
    Grid<SceneCell> cells;
    Table<Ornament> ornaments;
    Table<Relief> reliefs;
    std::vector<Inlay> inlays;
    std::vector<Figure> figures;
    std::vector<SceneLight> lights;
    Rgba ambient;
    Eyesight eyesight;
    Id<Picture> rim;          ///< The masonry round a hole in the roof.
    Id<Picture> sky;          ///< None if no cell is roofless.
    bool isUnderSky = false;  ///< Whether the sky goes on past what is in sight.

    /// Whether sight and light pass that side of `cell`.
    bool isClear(Cell cell, Direction side) const {
        return !cells[cell].faces[side].isOpaque && cells.contains(cell + stepTo(side));
    }

    /// The height of the floor, as if steps were a ramp.
    Fixed groundAt(Point at) const {
        const Id<Relief> id = cells[cellAt(at)].relief;
        return id ? reliefs[id].rise * (dot(at - middleOf(cellAt(at)), unitTo(reliefs[id].towards)) + 0.5_fx) : 0_fx;
    }

    bool isOverShaft(Point at) const {
        const Id<Relief> id = cells[cellAt(at)].relief;
        return id && reliefs[id].steps == 0;
    }
};

}  // namespace cresset
