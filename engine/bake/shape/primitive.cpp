#include "bake/shape/primitive.hpp"

#include <numbers>

namespace cresset::bake::shape {

namespace {

constexpr float pi = std::numbers::pi_v<float>;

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

Bounds boundsOf(const Primitive& primitive, const Transform& placed) {
    return std::visit([&](const auto& shape) { return enclose(shape, placed); }, primitive);
}

}  // namespace cresset::bake::shape
