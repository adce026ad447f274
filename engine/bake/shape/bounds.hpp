// Upright boxes around shapes, which let most of a model be skipped at any one point.
#pragma once

#include "bake/shape/transform.hpp"

namespace cresset::bake::shape {

/// Further than anything in a model, yet small enough to do sums with.
inline constexpr float faraway = 1e7F;

constexpr Vec3 evenly(float value) { return {value, value, value}; }
constexpr Vec3 least(Vec3 a, Vec3 b) { return {std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)}; }
constexpr Vec3 most(Vec3 a, Vec3 b) { return {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)}; }
constexpr Vec3 magnitudes(Vec3 a) { return most(a, -a); }
constexpr float largestOf(Vec3 a) { return std::max(a.x, std::max(a.y, a.z)); }
constexpr float smallestOf(Vec3 a) { return -largestOf(-a); }

/// Empty unless told otherwise.
struct Bounds {
    Vec3 low = evenly(faraway);
    Vec3 high = evenly(-faraway);

    constexpr bool isEmpty() const { return largestOf(low - high) > 0; }
};

constexpr Bounds around(Vec3 middle, Vec3 reach) { return {middle - reach, middle + reach}; }
constexpr Bounds joined(const Bounds& a, const Bounds& b) { return {least(a.low, b.low), most(a.high, b.high)}; }
constexpr Bounds shared(const Bounds& a, const Bounds& b) { return {most(a.low, b.low), least(a.high, b.high)}; }
constexpr Bounds grown(const Bounds& a, float by) { return {a.low - evenly(by), a.high + evenly(by)}; }

constexpr Bounds transformed(const Bounds& bounds, const Transform& by) {
    if (bounds.isEmpty()) return {};
    const Transform spread{magnitudes(by.x), magnitudes(by.y), magnitudes(by.z)};
    return around(by.point((bounds.low + bounds.high) / 2), spread.direction((bounds.high - bounds.low) / 2));
}

/// Negative inside.
[[gnu::always_inline]] inline float distanceTo(const Bounds& bounds, Vec3 at) {
    const Vec3 beyond = most(bounds.low - at, at - bounds.high);
    // (a + |a|) / 2 is max(a, 0) with no branch to mispredict, in the baker's hottest function.
    const Vec3 outside = beyond + Vec3{std::abs(beyond.x), std::abs(beyond.y), std::abs(beyond.z)};
    const float furthest = largestOf(beyond);
    return furthest > 0 ? length(outside) / 2 : furthest;
}

}  // namespace cresset::bake::shape
