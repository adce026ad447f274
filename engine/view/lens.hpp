// The numbers that make a scene into the classic picture or the default one, and the pinhole camera that they give.
#pragma once

#include <algorithm>

#include "image/image.hpp"
#include "view/scene.hpp"

namespace cresset {

enum class LensKind : std::uint8_t { Default, Classic };
inline constexpr std::array<std::string_view, 2> lensNames{"default", "classic"};
inline constexpr Size classicSize{224, 136};
inline constexpr Size defaultSize{960, 540};

/// Lengths are in cells. Depth is the distance from the eye along the view's axis.
struct Lens {
    LensKind kind = LensKind::Default;
    Size size;
    int focalLength = 1;  ///< Pixels.
    int horizon = 0;      ///< The first row of the floor.
    Fixed eyeBack;        ///< From the middle of the party.
    Fixed eyeHeight;
    Fixed nearest;  ///< The depths between which walls and floors are drawn.
    Fixed farthest;
    Fixed nearestProp;  ///< For items too.
    Fixed nearestMonster;
    int cellsAside = 0;

    bool isClassic() const { return kind == LensKind::Classic; }
};

Lens classicLens();
Lens defaultLens(Size size);

/// The direction from the eye through one column of pixels, per cell of depth.
struct Ray {
    static constexpr int fractionBits = 24;

    std::int64_t x = 0;
    std::int64_t y = 0;

    std::int64_t along(Direction direction) const { return x * stepTo(direction).x + y * stepTo(direction).y; }
};

/// A length or a place on the frame, in 65536ths of a pixel. Near things are too big for `Fixed`.
using Subpixels = std::int64_t;
constexpr Subpixels subpixels(int pixels) { return std::int64_t{pixels} * Fixed::one; }
/// Halves go up.
constexpr int roundedPixels(Subpixels value) {
    constexpr std::int64_t farOff = 1 << 28;
    return static_cast<int>(std::clamp(floorDivide(value + Fixed::one / 2, Fixed::one), -farOff, farOff));
}

/// A lens put where the viewer is.
struct Camera {
    Camera() = default;
    Camera(const Lens& with, const Viewer& viewer);

    Lens lens;
    Direction facing = Direction::North;  ///< The nearest to the heading.
    Point forward;
    Point right;
    Point eye;
    Fixed height;

    Fixed depthOf(Point point) const { return dot(point - eye, forward); }
    Subpixels project(Fixed length, Fixed depth) const {
        return floorDivide(subpixels(lens.focalLength) * length.raw, depth.raw);
    }
    Subpixels xOf(Point point) const {
        return subpixels(lens.size.width) / 2 + project(dot(point - eye, right), depthOf(point));
    }
    Subpixels yOf(Fixed aboveFloor, Fixed depth) const {
        return subpixels(lens.horizon) + project(height - aboveFloor, depth);
    }
    /// Through the place that lies `aside` to the right of the frame's middle.
    Ray rayAside(Subpixels aside) const;
    Ray rayThrough(int column) const { return rayAside(subpixels(2 * column + 1 - lens.size.width) / 2); }
};

}  // namespace cresset
