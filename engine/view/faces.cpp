#include "view/faces.hpp"

#include "content/level.hpp"
#include "view/columns.hpp"
#include "view/flats.hpp"
#include "view/ornaments.hpp"

namespace cresset {
namespace {

/// Cells.
constexpr Fixed roofThickness = 0.26_fx;

/// The highest row, from `from` up to `limit`, that has only sky between it and `from`.
int topOfSky(const DrawList& list, int x, int from, int limit) {
    const auto isSky = [&](int y) {
        return list.flatAt(y, list.rows[y].x.at(x), list.rows[y].y.at(x)).shows == FlatDraw::Shows::Sky;
    };
    int top = from;
    for (const int stride : {16, 4, 1}) {
        while (top - stride >= limit && isSky(top - stride)) top -= stride;
    }
    return top;
}

/// The foot of one more wall, on top of the ceiling.
Column rimColumnOf(const Composition& work, const FaceDraw& draw, int x) {
    const Camera& camera = work.camera;
    const Ray ray = camera.rayThrough(x);
    const Hit hit = hitOn(camera.eye, ray, draw.run.cell, draw.run.side);
    const Subpixels top = camera.yOf(wallHeight * 2, hit.depth);
    const Subpixels bottom = camera.yOf(wallHeight, hit.depth);
    const Mip& mip = work.textures[draw.picture].mipFor(pixelsAlong(camera, ray, draw.run.side, hit.depth),
                                                        (bottom - top) >> Fixed::fractionBits);
    Column column = stretched(mip, top, bottom, false);
    column.across = TexelAxis::over(mip.size.width, false).at(toFraction(hit.across));
    column.light.fill(lightDown(work.list.lights[draw.light], toFraction(hit.across)).front());
    column.bottom = std::clamp(rowFrom(bottom) + 1, 0, camera.lens.horizon);
    const int brink = std::max(rowFrom(camera.yOf(wallHeight + roofThickness, hit.depth)), 0);
    column.top = topOfSky(work.list, x, std::max(column.bottom - 2, 0), brink);
    return column;
}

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
    const TexelAxis axis = TexelAxis::over(mip.size.width, draw.isCrisp && pixelsAcross >= mip.size.width);
    aim(column, axis.at(toFraction(hit.across)), mip, work.textures);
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
                  .light = list.lights.add(kind == FaceDraw::Kind::Glow ? glowLightIn(work, run.cell)
                                                                        : work.lighting.onFace(run.cell, run.side)),
                  .area = {run.begin, list.size().height, run.end, 0},
                  .firstColumn = static_cast<int>(list.columns.size())};
    if (kind == FaceDraw::Kind::Door) draw.mechanism = work.scene.cells[run.cell].faces[run.side].door;
    for (int x = run.begin; x < run.end; ++x) {
        const Column& column = list.columns.emplace_back(kind == FaceDraw::Kind::Rim ? rimColumnOf(work, draw, x)
                                                                                     : columnOf(work, draw, x));
        draw.area.top = std::min(draw.area.top, column.top);
        draw.area.bottom = std::max(draw.area.bottom, column.bottom);
    }
    return draw;
}

void addFaceGlow(const Composition& work, const FaceRun& run, Id<Picture> glow, Fixed lift) {
    if (glow) work.list.draws.emplace_back(drawOf(work, run, FaceDraw::Kind::Glow, glow, lift));
}

}  // namespace

void addWall(const Composition& work, const FaceRun& run) {
    const Face& face = work.scene.cells[run.cell].faces[run.side];
    const FaceDraw::Kind kind = face.door ? FaceDraw::Kind::Door : FaceDraw::Kind::Wall;
    work.list.walls.push_back(drawOf(work, run, kind, face.picture, 0_fx));
    addFaceGlow(work, run, face.glow, 0_fx);
    if (!face.isPanel()) addOrnament(work, run);
}

void addPanel(const Composition& work, const FaceRun& run) {
    const Face& face = work.scene.cells[run.cell].faces[run.side];
    if (face.picture && !face.isOpaque && face.lift < 1_fx) {
        const FaceDraw::Kind kind = face.door ? FaceDraw::Kind::Door : FaceDraw::Kind::Panel;
        work.list.draws.emplace_back(drawOf(work, run, kind, face.picture, face.lift));
        addFaceGlow(work, run, face.glow, face.lift);
    }
    if (face.frame) work.list.draws.emplace_back(drawOf(work, run, FaceDraw::Kind::Frame, face.frame, 0_fx));
    addFaceGlow(work, run, face.frameGlow, 0_fx);
    if (face.isPanel()) addOrnament(work, run);
}

void addRim(const Composition& work, const FaceRun& run) {
    const FaceDraw draw = drawOf(work, run, FaceDraw::Kind::Rim, work.scene.rim, 0_fx);
    if (!draw.area.isEmpty()) work.list.draws.emplace_back(draw);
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
