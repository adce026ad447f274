#include "view/ornaments.hpp"

#include "content/level.hpp"
#include "view/columns.hpp"

namespace cresset {
namespace {

/// `across` is from the ornament's left edge, in shares of its width.
Column ornamentColumn(const Composition& work, const FaceDraw& draw, const Ornament& ornament, int x, Hit hit,
                      Fixed across) {
    const Camera& camera = work.camera;
    const Subpixels top = camera.yOf(ornament.top, hit.depth);
    const Subpixels bottom = camera.yOf(ornament.bottom, hit.depth);
    const std::int64_t pixelsAcross =
        pixelsAlong(camera, camera.rayThrough(x), draw.run.side, hit.depth) * ornament.width.raw / Fixed::one;
    const Mip& mip = work.textures[draw.picture].mipFor(pixelsAcross, (bottom - top) >> Fixed::fractionBits);
    Column column = stretched(mip, top, bottom, false);
    const Fraction share = toFraction(ornament.isMirrored ? 1_fx - across : across);
    aim(column, TexelAxis::over(mip.size.width, false).at(share), mip, work.textures);
    const LightRow onWall = lightDown(work.list.lights[draw.light], toFraction(hit.across));
    for (int node = 0; node <= lightSteps; ++node) {
        const Fixed height = ornament.top - (ornament.top - ornament.bottom) * node / lightSteps;
        column.light[node] = lightOn(onWall, toFraction(1_fx - height / wallHeight));
    }
    column.top = std::clamp(rowFrom(std::max(top, camera.yOf(wallHeight, hit.depth))), 0, camera.lens.size.height);
    column.bottom = std::clamp(rowFrom(bottom), column.top, camera.lens.size.height);
    return column;
}

/// The columns, among those of `span`, in which one of the map's axes is within cell number `cell`.
PixelRect withinCell(PixelRect span, const FlatAxis& axis, int cell) {
    const std::int64_t low = (std::int64_t{cell} << steppedBits) - axis.start;
    const std::int64_t high = low + (1 << steppedBits) - 1;
    if (axis.step == 0) return low <= 0 && high >= 0 ? span : PixelRect{};
    const std::int64_t speed = std::abs(axis.step);
    const std::int64_t first = -floorDivide(axis.step > 0 ? -low : high, speed);
    const std::int64_t last = floorDivide(axis.step > 0 ? high : -low, speed);
    const auto kept = [&](std::int64_t x) {
        return static_cast<int>(std::clamp<std::int64_t>(x, span.left, span.right));
    };
    return {kept(first), span.top, kept(last + 1), span.bottom};
}

/// Rules out most rows with no division.
bool mayReach(const FlatAxis& axis, int width, int cell) {
    const std::int64_t first = axis.start >> steppedBits;
    const std::int64_t last = (axis.start + std::int64_t{axis.step} * (width - 1)) >> steppedBits;
    return std::min(first, last) <= cell && cell <= std::max(first, last);
}

/// Adds the parts of `span` that no wall hides.
void addUnhidden(DrawList& list, PixelRect span) {
    const bool isFloor = span.top >= list.camera.lens.horizon;
    const auto shows = [&](int x) { return isFloor ? list.wallFeet[x] <= span.top : list.wallTops[x] > span.top; };
    // Counting is done a vector at a time, and most spans show whole.
    int showing = 0;
    for (int x = span.left; x < span.right; ++x) showing += shows(x) ? 1 : 0;
    if (showing == 0) return;
    if (showing == span.width()) return list.spans.push_back(span);
    for (PixelRect part = span; part.left < span.right; part.left = part.right + 1) {
        part.right = part.left;
        while (part.right < span.right && shows(part.right)) ++part.right;
        if (!part.isEmpty()) list.spans.push_back(part);
    }
}

void addInlay(const Composition& work, const Inlay& inlay) {
    DrawList& list = work.list;
    const Id<LightPatch> light =
        inlay.isGlow ? list.lights.add(glowLightIn(work, inlay.cell)) : list.floors[inlay.cell].light;
    InlayDraw draw{.inlay = inlay,
                   .onMap = work.scene.cells[inlay.cell].onMap,
                   .flat = {FlatDraw::Shows::Picture, inlay.flat, false, light},
                   .firstSpan = static_cast<int>(list.spans.size())};
    const int horizon = work.camera.lens.horizon;
    const int width = list.size().width;
    const int endRow = inlay.isOverhead ? horizon : list.size().height;
    for (int y = inlay.isOverhead ? 0 : horizon; y < endRow; ++y) {
        const FlatRow& row = list.rows[y];
        if (!row.isInSight || !mayReach(row.x, width, inlay.cell.x) || !mayReach(row.y, width, inlay.cell.y)) continue;
        addUnhidden(list, withinCell(withinCell({0, y, width, y + 1}, row.x, inlay.cell.x), row.y, inlay.cell.y));
    }
    draw.endSpan = static_cast<int>(list.spans.size());
    for (const PixelRect& span : list.spansOf(draw)) draw.area = boundsOf(draw.area, span);
    if (!draw.area.isEmpty()) list.inlays.push_back(draw);
}

}  // namespace

LightPatch glowLightIn(const Composition& work, Cell cell) {
    const auto grey =
        static_cast<std::uint8_t>(((1_fx - work.lighting.shadowAt(middleOf(cell))) * nodeUnity).rounded());
    LightPatch patch;
    for (LightRow& row : patch) row.fill({grey, grey, grey, nodeUnity});
    return patch;
}

void addOrnament(const Composition& work, const FaceRun& run) {
    const SceneCell& cell = work.scene.cells[run.cell];
    if (!cell.faces[run.side].ornament) return;
    const Ornament& ornament = work.scene.ornaments[cell.faces[run.side].ornament];
    DrawList& list = work.list;
    FaceDraw draw{.kind = FaceDraw::Kind::Fixture,
                  .run = run,
                  .onMap = cell.onMap,
                  .picture = ornament.picture,
                  .light = list.lights.add(work.lighting.onFace(run.cell, run.side)),
                  .area = {run.end, list.size().height, run.end, 0},
                  .firstColumn = static_cast<int>(list.columns.size()),
                  .name = ornament.name,
                  .mechanism = ornament.mechanism};
    for (int x = run.begin; x < draw.area.right; ++x) {
        const Hit hit = hitOn(work.camera.eye, work.camera.rayThrough(x), run.cell, run.side);
        const Fixed across = (hit.across - ornament.left) / ornament.width;
        if (across >= 1_fx) draw.area.right = x;
        if (across < 0_fx || across >= 1_fx) continue;
        draw.area.left = std::min(draw.area.left, x);
        takeIn(draw.area, list.columns.emplace_back(ornamentColumn(work, draw, ornament, x, hit, across)));
    }
    if (!draw.area.isEmpty()) list.draws.emplace_back(draw);
}

void addInlays(const Composition& work) {
    DrawList& list = work.list;
    if (work.scene.inlays.empty()) return;
    list.wallFeet.assign(list.size().width, 0);
    list.wallTops.assign(list.size().width, list.size().height);
    for (const FaceDraw& wall : list.walls) {
        for (int i = 0; i < wall.area.width(); ++i) {
            list.wallTops[wall.area.left + i] = list.columns[wall.firstColumn + i].top;
            list.wallFeet[wall.area.left + i] = list.columns[wall.firstColumn + i].bottom;
        }
    }
    for (const Inlay& inlay : work.scene.inlays) {
        if (work.sight.cells[inlay.cell] == Seen::InFrame) addInlay(work, inlay);
    }
}

}  // namespace cresset
