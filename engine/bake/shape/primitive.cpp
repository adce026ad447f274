#include "bake/shape/primitive.hpp"

#include <numbers>

namespace cresset::bake::shape {

namespace {

constexpr float tiny = 1e-9F;
constexpr float pi = std::numbers::pi_v<float>;

float hypotenuse(float a, float b) { return std::sqrt(a * a + b * b); }

/// Exact for a sphere, and near the surface of any other ball.
float measure(const Ball& ball, Vec3 at) {
    const Vec3 inverse{1 / ball.radii.x, 1 / ball.radii.y, 1 / ball.radii.z};
    const float level = length(at * inverse);
    const float slope = length(at * inverse * inverse);
    return slope < tiny ? -smallestOf(ball.radii) : level * (level - 1) / slope;
}

float measure(const Box& box, Vec3 at) {
    return distanceTo(around({}, box.halfSize - evenly(box.round)), at) - box.round;
}

/// The nearest of the spheres that slide from one end to the other.
float measure(const Capsule& capsule, Vec3 at) {
    const auto& [from, to] = capsule;
    const Vec3 axis = to.at - from.at;
    const Vec3 offset = at - from.at;
    const float span = length(axis);
    const float swell = to.size - from.size;
    if (span <= std::abs(swell) + tiny) return std::min(length(offset) - from.size, length(at - to.at) - to.size);
    const float along = dot(offset, axis) / span;
    const float across = std::sqrt(std::max(dot(offset, offset) - along * along, 0.0F));
    const float lean = swell / std::sqrt(std::max(span * span - swell * swell, tiny));
    const float share = saturated((along + across * lean) / span);
    return length(offset - axis * share) - (from.size + swell * share);
}

float measure(const Ring& ring, Vec3 at) {
    const float fromAxis = hypotenuse(at.x, std::max(std::abs(at.z) - ring.halfStraight, 0.0F));
    return hypotenuse(fromAxis - ring.radius, at.y) - ring.wireRadius;
}

enum class Axis { IsAnEdge, IsInside };

float measure(const Outline& outline, Vec3 at, Axis axis) {
    float nearestSquared = faraway;
    bool inside = false;
    const Vec3* from = &outline.back();
    for (const Vec3& to : outline) {
        const float edgeX = to.x - from->x;
        const float edgeY = to.y - from->y;
        const float x = at.x - from->x;
        const float y = at.y - from->y;
        if (axis == Axis::IsAnEdge || from->x != 0 || to.x != 0) {
            const float squared = edgeX * edgeX + edgeY * edgeY + tiny;
            const float share = std::min(std::max(x * edgeX + y * edgeY, 0.0F), squared) / squared;
            const float gapX = x - edgeX * share;
            const float gapY = y - edgeY * share;
            nearestSquared = std::min(nearestSquared, gapX * gapX + gapY * gapY);
        }
        if ((from->y > at.y) != (to.y > at.y) && x < edgeX * y / edgeY) inside = !inside;
        from = &to;
    }
    return inside ? -std::sqrt(nearestSquared) : std::sqrt(nearestSquared);
}

float measure(const Lathe& lathe, Vec3 at) {
    float fromAxis = hypotenuse(at.x, at.z);
    if (lathe.sides > 0) {
        fromAxis *= std::cos(std::remainder(std::atan2(at.x, at.z), 2 * pi / static_cast<float>(lathe.sides)));
    }
    return measure(lathe.outline, {fromAxis, at.y, 0}, Axis::IsInside) - lathe.round;
}

float measure(const Plate& plate, Vec3 at) {
    const float across = measure(plate.outline, {at.x, at.y, 0}, Axis::IsAnEdge);
    const float through = std::abs(at.z) - plate.halfThickness;
    const float outside = hypotenuse(std::max(across, 0.0F), std::max(through, 0.0F));
    return outside + std::min(std::max(across, through), 0.0F) - plate.round;
}

Bounds enclose(const Outline& outline) {
    Bounds bounds;
    for (const Vec3& corner : outline) bounds = joined(bounds, {corner, corner});
    return bounds;
}

Bounds enclose(const Ball& ball, const Transform& placed) {
    const auto [x, y, z, middle] = placed * scaling(ball.radii);
    const Vec3 squared = x * x + y * y + z * z;
    return around(middle, {std::sqrt(squared.x), std::sqrt(squared.y), std::sqrt(squared.z)});
}

Bounds enclose(const Box& box, const Transform& placed) { return transformed(around({}, box.halfSize), placed); }

Bounds enclose(const Capsule& capsule, const Transform& placed) {
    const auto end = [&](const Knot& knot) { return enclose(Ball{evenly(knot.size)}, placed * moving(knot.at)); };
    return joined(end(capsule.from), end(capsule.to));
}

Bounds enclose(const Ring& ring, const Transform& placed) {
    return transformed(grown(around({}, {ring.radius, 0, ring.radius + ring.halfStraight}), ring.wireRadius), placed);
}

Bounds enclose(const Lathe& lathe, const Transform& placed) {
    const Bounds flat = grown(enclose(lathe.outline), lathe.round);
    const float reach = flat.high.x / (lathe.sides > 0 ? std::cos(pi / static_cast<float>(lathe.sides)) : 1);
    return transformed({{-reach, flat.low.y, -reach}, {reach, flat.high.y, reach}}, placed);
}

Bounds enclose(const Plate& plate, const Transform& placed) {
    const Bounds flat = enclose(plate.outline);
    const Vec3 depth{0, 0, plate.halfThickness};
    return transformed(grown({flat.low - depth, flat.high + depth}, plate.round), placed);
}

}  // namespace

float distanceTo(const Primitive& primitive, Vec3 at) {
    return std::visit([at](const auto& shape) { return measure(shape, at); }, primitive);
}

Bounds boundsOf(const Primitive& primitive, const Transform& placed) {
    return std::visit([&](const auto& shape) { return enclose(shape, placed); }, primitive);
}

float steepnessOf(const Primitive& primitive) {
    const auto* ball = std::get_if<Ball>(&primitive);
    return ball != nullptr ? std::sqrt(largestOf(ball->radii) / smallestOf(ball->radii)) : 1;
}

int effortOf(const Primitive& primitive) {
    if (const auto* lathe = std::get_if<Lathe>(&primitive)) return static_cast<int>(lathe->outline.size());
    if (const auto* plate = std::get_if<Plate>(&primitive)) return static_cast<int>(plate->outline.size());
    return 1;
}

}  // namespace cresset::bake::shape
