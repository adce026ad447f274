// A model ready to be measured: every copy made, everything in its place, and bounds around each branch.
#pragma once

#include "bake/shape/part.hpp"
#include "bake/shape/ruler.hpp"

namespace cresset::bake::shape {

/// Rays that have entered something clear go on to look for what is opaque.
struct Substances {
    bool opaque = false;
    bool clear = false;

    constexpr bool overlap(Substances other) const { return (opaque && other.opaque) || (clear && other.clear); }
};

inline constexpr Substances anySubstance{.opaque = true, .clear = true};

/// A primitive, or else a group of solids.
struct Solid {
    Bounds bounds;
    Role role = Role::Add;
    Substances substances;
    bool bringsCoat = true;  ///< False for a cut that shows what it cuts into.
    float blend = 0;         ///< With the solids before it.
    Lumps lumps;
    std::vector<Solid> children;

    std::optional<Ruler> primitive;
    bool isExact = false;  ///< Its distance is the true one, as that of a squashed primitive is not.
    Transform toPrimitive;
    float distanceScale = 1;  ///< From the primitive's lengths to the model's, never too large.
    Transform toPattern;
    std::shared_ptr<const Material> material;
};

/// To the primitive of a solid that has one, without its lumps.
[[gnu::always_inline]] inline float distanceTo(const Solid& solid, Vec3 at) {
    return solid.primitive->distanceTo(solid.toPrimitive.point(at)) * solid.distanceScale;
}

}  // namespace cresset::bake::shape
