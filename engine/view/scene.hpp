// What is round the party at one instant, as plain values. The rest of view knows nothing else of the world.
#pragma once

#include <string_view>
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

/// One side of a cell, as seen from inside that cell.
struct Face {
    Id<Picture> picture;  ///< None if nothing is there.
    bool isOpaque = false;
    bool isDoor = false;
    Id<Picture> frame;  ///< Drawn over a door.
    Fixed lift;         ///< The share of its height by which a door has risen.
};

/// A floor or a ceiling.
struct Flat {
    Id<Picture> picture;  ///< None for the sky.
    /// The picture is cut into `parts`, of which this cell shows one.
    Size parts{1, 1};
    Cell part;
};

struct SceneCell {
    bool isOpen = false;
    Cell onMap;
    Flat floor;
    Flat ceiling;
    PerDirection<Face> faces;
};

/// Anything that is drawn as a sprite.
struct Figure {
    enum class Kind : std::uint8_t { Item, Prop, Monster };

    Kind kind = Kind::Monster;
    std::string_view name;
    const Art* art = nullptr;
    Cell cell;  ///< Whose it is by the rules, even while it is still on its way there.
    Point at;
    Slot slot = Slot::Centre;
    Direction facing = Direction::North;
    int member = 0;  ///< Its number among the figures of its kind in its cell.
    bool isStriking = false;
    Fixed stretch = 1_fx;  ///< Of its height, as it breathes and walks.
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

/// Refers to the content, which must outlive it.
struct Scene {
    Viewer viewer;
    Grid<SceneCell> cells;
    std::vector<Figure> figures;
    std::vector<SceneLight> lights;
    Rgba ambient;
    Id<Picture> sky;          ///< None if no cell is roofless.
    bool isUnderSky = false;  ///< Whether the sky goes on past what is in sight.

    /// Whether sight and light pass that side of `cell`.
    bool isClear(Cell cell, Direction side) const {
        return !cells[cell].faces[side].isOpaque && cells.contains(cell + stepTo(side));
    }
};

}  // namespace cresset
