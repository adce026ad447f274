#include "view/faces.hpp"

#include "content/level.hpp"
#include "view/columns.hpp"
#include "view/flats.hpp"
#include "view/ornaments.hpp"

namespace cresset {
namespace {

Column columnOf(const Composition& work, const FaceDraw& draw, int x) {
    const Camera& camera = work.camera;
    const Ray ray = camera.rayThrough(x);
    const Hit hit = hitOn(camera.eye, ray, draw.run.cell, draw.run.side);
    const Subpixels top = camera.yOf(wallHeight, hit.depth);
    const Subpixels bottom = camera.yOf(0_fx, hit.depth);
    const Subpixels risen = (bottom - top) * draw.lift.raw / Fixed::one;

    const std::int64_t pixelsAcross = pixelsAlong(camera, ray, draw.run.side, hit.depth);
    const Mip& mip = work.textures[draw.picture].mipFor(pixelsAcross, (bottom - top) >> Fixed::fractionBits);
    Column column = stretched(mip, top - risen, bottom - risen, draw.isCrisp);
    column.across =
        TexelAxis::over(mip.size.width, draw.isCrisp && pixelsAcross >= mip.size.width).at(toFraction(hit.across));
    column.light = lightDown(work.list.lights[draw.light], toFraction(hit.across));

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
    if (kind == FaceDraw::Kind::Door) draw.mechanism = work.scene.cells[run.cell].faces[run.side].door;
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
    const FaceDraw::Kind kind = face.door ? FaceDraw::Kind::Door : FaceDraw::Kind::Wall;
    work.list.walls.push_back(drawOf(work, run, kind, face.picture, 0_fx));
    if (!face.isPanel()) addOrnament(work, run);
}

void addPanel(const Composition& work, const FaceRun& run) {
    const Face& face = work.scene.cells[run.cell].faces[run.side];
    if (face.picture && !face.isOpaque && face.lift < 1_fx) {
        const FaceDraw::Kind kind = face.door ? FaceDraw::Kind::Door : FaceDraw::Kind::Panel;
        work.list.draws.emplace_back(drawOf(work, run, kind, face.picture, face.lift));
    }
    if (face.frame) work.list.draws.emplace_back(drawOf(work, run, FaceDraw::Kind::Frame, face.frame, 0_fx));
    if (face.isPanel()) addOrnament(work, run);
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
    const Eyesight& eyesight = work.scene.eyesight;
    const auto grey = static_cast<std::uint8_t>(eyesight.isBlind ? 0 : (eyesight.exposure * nodeUnity).rounded());
    for (int x = 0; x < lens.size.width; ++x) {
        const Ray ray = work.camera.rayThrough(x);
        const Direction side = std::ranges::max(allDirections, {}, [&](Direction each) { return ray.along(each); });
        const Subpixels height = faceHeight * ray.along(side) >> Ray::fractionBits;
        Column column = stretched(mip, subpixels(lens.horizon) - height, subpixels(lens.horizon), false);
        column.bottom = lens.horizon;
        column.across = TexelAxis::over(mip.size.width, false, static_cast<int>(side), 4)
                            .at(toFraction(hitOn(middleOf({}), ray, {}, side).across));
        column.light.fill({grey, grey, grey, nodeUnity});
        work.list.sky.push_back(column);
    }
}

}  // namespace cresset
