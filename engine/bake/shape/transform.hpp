// Moves, turns and stretches of space.
#pragma once

#include "bake/vec3.hpp"

namespace cresset::bake::shape {

/// Where the three axes and the origin end up.
struct Transform {
    Vec3 x{1, 0, 0};
    Vec3 y{0, 1, 0};
    Vec3 z{0, 0, 1};
    Vec3 origin;

    [[gnu::always_inline]] constexpr Vec3 direction(Vec3 of) const { return x * of.x + y * of.y + z * of.z; }
    [[gnu::always_inline]] constexpr Vec3 point(Vec3 of) const { return direction(of) + origin; }

    /// `inner` happens first.
    friend constexpr Transform operator*(const Transform& outer, const Transform& inner) {
        return {outer.direction(inner.x), outer.direction(inner.y), outer.direction(inner.z),
                outer.point(inner.origin)};
    }
};

constexpr Transform moving(Vec3 by) { return {.origin = by}; }
constexpr Transform scaling(Vec3 by) { return {{by.x, 0, 0}, {0, by.y, 0}, {0, 0, by.z}}; }

/// About z, then x, then y: roll, pitch, yaw. Each is anticlockwise when the axis points at the viewer.
Transform turning(Vec3 degrees);

Transform inverseOf(const Transform& transform);

/// How long each axis becomes.
inline Vec3 axisLengths(const Transform& transform) {
    return {length(transform.x), length(transform.y), length(transform.z)};
}

/// No length is multiplied by more than this.
float greatestStretch(const Transform& transform);

}  // namespace cresset::bake::shape
