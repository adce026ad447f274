#include "bake/noise.hpp"

namespace cresset::bake {

namespace {

int wrapped(int index, int period) { return period == 0 ? index : (index % period + period) % period; }

/// Its first and second derivatives are 0 at both ends, so that lit bumps show no lattice.
float fade(float t) { return t * t * t * (t * (t * 6 - 15) + 10); }

}  // namespace

float latticeValue(int x, int y, int z, std::uint32_t seed) {
    std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x8da6b343U + static_cast<std::uint32_t>(y) * 0xd8163841U +
                         static_cast<std::uint32_t>(z) * 0xcb1ab31fU + seed * 0x9e3779b9U;
    bits = (bits ^ (bits >> 16U)) * 0x7feb352dU;
    bits = (bits ^ (bits >> 15U)) * 0x846ca68bU;
    return static_cast<float>((bits ^ (bits >> 16U)) >> 8U) / (1U << 24U);
}

float noise(Vec3 at, std::uint32_t seed, Period period) {
    const Vec3 corner{std::floor(at.x), std::floor(at.y), std::floor(at.z)};
    const Vec3 share{fade(at.x - corner.x), fade(at.y - corner.y), fade(at.z - corner.z)};
    const int left = wrapped(static_cast<int>(corner.x), period.x);
    const int right = wrapped(left + 1, period.x);
    const int top = wrapped(static_cast<int>(corner.y), period.y);
    const int bottom = wrapped(top + 1, period.y);
    const auto layer = [&](int z) {
        const auto row = [&](int y) {
            return between(latticeValue(left, y, z, seed), latticeValue(right, y, z, seed), share.x);
        };
        return between(row(top), row(bottom), share.y);
    };
    const int near = static_cast<int>(corner.z);
    return share.z == 0 ? layer(near) : between(layer(near), layer(near + 1), share.z);
}

float fractalNoise(Vec3 at, int octaves, std::uint32_t seed, Period period) {
    float sum = 0;
    float strengths = 0;
    float strength = 1;
    for (int octave = 0; octave < octaves; ++octave) {
        sum += strength * noise(at, seed + octave, period);
        strengths += strength;
        strength /= 2;
        at = at * 2;
        period = {period.x * 2, period.y * 2};
    }
    return sum / strengths;
}

}  // namespace cresset::bake
