// What one pixel is, in integers. The reference painter calls this, and the tuned one matches it to the byte.
#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "base/colour.hpp"

namespace cresset {

/// A place across a picture or a patch of light, from 0 to just under 1.
using Fraction = std::uint32_t;
inline constexpr int fractionBits = 14;

/// A place along one axis of a mip, in 256ths of a texel from the middle of the border's texel.
using TexelPlace = std::uint32_t;

/// Maps fractions onto all or part of one axis of a mip.
struct TexelAxis {
    static constexpr int scaleShift = 10;

    TexelPlace origin = 0;
    std::uint32_t scale = 0;  ///< 16ths of a texel for the whole way.
    std::uint32_t mask = 0;   ///< For a crisp picture, drops the way between two texels.

    /// Over part number `part` of `parts` equal ones.
    static constexpr TexelAxis over(int texels, bool isCrisp, int part = 0, int parts = 1) {
        const auto start = static_cast<TexelPlace>(std::int64_t{texels} * 256 * part / parts);
        return {start + (isCrisp ? 256U : 128U), static_cast<std::uint32_t>(texels * 16 / parts),
                isCrisp ? ~255U : ~0U};
    }

    constexpr TexelPlace at(Fraction fraction) const { return (origin + (fraction * scale >> scaleShift)) & mask; }
};

/// Red, green, blue and alpha.
using Channels = std::array<std::uint32_t, 4>;

/// Light that leaves a colour as it is: as a light node holds it, and as `shade` takes it.
inline constexpr std::uint8_t nodeUnity = 128;
inline constexpr std::uint32_t gainUnity = nodeUnity * 256;

/// Light is worked out at nodes a quarter of a cell apart, and interpolated between them.
inline constexpr int lightSteps = 4;
inline constexpr int lightStepBits = fractionBits - 2;
using LightRow = std::array<Rgba, lightSteps + 1>;
/// Over a flat, rows from north to south, each from west to east. Over a face, from the top and from the left.
using LightPatch = std::array<LightRow, lightSteps + 1>;

constexpr std::uint32_t lightStepOf(Fraction fraction) { return fraction >> lightStepBits; }
constexpr std::uint32_t lightWeightOf(Fraction fraction) { return fraction >> (lightStepBits - 8) & 255U; }

constexpr Channels channelsOf(Rgba colour) { return {colour.r, colour.g, colour.b, colour.a}; }

/// `weight` is in 256ths, and so is the result.
constexpr Channels blend(Rgba from, Rgba to, std::uint32_t weight) {
    Channels mixed{};
    for (std::size_t c = 0; c < mixed.size(); ++c) {
        mixed[c] = channelsOf(from)[c] * (256 - weight) + channelsOf(to)[c] * weight;
    }
    return mixed;
}

/// The second half of a bilinear filter, for two results of the first.
constexpr Channels blend(const Channels& from, const Channels& to, std::uint32_t weight) {
    Channels mixed{};
    for (std::size_t c = 0; c < mixed.size(); ++c)
        mixed[c] = from[c] - (from[c] * weight >> 8U) + (to[c] * weight >> 8U);
    return mixed;
}

/// The colour at `x`, `y` in the mip that starts at `offset`, in 256ths.
constexpr Channels filter(std::span<const Rgba> texels, std::int32_t offset, int stride, TexelPlace x, TexelPlace y) {
    const std::size_t upper = offset + std::size_t{y >> 8U} * stride + (x >> 8U);
    const std::size_t lower = upper + stride;
    return blend(blend(texels[upper], texels[upper + 1], x & 255U), blend(texels[lower], texels[lower + 1], x & 255U),
                 y & 255U);
}

/// What is added to a pixel before it is rounded down, in 128ths: an ordered dither, or plain rounding.
constexpr std::uint32_t roundingAt(int x, int y, bool isDithered) {
    if (!isDithered) return 64;
    std::uint32_t rank = 0;
    for (int bit = 0; bit < 3; ++bit) rank = rank << 2U | ((x ^ y) >> bit & 1) << 1 | (y >> bit & 1);
    return 2 * rank + 1;
}
inline constexpr int ditherPeriod = 8;

/// A filtered, premultiplied colour, lit by `gain` and laid over `behind`.
constexpr Rgba shade(const Channels& colour, const Channels& gain, std::uint32_t rounding, Rgba behind) {
    const auto lit = [&](std::size_t c) { return ((colour[c] * gain[c] >> 16U) + rounding) >> 7U; };
    const std::uint32_t alpha = lit(3);
    const std::uint32_t showing = 256 - alpha - (alpha >> 7U);
    const auto over = [&](std::size_t c) {
        return static_cast<std::uint8_t>(std::min(lit(c) + (channelsOf(behind)[c] * showing >> 8U), 255U));
    };
    return {over(0), over(1), over(2)};
}

/// With this greyness, a pixel whose brightest channel is up to 61 has no colour left, and one from 147 keeps it all.
inline constexpr std::uint32_t fullGreyness = 440;
inline constexpr std::uint32_t greynessPerLevel = 3;

/// Takes the colour out of a dim pixel, as eyes do in the dark.
constexpr Rgba greyed(Rgba pixel, std::uint32_t greyness) {
    const std::uint32_t kept = std::max({pixel.r, pixel.g, pixel.b}) * greynessPerLevel;
    const auto grey = static_cast<std::uint8_t>((pixel.r + 2 * pixel.g + pixel.b) / 4);
    const Channels mixed = blend(pixel, Rgba{grey, grey, grey}, std::min(greyness - std::min(kept, greyness), 256U));
    const auto level = [&](std::size_t c) { return static_cast<std::uint8_t>(mixed[c] >> 8U); };
    return {level(0), level(1), level(2)};
}

}  // namespace cresset
