// Between the colours of files and the linear light that the baker shades in.
#pragma once

#include "bake/vec3.hpp"
#include "base/colour.hpp"

namespace cresset::bake {

inline constexpr float displayGamma = 2.2F;

inline Vec3 linearOf(Rgba colour) {
    const auto channel = [](float byte) { return std::pow(byte / 255, displayGamma); };
    return {channel(colour.r), channel(colour.g), channel(colour.b)};
}

inline Rgba pixelOf(Vec3 linear, float alpha = 1) {
    const auto byte = [](float share) { return static_cast<std::uint8_t>(std::lround(share * 255)); };
    const auto channel = [&](float light) { return byte(std::pow(saturated(light), 1 / displayGamma)); };
    return {channel(linear.x), channel(linear.y), channel(linear.z), byte(saturated(alpha))};
}

}  // namespace cresset::bake
