// The colours of the game's screens.
#pragma once

#include <algorithm>

#include "base/colour.hpp"

namespace cresset::ui {

namespace ink {
inline constexpr Rgba parchment{236, 224, 198};  ///< Text.
inline constexpr Rgba muted{176, 164, 142};      ///< Lesser text.
inline constexpr Rgba dim{122, 113, 100};        ///< What can't be chosen.
inline constexpr Rgba brass{170, 132, 74};
inline constexpr Rgba gold{244, 212, 140};
inline constexpr Rgba ember{255, 168, 72};  ///< What has the focus, and keys.
inline constexpr Rgba blood{240, 72, 56};
inline constexpr Rgba moss{140, 196, 96};
inline constexpr Rgba azure{104, 160, 240};
inline constexpr Rgba sepia{58, 38, 22};  ///< Text on a parchment panel.
inline constexpr Rgba soot{12, 10, 9};
inline constexpr Rgba white{255, 255, 255};
inline constexpr Rgba clear{0, 0, 0, 0};
}  // namespace ink

constexpr Rgba faded(Rgba colour, float opacity) {
    colour.a = static_cast<std::uint8_t>(static_cast<float>(colour.a) * std::clamp(opacity, 0.0F, 1.0F));
    return colour;
}

/// `share` of the way from one to the other.
constexpr Rgba mixed(Rgba from, Rgba to, float share) {
    const float part = std::clamp(share, 0.0F, 1.0F);
    const auto channel = [part](float a, float b) { return static_cast<std::uint8_t>(a + (b - a) * part); };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

/// Darker below 1, and brighter above.
constexpr Rgba lit(Rgba colour, float light) {
    const auto channel = [light](float value) {
        return static_cast<std::uint8_t>(std::clamp(value * light, 0.0F, 255.0F));
    };
    return {channel(colour.r), channel(colour.g), channel(colour.b), colour.a};
}

}  // namespace cresset::ui
