// How the distances to two shapes become the distance to what they make together.
#pragma once

#include "bake/shape/part.hpp"

namespace cresset::bake::shape {

/// The lesser of two distances, with the crease between them filled over a width of `blend`.
inline float smoothMin(float a, float b, float blend) {
    const float overlap = blend - std::abs(a - b);
    return overlap > 0 ? std::min(a, b) - overlap * overlap / (4 * blend) : std::min(a, b);
}

/// `next` is the distance to a part, and `soFar` to the parts before it in its group.
[[gnu::always_inline]] inline float blended(float soFar, float next, Role role, float blend) {
    switch (role) {
        case Role::Add: return smoothMin(soFar, next, blend);
        case Role::Cut: return -smoothMin(-soFar, next, blend);
        case Role::Keep: return -smoothMin(-soFar, -next, blend);
        case Role::Paint: break;
    }
    return soFar;
}

/// By how much the part's surface is the one that shows.
inline float leadOf(float soFar, float next, Role role) {
    switch (role) {
        case Role::Add: return soFar - next;
        case Role::Cut: return -next - soFar;
        case Role::Keep: return next - soFar;
        case Role::Paint: break;
    }
    return -next;
}

/// How far a part may be from a point and still change the distance `soFar`.
inline float influenceOf(Role role, float blend, float soFar, float reach) {
    // A blend can draw in a surface that was out of reach, and that surface can have been drawn in too.
    const float relevant = reach + 2 * blend;
    switch (role) {
        case Role::Add: return std::min(soFar + blend, relevant);
        case Role::Cut: return blend - soFar;
        case Role::Keep: return soFar < relevant ? faraway : -faraway;
        case Role::Paint: return soFar < relevant ? blend : -faraway;
    }
    return faraway;
}

}  // namespace cresset::bake::shape
