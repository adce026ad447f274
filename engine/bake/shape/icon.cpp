#include "bake/shape/icon.hpp"

#include "bake/colour.hpp"

namespace cresset::bake::shape {

namespace {

/// Of the icon's side, what the model spans.
constexpr float filledShare = 0.94F;

/// Tighter than the solid's bounds, which turns, blends and cuts leave loose.
Bounds outlineBoundsOf(const Solid& solid) {
    constexpr int side = 96;
    const Camera camera = squareOn(solid.bounds, side);
    Tracer tracer(solid, camera, BakeQuality::Final);
    Bounds seen;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const float column = static_cast<float>(x) + 0.5F;
            const float row = static_cast<float>(y) + 0.5F;
            const Vec3 at = camera.pointAt(column, row);
            if (distanceTo(seen, at) < 0 || !tracer.hits(column, row)) continue;
            seen = joined(seen, around(at, evenly(0.5F / camera.pixelsPerUnit)));
        }
    }
    return seen;
}

}  // namespace

Camera squareOn(const Bounds& seen, int side, float share) {
    const Vec3 span = seen.high - seen.low;
    const float pixelsPerUnit = static_cast<float>(side) * share / std::max({span.x, span.y, 0.01F});
    const Vec3 offCentre{0, static_cast<float>(side % 2) / 2 / pixelsPerUnit, 0};
    return {.toModel = moving((seen.low + seen.high) / 2 + offCentre),
            .pixelsPerUnit = pixelsPerUnit,
            .size = {side, side},
            .originRow = side / 2,
            .bottomRow = side};
}

std::optional<Camera> iconCameraOn(const Solid& solid, int side) {
    const Bounds seen = solid.bounds.isEmpty() ? Bounds{} : outlineBoundsOf(solid);
    return seen.isEmpty() ? std::nullopt : std::optional(squareOn(seen, side, filledShare));
}

Rgba iconPixelOf(const Sample& sample) {
    if (sample.cover == 0) return {0, 0, 0, 0};
    constexpr float gain = 1.5F;  // In the shadows. It falls to 1 at white.
    const auto lifted = [](float light) { return light * gain / (1 + (gain - 1) * light); };
    const Vec3 light = (sample.colour + sample.glow / 3) / sample.cover;
    return pixelOf({lifted(light.x), lifted(light.y), lifted(light.z)}, sample.cover);
}

Image iconOf(const Exposure& exposure) {
    Image image({exposure.width(), exposure.height()});
    exposure.forEachCell([&](Cell pixel) { image.at(pixel.x, pixel.y) = iconPixelOf(exposure[pixel]); });
    return image;
}

}  // namespace cresset::bake::shape
