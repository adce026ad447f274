// Points, directions and linear colours for the baker.
#pragma once

#include <algorithm>
#include <cmath>

namespace cresset::bake {

struct Vec3 {
    float x = 0;
    float y = 0;
    float z = 0;

    friend constexpr Vec3 operator-(Vec3 a) { return {-a.x, -a.y, -a.z}; }
    friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vec3 operator*(Vec3 a, Vec3 b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
    friend constexpr Vec3 operator*(Vec3 a, float b) { return {a.x * b, a.y * b, a.z * b}; }
    friend constexpr Vec3 operator/(Vec3 a, float b) { return {a.x / b, a.y / b, a.z / b}; }
};

constexpr float dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec3 cross(Vec3 a, Vec3 b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
inline float length(Vec3 a) { return std::sqrt(dot(a, a)); }
inline Vec3 normalized(Vec3 a) { return a / std::max(length(a), 1e-12F); }

constexpr float saturated(float value) { return std::clamp(value, 0.0F, 1.0F); }

/// `from` at 0 and `to` at 1.
template <class T>
constexpr T between(T from, T to, float share) {
    return from + (to - from) * share;
}

/// 0 at `low` and 1 at `high`, starting and stopping gently.
constexpr float ramp(float low, float high, float value) {
    const float t = saturated((value - low) / (high - low));
    return t * t * (3 - 2 * t);
}

}  // namespace cresset::bake
