// The simple shapes that models are made of.
#pragma once

#include <variant>
#include <vector>

#include "bake/shape/bounds.hpp"

namespace cresset::bake::shape {

struct Ball {
    Vec3 radii;
};

struct Box {
    Vec3 halfSize;
    float round = 0;
};

/// A point on a path, and the size of things there.
struct Knot {
    Vec3 at;
    float size = 0;
};

/// Two spheres and the cone that joins them.
struct Capsule {
    Knot from;
    Knot to;
};

/// Lies flat, about the y axis.
struct Ring {
    float radius = 0;
    float wireRadius = 0;
    float halfStraight = 0;  ///< Along z: it draws the ring out into the link of a chain.
};

/// A closed polygon whose z is 0.
using Outline = std::vector<Vec3>;

/// An outline spun about the y axis.
struct Lathe {
    Outline outline;
    int sides = 0;  ///< 0 is round.
    float round = 0;
};

/// An outline given thickness along z.
struct Plate {
    Outline outline;
    float halfThickness = 0;
    float round = 0;
};

using Primitive = std::variant<Ball, Box, Capsule, Ring, Lathe, Plate>;

Bounds boundsOf(const Primitive& primitive, const Transform& placed);

}  // namespace cresset::bake::shape
