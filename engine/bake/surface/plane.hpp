// Points, boxes and placements on a flat picture. x runs right and y down.
#pragma once

#include <numbers>

#include "bake/vec3.hpp"

namespace cresset::bake::surface {

inline constexpr float fullTurn = 2 * std::numbers::pi_v<float>;
inline constexpr float degree = fullTurn / 360;

struct Vec2 {
    float x = 0;
    float y = 0;

    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, Vec2 b) { return {a.x * b.x, a.y * b.y}; }
    friend constexpr Vec2 operator/(Vec2 a, Vec2 b) { return {a.x / b.x, a.y / b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, float b) { return {a.x * b, a.y * b}; }
    friend constexpr Vec2 operator/(Vec2 a, float b) { return {a.x / b, a.y / b}; }
};

// These overload the ones for Vec3, which they would otherwise hide.
using bake::dot;
using bake::length;
using bake::normalized;

constexpr float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
inline float length(Vec2 a) { return std::sqrt(dot(a, a)); }
inline Vec2 normalized(Vec2 a) { return a / std::max(length(a), 1e-12F); }
constexpr Vec2 turnedClockwise(Vec2 a) { return {-a.y, a.x}; }
/// `angle` is in radians, clockwise from the right.
inline Vec2 heading(float angle) { return {std::cos(angle), std::sin(angle)}; }

struct Box {
    Vec2 low;
    Vec2 high;

    constexpr Vec2 size() const { return high - low; }
    constexpr Vec2 middle() const { return (low + high) / 2; }
    constexpr Box grown(float margin) const { return {low - Vec2{margin, margin}, high + Vec2{margin, margin}}; }
    constexpr bool contains(Vec2 at) const {
        return at.x >= low.x && at.x <= high.x && at.y >= low.y && at.y <= high.y;
    }
};

/// Its size is negative if the two don't meet.
constexpr Box overlap(Box a, Box b) {
    return {{std::max(a.low.x, b.low.x), std::max(a.low.y, b.low.y)},
            {std::min(a.high.x, b.high.x), std::min(a.high.y, b.high.y)}};
}

/// `points` is not empty.
template <class Points>
constexpr Box boxAround(const Points& points) {
    Box box{points[0], points[0]};
    for (const Vec2 point : points) {
        box = {{std::min(box.low.x, point.x), std::min(box.low.y, point.y)},
               {std::max(box.high.x, point.x), std::max(box.high.y, point.y)}};
    }
    return box;
}

/// Where something that is drawn in coordinates of its own ends up: moved, turned, mirrored, scaled and lifted.
struct Placement {
    Vec2 origin;
    Vec2 right{1, 0};  ///< Where its x axis points; of length 1.
    Vec2 down{0, 1};
    float scale = 1;
    float lift = 0;

    constexpr Vec2 turned(Vec2 own) const { return right * own.x + down * own.y; }
    constexpr Vec2 placed(Vec2 own) const { return origin + turned(own) * scale; }
    constexpr Vec2 own(Vec2 at) const { return Vec2{dot(at - origin, right), dot(at - origin, down)} / scale; }

    /// Of something that stands at `inner` within what this places.
    constexpr Placement placed(const Placement& inner) const {
        return {placed(inner.origin), turned(inner.right), turned(inner.down), scale * inner.scale,
                lift + inner.lift * scale};
    }
};

}  // namespace cresset::bake::surface
