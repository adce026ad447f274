#include "bake/noise.hpp"

namespace cresset::bake {

namespace {

/// Its first and second derivatives are 0 at both ends, so that lit bumps show no lattice.
float fade(float t) { return t * t * t * (t * (t * 6 - 15) + 10); }

constexpr std::uint32_t strideX = 0x8da6b343U;
constexpr std::uint32_t strideY = 0xd8163841U;
constexpr std::uint32_t strideZ = 0xcb1ab31fU;
constexpr std::uint32_t strideOfSeed = 0x9e3779b9U;
constexpr float valueCount = 1U << 24U;

/// Of one number or four. Below `valueCount`.
template <class Word>
Word scrambled(Word bits) {
    bits = (bits ^ (bits >> 16U)) * 0x7feb352dU;
    bits = (bits ^ (bits >> 15U)) * 0x846ca68bU;
    return (bits ^ (bits >> 16U)) >> 8U;
}

std::uint32_t strided(int index, std::uint32_t stride) { return static_cast<std::uint32_t>(index) * stride; }

}  // namespace

float latticeValue(int x, int y, int z, std::uint32_t seed) {
    const std::uint32_t bits = strided(x, strideX) + strided(y, strideY) + strided(z, strideZ) + seed * strideOfSeed;
    return static_cast<float>(scrambled(bits)) / valueCount;
}

Floats latticeSquare(int x, int y, int nextY, int z, std::uint32_t seed) {
    const std::uint32_t shared = strided(x, strideX) + strided(z, strideZ) + seed * strideOfSeed;
    const std::uint32_t first = strided(y, strideY);
    const std::uint32_t second = strided(nextY, strideY);
    const Bits bits = scrambled(Bits{first, second, first + strideZ, second + strideZ} + shared);
    return __builtin_convertvector(__builtin_convertvector(bits, Ints), Floats) / valueCount;
}

float noise(Vec3 at, std::uint32_t seed, Period period) {
    const Vec3 corner{std::floor(at.x), std::floor(at.y), std::floor(at.z)};
    const Vec3 share{fade(at.x - corner.x), fade(at.y - corner.y), fade(at.z - corner.z)};
    const int left = wrapped(static_cast<int>(corner.x), period.x);
    const int right = wrapped(left + 1, period.x);
    const int top = wrapped(static_cast<int>(corner.y), period.y);
    const int bottom = wrapped(top + 1, period.y);
    const int near = static_cast<int>(corner.z);
    const Floats rows =
        between(latticeSquare(left, top, bottom, near, seed), latticeSquare(right, top, bottom, near, seed), share.x);
    return between(between(rows[0], rows[1], share.y), between(rows[2], rows[3], share.y), share.z);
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
