// A colour as image files and the screen hold it.
#pragma once

#include <cstdint>

namespace cresset {

/// sRGB, with straight alpha.
struct Rgba {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    friend constexpr bool operator==(Rgba, Rgba) = default;
};

}  // namespace cresset
