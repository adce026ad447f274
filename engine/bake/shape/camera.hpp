// Where a model is seen from, and which rectangle of the view becomes pixels.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "bake/shape/bounds.hpp"
#include "image/image.hpp"

namespace cresset::bake::shape {

enum class View : std::uint8_t { Front, Side, Back };

inline constexpr std::array<std::string_view, 3> viewNames{"front", "side", "back"};

inline constexpr float classicPixelsPerUnit = 1.43F;

/// Orthographic.
struct Lens {
    float pitch = 14;    ///< Degrees down.
    int density = 6;     ///< Image pixels to a classic pixel.
    int feet = 9;        ///< Classic pixels from the bottom edge up to the origin.
    int colourStep = 1;  ///< A sprite's red, green and blue are multiples of it.

    float pixelsPerUnit() const { return classicPixelsPerUnit * static_cast<float>(density); }
};

struct Camera {
    Transform toModel;  ///< From the view, whose x is right, y up and z towards the viewer.
    float pixelsPerUnit = 1;
    Size size;          ///< Even both ways for a sprite. The origin is midway across.
    int originRow = 0;  ///< The origin is on the top edge of this row.
    int bottomRow = 0;  ///< The sprite ends above this row. Rows from here on show what `feet` cuts off.

    /// Where a place in the picture lies on the plane through the origin.
    Vec3 pointAt(float column, float row) const {
        const Vec3 inPixels{column - static_cast<float>(size.width) / 2, static_cast<float>(originRow) - row, 0};
        return toModel.point(inPixels / pixelsPerUnit);
    }
};

/// Takes in all of `bounds`, with `margin` pixels to spare.
Camera cameraOn(const Bounds& bounds, View view, const Lens& lens, int margin);

}  // namespace cresset::bake::shape
