// Moves, stretches and turns a picture, in integers.
#pragma once

#include <cstdint>

#include "image/image.hpp"

namespace cresset {

/// Says where in one picture each pixel of another comes from.
struct Warp {
    static constexpr std::int64_t pixel = std::int64_t{1} << 24U;

    /// One axis of the source, in parts of a `pixel`.
    struct Axis {
        std::int64_t start = 0;  ///< At the top left corner of the result.
        std::int64_t perColumn = 0;
        std::int64_t perRow = 0;

        friend bool operator==(const Axis&, const Axis&) = default;
    };

    Size from;
    Size to;
    Axis x;
    Axis y;
    std::uint8_t opacity = 255;
    bool repeatsEdges = false;  ///< Otherwise what lies outside the source is clear.

    friend bool operator==(const Warp&, const Warp&) = default;
};

/// `image` has the size `warp.from`.
Image warped(const Image& image, const Warp& warp);

}  // namespace cresset
