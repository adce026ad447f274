#include "view/faces.hpp"

#include <cstdlib>

#include "content/level.hpp"
#include "view/flats.hpp"

namespace cresset {
namespace {

Fraction fractionAcross(const Hit& hit) { return hit.across.raw >> (Fixed::fractionBits - fractionBits); }

/// The first row whose middle is at or below `y`.
int rowFrom(Subpixels y) { return roundedPixels(y - 1); }

/// A column whose picture runs from `top` down to `bottom`. It has no rows yet.
Column stretched(const Mip& mip, Subpixels top, Subpixels bottom, bool isCrisp) {
    const std::int64_t height = std::max<Subpixels>(bottom - top, Fixed::one / 8);
    const std::int64_t step = (std::int64_t{Fixed::one} << steppedBits) / height;
    return {.start = static_cast<std::uint32_t>(floorDivide((Fixed::one / 2 - top) * (1 << steppedBits), height)),
            .step = static_cast<std::uint32_t>(step),
            .offset = mip.offset,
            .stride = mip.stride(),
            .down = TexelAxis::over(mip.size.height, isCrisp && height >= subpixels(mip.size.height))};
}

LightRow lightDown(const LightPatch& patch, Fraction across) {
    const std::uint32_t step = lightStepOf(across);
    LightRow column;
    for (std::size_t y = 0; y < column.size(); ++y) {
        const Channels mixed = blend(patch[y][step], patch[y][step + 1], lightWeightOf(across));
        const auto level = [&](std::size_t c) { return static_cast<std::uint8_t>((mixed[c] + 128) >> 8U); };
        column[y] = {level(0), level(1), level(2), nodeUnity};
    }
    return column;
}

Column columnOf(const Composition& work, const FaceDraw& draw, int x) {
    const Camera& camera = work.camera;
    const Ray ray = camera.rayThrough(x);
    const Hit hit = hitOn(camera.eye, ray, draw.run.cell, draw.run.side);
    const Subpixels top = camera.yOf(wallHeight, hit.depth);
    const Subpixels bottom = camera.yOf(0_fx, hit.depth);
    const Subpixels risen = (bottom - top) * draw.lift.raw / Fixed::one;

    // A face that is seen at a slant gets fewer pixels to a cell, by the ray's speed towards it.
    const std::int64_t pixelsAcross =
        (camera.project(1_fx, hit.depth) >> Fixed::fractionBits) * ray.along(draw.run.side) >> Ray::fractionBits;
    const Mip& mip = work.textures[draw.picture].mipFor(pixelsAcross, (bottom - top) >> Fixed::fractionBits);
    Column column = stretched(mip, top - risen, bottom - risen, draw.isCrisp);
    column.across =
        TexelAxis::over(mip.size.width, draw.isCrisp && pixelsAcross >= mip.size.width).at(fractionAcross(hit));
    column.light = lightDown(work.list.lights[draw.light], fractionAcross(hit));

    // A little over, so that rounding opens no crack between a wall and the floor or the ceiling.
    const Subpixels over = Fixed::one / 4 + (bottom - top) / 1024;
    column.top = std::clamp(rowFrom(top - over), 0, camera.lens.size.height);
    column.bottom = std::clamp(rowFrom(bottom - risen + over), column.top, camera.lens.size.height);
    return column;
}

FaceDraw drawOf(const Composition& work, const FaceRun& run, FaceDraw::Kind kind, Id<Picture> picture, Fixed lift) {
    DrawList& list = work.list;
    FaceDraw draw{.kind = kind,
                  .run = run,
                  .onMap = work.scene.cells[run.cell].onMap,
                  .picture = picture,
                  .lift = lift,
                  .isCrisp = isPixelArt(work.textures[picture]),
                  .light = list.lights.add(work.lighting.onFace(run.cell, run.side)),
                  .area = {run.begin, list.size().height, run.end, 0},
                  .firstColumn = static_cast<int>(list.columns.size())};
    for (int x = run.begin; x < run.end; ++x) {
        const Column& column = list.columns.emplace_back(columnOf(work, draw, x));
        draw.area.top = std::min(draw.area.top, column.top);
        draw.area.bottom = std::max(draw.area.bottom, column.bottom);
    }
    return draw;
}

}  // namespace

void addWall(const Composition& work, const FaceRun& run) {
    const Face& face = work.scene.cells[run.cell].faces[run.side];
    const FaceDraw::Kind kind = face.isDoor ? FaceDraw::Kind::Door : FaceDraw::Kind::Wall;
    work.list.walls.push_back(drawOf(work, run, kind, face.picture, 0_fx));
}

void addPanel(const Composition& work, const FaceRun& run) {
    const Face& face = work.scene.cells[run.cell].faces[run.side];
    if (face.picture && !face.isOpaque && face.lift < 1_fx) {
        const FaceDraw::Kind kind = face.isDoor ? FaceDraw::Kind::Door : FaceDraw::Kind::Panel;
        work.list.draws.emplace_back(drawOf(work, run, kind, face.picture, face.lift));
    }
    if (face.frame) work.list.draws.emplace_back(drawOf(work, run, FaceDraw::Kind::Frame, face.frame, 0_fx));
}

void addSky(const Composition& work) {
    work.list.sky.clear();
    if (!work.scene.sky) return;
    const Lens& lens = work.camera.lens;
    // The sky is a box one cell wide round the eye. In a tall frame it is stretched to reach the top.
    // The classic frame has so few rows above its horizon that it is squashed instead, or only its foot would show.
    const Subpixels reachingTop = subpixels(lens.horizon) * 3 / 2;
    const Subpixels faceHeight = lens.isClassic() ? reachingTop : std::max(subpixels(lens.focalLength), reachingTop);
    const Mip& mip = work.textures[work.scene.sky].mipFor(std::int64_t{8} * lens.focalLength, lens.focalLength);
    for (int x = 0; x < lens.size.width; ++x) {
        const Ray ray = work.camera.rayThrough(x);
        const Direction side = std::ranges::max(allDirections, {}, [&](Direction each) { return ray.along(each); });
        const Subpixels height = faceHeight * ray.along(side) >> Ray::fractionBits;
        Column column = stretched(mip, subpixels(lens.horizon) - height, subpixels(lens.horizon), false);
        column.bottom = lens.horizon;
        column.across = TexelAxis::over(mip.size.width, false, static_cast<int>(side), 4)
                            .at(fractionAcross(hitOn(middleOf({}), ray, {}, side)));
        column.light.fill({nodeUnity, nodeUnity, nodeUnity, nodeUnity});
        work.list.sky.push_back(column);
    }
}

}  // namespace cresset
