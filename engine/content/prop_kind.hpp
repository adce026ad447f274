// What databases say about the things that furnish a level: props and lights.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/art.hpp"

namespace cresset {

/// A point light, wherever it stands.
struct Lamp {
    Rgba colour{255, 255, 255};
    Fixed radius = 4_fx;     ///< Cells to where it has died away.
    Fixed strength = 1_fx;   ///< 1 shows a surface beside it in about its own colours.
    Fixed flicker;           ///< The share of its strength that comes and goes.
    Fixed height = 0.45_fx;  ///< Cells above the floor.
};

/// A loop of glowing pictures.
struct Flame {
    std::vector<Id<Picture>> frames;
    Fixed width = 0.2_fx;  ///< Cells.
    Fixed bottom;          ///< Cells from the floor up to the pictures' bottom edge.
};

struct PropKind {
    std::string name;
    Art art;
    bool blocks = false;     ///< Whether it keeps everyone out of its cell.
    Fixed wallGap = 0.1_fx;  ///< Cells from its middle to the wall, when it is put against one.
    std::optional<Lamp> lamp;
    Flame flame;
};

}  // namespace cresset
