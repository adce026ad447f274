// Where along a row of pixels the tuned painter can do the same thing for a while, or nothing at all.
#pragma once

#include "view/draw_list.hpp"

namespace cresset {

/// How many pixels from `x` on lie between the same lines, when lines are 2^`bits` stepped units apart.
constexpr std::uint32_t pixelsBetweenLines(const FlatAxis& axis, int x, int bits) {
    if (axis.step == 0) return imageSideLimit;
    const std::uint32_t last = (1U << bits) - 1;
    const std::uint32_t past = static_cast<std::uint32_t>(axis.at(x)) & last;
    return (axis.step > 0 ? (last - past) / axis.step : past / -axis.step) + 1;
}

/// Where the row next crosses such a line either way, or `end` if that comes first.
constexpr int nextLine(const FlatRow& row, int x, int end, int bits) {
    const std::uint32_t pixels = std::min(pixelsBetweenLines(row.x, x, bits), pixelsBetweenLines(row.y, x, bits));
    return std::min(x + static_cast<int>(pixels), end);
}

/// A row of pixels on its way along one axis of a flat's mip, within one cell.
struct TexelWalk {
    FlatAxis place;
    TexelAxis axis;

    constexpr int texelAt(int x) const { return static_cast<int>(axis.at(fractionOf(place.at(x))) >> 8U); }
    constexpr int leastIn(Extent run) const { return texelAt(place.step >= 0 ? run.begin : run.end - 1); }
    constexpr int mostIn(Extent run) const { return texelAt(place.step >= 0 ? run.end - 1 : run.begin); }

    /// Of that many neighbouring pixels, no two are more texels apart than this.
    constexpr int spreadOver(int pixels) const {
        const std::int64_t way = std::int64_t{std::max(place.step, -place.step)} * (pixels - 1);
        const std::int64_t fraction = (way >> (steppedBits - fractionBits)) + 1;
        return static_cast<int>(fraction * axis.scale >> (TexelAxis::scaleShift + 8)) + 1;
    }
};

/// Of `count` pixels along `axis`, some that include all those that read one of `texels`.
constexpr Extent pixelsReading(const BlitAxis& axis, int count, Extent texels) {
    if (texels.isEmpty()) return {};
    if (axis.step == 0) return {0, count};
    const auto pixelAt = [&](int texel) { return (texel * Fixed::one - axis.start) / axis.step; };
    const int first = pixelAt(texels.begin - 1);
    const int last = pixelAt(texels.end);
    return {std::max(std::min(first, last), 0), std::min(std::max(first, last) + 1, count)};
}

}  // namespace cresset
