#include "view/flats.hpp"

#include <cstdlib>

#include "content/level.hpp"

namespace cresset {
namespace {

constexpr int classicPixelsPerCell = 143;
constexpr std::int64_t steppedOne = std::int64_t{1} << steppedBits;

/// `depth` and `depthPerRow` are stepped values; the others are this axis's part of the camera's vectors.
FlatAxis axisOf(const Lens& lens, std::int64_t depth, std::int64_t depthPerRow, Fixed eye, Fixed forward, Fixed right) {
    const std::int64_t step = depth * right.raw / subpixels(lens.focalLength);
    const std::int64_t middle = (eye.raw * steppedOne + depth * forward.raw) / Fixed::one;
    const std::int64_t widestStep =
        std::max({std::abs(step), std::abs(depthPerRow * forward.raw / Fixed::one), std::int64_t{1}});
    return {static_cast<std::int32_t>(middle + step * (1 - lens.size.width) / 2), static_cast<std::int32_t>(step),
            static_cast<std::int32_t>(steppedOne / widestStep)};
}

FlatRow rowAt(const Camera& camera, int y) {
    const Lens& lens = camera.lens;
    const Fixed drop = y >= lens.horizon ? camera.height : wallHeight - camera.height;
    const int halfRows = std::abs(2 * (y - lens.horizon) + 1);
    const std::int64_t depth = drop.raw * (steppedOne / Fixed::one) * 2 * lens.focalLength / halfRows;
    if (depth > lens.farthest.raw * (steppedOne / Fixed::one)) return {};
    const std::int64_t depthPerRow = depth * 2 / halfRows;
    return {true, axisOf(lens, depth, depthPerRow, camera.eye.x, camera.forward.x, camera.right.x),
            axisOf(lens, depth, depthPerRow, camera.eye.y, camera.forward.y, camera.right.y)};
}

FlatDraw drawOf(const Composition& work, const Flat& flat, const LightPatch& light) {
    const bool isCrisp = flat.parts.area() == 1 && isPixelArt(work.textures[flat.picture]);
    return {FlatDraw::Shows::Picture, flat, isCrisp, work.list.lights.add(light)};
}

}  // namespace

bool isPixelArt(const Texture& texture) { return texture.whole().size.width <= classicPixelsPerCell; }

void addFlats(const Composition& work) {
    DrawList& list = work.list;
    list.rows.clear();
    for (int y = 0; y < list.size().height; ++y) list.rows.push_back(rowAt(work.camera, y));

    list.isSkyBeyond = work.scene.isUnderSky;
    list.floors.reset(sceneSide, sceneSide);
    list.ceilings.reset(sceneSide, sceneSide, {list.isSkyBeyond ? FlatDraw::Shows::Sky : FlatDraw::Shows::Darkness});
    work.scene.cells.forEachCell([&](Cell cell) {
        if (work.sight.cells[cell] != Seen::InFrame) return;
        const SceneCell& here = work.scene.cells[cell];
        list.floors[cell] = drawOf(work, here.floor, work.lighting.onFloor(cell));
        list.ceilings[cell] = here.ceiling.picture ? drawOf(work, here.ceiling, work.lighting.onCeiling(cell))
                                                   : FlatDraw{FlatDraw::Shows::Sky};
    });
}

}  // namespace cresset
