#include "view/columns.hpp"

namespace cresset {
namespace {

Rgba nodeBetween(Rgba from, Rgba to, Fraction place) {
    const Channels mixed = blend(from, to, lightWeightOf(place));
    const auto level = [&](std::size_t c) { return static_cast<std::uint8_t>((mixed[c] + 128) >> 8U); };
    return {level(0), level(1), level(2), nodeUnity};
}

}  // namespace

Column stretched(const Mip& mip, Subpixels top, Subpixels bottom, bool isCrisp) {
    const std::int64_t height = std::max<Subpixels>(bottom - top, Fixed::one / 8);
    const std::int64_t step = (std::int64_t{Fixed::one} << steppedBits) / height;
    return {.start = static_cast<std::uint32_t>(floorDivide((Fixed::one / 2 - top) * (1 << steppedBits), height)),
            .step = static_cast<std::uint32_t>(step),
            .offset = mip.offset,
            .stride = mip.stride(),
            .down = TexelAxis::over(mip.size.height, isCrisp && height >= subpixels(mip.size.height))};
}

void aim(Column& column, TexelPlace across, const Mip& mip, const Textures& textures) {
    const auto left = static_cast<int>(across >> 8U);
    column.across = across;
    column.shown = joined(textures.columnExtent(mip, left), textures.columnExtent(mip, left + 1));
}

std::int64_t pixelsAlong(const Camera& camera, Ray ray, Direction side, Fixed depth) {
    return (camera.project(1_fx, depth) >> Fixed::fractionBits) * ray.along(side) >> Ray::fractionBits;
}

Rgba lightOn(const LightRow& row, Fraction along) {
    return nodeBetween(row[lightStepOf(along)], row[lightStepOf(along) + 1], along);
}

LightRow lightDown(const LightPatch& patch, Fraction across) {
    LightRow column;
    for (std::size_t y = 0; y < column.size(); ++y) column[y] = lightOn(patch[y], across);
    return column;
}

void takeIn(PixelRect& area, const Column& column) {
    if (column.top >= column.bottom) return;
    area.top = std::min(area.top, column.top);
    area.bottom = std::max(area.bottom, column.bottom);
}

}  // namespace cresset
