// A model's parts as its file describes them, before copies are made. Lengths are in units: hundredths of a cell.
#pragma once

#include <memory>

#include "bake/shape/material.hpp"
#include "bake/shape/path.hpp"
#include "base/problems.hpp"

namespace cresset::bake::shape {

/// What a part does to the parts before it in its group.
enum class Role : std::uint8_t { Add, Cut, Keep, Paint };

struct Placement {
    Vec3 at;
    Vec3 turn;  ///< In degrees.
    Vec3 scale{1, 1, 1};
    Vec3 pivot;
};

struct Copies {
    int count = 1;
    Transform step;  ///< From each copy to the next.
    Vec3 scatter;    ///< The most that chance moves a copy.
    Vec3 tumble;     ///< The most that chance turns it, in degrees.
    float vary = 0;  ///< The greatest share of its size that chance adds or takes.
    std::uint32_t seed = 0;
    bool mirrored = false;
};

/// Noise that pushes a surface in and out.
struct Lumps {
    float height = 0;
    Vec3 size{1, 1, 1};
};

struct Part {
    Location location;
    Role role = Role::Add;
    Placement placement;
    Copies copies;
    Lumps lumps;
    float blend = 0;
    std::shared_ptr<const Material> material;  ///< Null takes its group's.
    std::vector<Primitive> primitives;
    std::vector<std::shared_ptr<const Part>> children;  ///< Shared, because a definition is used many times.
    std::vector<Transform> segments;                    ///< If there are any, the children stand in each.
};

}  // namespace cresset::bake::shape
