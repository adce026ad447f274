// Bonds: the ways in which an area is divided into blocks.
#pragma once

#include <variant>
#include <vector>

#include "bake/surface/plane.hpp"
#include "bake/surface/seed.hpp"

namespace cresset::bake::surface {

/// Rows of blocks. Every other row starts in the middle of a block.
struct Courses {
    int rows = 1;
    int blocks = 1;        ///< To a row, on average.
    float uneven = 0;      ///< 0 for bricks that are all alike.
    float split = 0;       ///< The chance that two thin blocks take the place of one.
    bool upright = false;  ///< The rows run from top to bottom, as the planks of a door do.
};

/// Rectangles of mixed sizes, with a joint all round the area.
struct Flagstones {
    int count = 1;
};

/// Irregular stones, about a lattice of this many.
struct Cobbles {
    int columns = 1;
    int rows = 1;
};

/// A fan of blocks, for arches and rings.
struct Wedges {
    Vec2 centre;
    int count = 2;
    float from = 0;  ///< In radians, clockwise from the right.
    float to = fullTurn;
};

using Bond = std::variant<Courses, Flagstones, Cobbles, Wedges>;

/// The points `at` for which `depthOf(at)` is positive.
struct HalfPlane {
    Vec2 inward;
    float offset = 0;

    constexpr float depthOf(Vec2 at) const { return dot(at, inward) - offset; }
};

constexpr HalfPlane halfPlaneThrough(Vec2 point, Vec2 inward) { return {inward, dot(point, inward)}; }

/// The room for one block, up to the middle of its joints.
struct Plot {
    std::vector<Vec2> corners;  ///< Convex and clockwise; at least three.
    Seed seed;
};

/// A plot that sticks out of `area` comes again on the far side, and is the same whatever `seeds.own` is.
std::vector<Plot> plotsOf(const Bond& bond, Box area, Seeds seeds);

}  // namespace cresset::bake::surface
