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

/// Of `count` pixels along `axis`, some that include all those that read a texel in `upper` or `lower`.
constexpr Extent pixelsReading(const BlitAxis& axis, int count, Extent upper, Extent lower) {
    if (upper.begin >= upper.end) upper = lower;
    if (lower.begin >= lower.end) lower = upper;
    if (upper.begin >= upper.end) return {};
    if (axis.step == 0) return {0, count};
    const auto pixelAt = [&](int texel) { return (texel * Fixed::one - axis.start) / axis.step; };
    const int first = pixelAt(std::min(upper.begin, lower.begin) - 1);
    const int last = pixelAt(std::max(upper.end, lower.end));
    return {std::max(std::min(first, last), 0), std::min(std::max(first, last) + 1, count)};
}

}  // namespace cresset
