#include "bake/shape/transform.hpp"

#include <numbers>

namespace cresset::bake::shape {

namespace {

Transform transposed(const Transform& t) {
    return {{t.x.x, t.y.x, t.z.x}, {t.x.y, t.y.y, t.z.y}, {t.x.z, t.y.z, t.z.z}};
}

/// Gershgorin's bound on the greatest singular value, which is exact when the axes are at right angles.
float stretchBound(const Transform& t) {
    const auto row = [&](Vec3 axis) {
        return std::abs(dot(axis, t.x)) + std::abs(dot(axis, t.y)) + std::abs(dot(axis, t.z));
    };
    return std::sqrt(std::max({row(t.x), row(t.y), row(t.z)}));
}

}  // namespace

Transform turning(Vec3 degrees) {
    const Vec3 angle = degrees * (std::numbers::pi_v<float> / 180);
    const Vec3 sin{std::sin(angle.x), std::sin(angle.y), std::sin(angle.z)};
    const Vec3 cos{std::cos(angle.x), std::cos(angle.y), std::cos(angle.z)};
    const Transform pitch{.y = {0, cos.x, sin.x}, .z = {0, -sin.x, cos.x}};
    const Transform yaw{.x = {cos.y, 0, -sin.y}, .z = {sin.y, 0, cos.y}};
    const Transform roll{.x = {cos.z, sin.z, 0}, .y = {-sin.z, cos.z, 0}};
    return yaw * pitch * roll;
}

Transform inverseOf(const Transform& transform) {
    const auto& [x, y, z, origin] = transform;
    const float volume = dot(x, cross(y, z));
    return transposed({cross(y, z) / volume, cross(z, x) / volume, cross(x, y) / volume}) * moving(-origin);
}

float greatestStretch(const Transform& transform) {
    return std::min(stretchBound(transform), stretchBound(transposed(transform)));
}

}  // namespace cresset::bake::shape
