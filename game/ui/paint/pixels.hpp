// Blending, in premultiplied colour. An opaque frame is the same premultiplied or not.
#pragma once

#include <algorithm>
#include <bit>

#include "base/colour.hpp"
#include "image/pixel_rect.hpp"

namespace cresset::ui {

/// All four channels times `share` / 255, rounded. Two channels fit in each product.
constexpr Rgba scaled(Rgba colour, std::uint32_t share) {
    constexpr std::uint32_t evenBytes = 0x00ff00ffU;
    const auto times = [share](std::uint32_t pair) {
        const std::uint32_t product = (pair & evenBytes) * share + 0x00800080U;
        return ((product + ((product >> 8U) & evenBytes)) >> 8U) & evenBytes;
    };
    const auto bits = std::bit_cast<std::uint32_t>(colour);
    return std::bit_cast<Rgba>(times(bits) | (times(bits >> 8U) << 8U));
}

constexpr Rgba premultiplied(Rgba colour) { return scaled({colour.r, colour.g, colour.b}, colour.a); }

constexpr Rgba over(Rgba front, Rgba behind) {
    return std::bit_cast<Rgba>(std::bit_cast<std::uint32_t>(front) +
                               std::bit_cast<std::uint32_t>(scaled(behind, 255U - front.a)));
}

}  // namespace cresset::ui
