#include "bake/shape/camera.hpp"

namespace cresset::bake::shape {

namespace {

/// Degrees about y. From the side, the model's front (+z) is on the right.
constexpr std::array<float, 3> yawOfView{0, -90, 180};

int evenAbove(float pixels) { return 2 * static_cast<int>(std::ceil(std::clamp(pixels, 0.0F, faraway) / 2)); }

}  // namespace

Camera cameraOn(const Bounds& bounds, View view, const Lens& lens, int margin) {
    const Transform toModel = turning({-lens.pitch, yawOfView[static_cast<std::size_t>(view)], 0});
    const Transform toPixels = scaling(evenly(lens.pixelsPerUnit())) * inverseOf(toModel);
    const Bounds seen = grown(transformed(bounds, toPixels), static_cast<float>(margin));
    const int feet = lens.feet * lens.density;
    const int above = evenAbove(seen.high.y + static_cast<float>(feet));
    const int below = evenAbove(-seen.low.y - static_cast<float>(feet + margin));
    return {.toModel = toModel,
            .pixelsPerUnit = lens.pixelsPerUnit(),
            .size = {2 * evenAbove(std::max(-seen.low.x, seen.high.x)), above + below},
            .originRow = above - feet,
            .bottomRow = above};
}

}  // namespace cresset::bake::shape
