#include "view/lens.hpp"

namespace cresset {

Lens classicLens() {
    return {.kind = LensKind::Classic,
            .size = classicSize,
            .focalLength = 250,
            .horizon = 41,
            .eyeBack = 1_fx,
            .eyeHeight = 0.488_fx,
            .nearest = 0.5_fx,
            .farthest = 4.5_fx,
            .nearestProp = 1_fx,
            .nearestMonster = 1.5_fx,
            .cellsAside = 2};
}

Lens defaultLens(Size size) {
    // The wall ahead fits the frame whole, and however wide the frame is, it spans at most 116 degrees.
    const int fitting = std::min(size.height * 110 / 100, size.width * 78 / 100);
    return {.kind = LensKind::Default,
            .size = size,
            .focalLength = std::max({fitting, size.width * 10 / 32, 1}),
            .horizon = size.height * 42 / 100,
            .eyeBack = 0.4_fx,
            .eyeHeight = 0.44_fx,
            .nearest = 0_fx,
            .farthest = Fixed::whole(sightRadius + 1),
            .nearestProp = 0.3_fx,
            .nearestMonster = 0.3_fx,
            .cellsAside = sceneSide};
}

Camera::Camera(const Lens& with, const Viewer& viewer)
    : lens(with),
      facing(nearestDirection(viewer.heading)),
      forward(unitTo(viewer.heading)),
      right{-forward.y, forward.x},
      eye(viewer.at - forward * lens.eyeBack),
      height(lens.eyeHeight + viewer.bob) {}

Ray Camera::rayAside(Subpixels aside) const {
    constexpr std::int64_t finer = 1 << (Ray::fractionBits - Fixed::fractionBits);
    // Division rounds towards zero, so a turned scene has the same rays, turned.
    const auto component = [&](Fixed ahead, Fixed across) {
        return ahead.raw * finer + across.raw * finer * aside / subpixels(lens.focalLength);
    };
    return {component(forward.x, right.x), component(forward.y, right.y)};
}

}  // namespace cresset
