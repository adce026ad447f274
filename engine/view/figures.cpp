#include "view/figures.hpp"

#include <tuple>

namespace cresset {
namespace {

/// A contact shadow's depth over its width.
constexpr Fixed shadowRoundness = 0.7_fx;

/// What lies in the party's own cell would be below the frame, so it is drawn this far off, by the cell's far edge.
constexpr Fixed underfootDepth = 0.87_fx;
/// Nearer than this it slides out of the frame, as the party walks over it.
constexpr Fixed underfootReach = 0.3_fx;
/// The light that a flush of 1 adds.
constexpr std::array<Fixed, 3> flushColour{1.9_fx, 1.3_fx, 0.9_fx};

struct Aspect {
    View view = View::Front;
    bool isMirrored = false;
};

Aspect aspectOf(const Figure& figure, Direction viewerFacing) {
    const auto ifDrawn = [&](Aspect wanted) { return (*figure.art)[wanted.view].picture ? wanted : Aspect{}; };
    switch (sideOf(figure.facing, viewerFacing)) {
        case Side::Ahead: return ifDrawn({View::Back});
        case Side::Right: return ifDrawn({View::Side});
        case Side::Left: return ifDrawn({View::Side, true});
        case Side::Behind: break;
    }
    return ifDrawn({figure.pose.isStriking ? View::Attack : View::Front});
}

/// Centred on column `x`, and at least a pixel each way.
PixelRect standing(int x, int bottom, Subpixels width, Subpixels height) {
    const int columns = std::max(roundedPixels(width), 1);
    return {x - columns / 2, bottom - std::max(roundedPixels(height), 1), x - columns / 2 + columns, bottom};
}

FigureDraw place(const Composition& work, const Figure& figure, Fixed depth) {
    const Camera& camera = work.camera;
    const Art& art = *figure.art;
    const auto [view, isMirrored] = aspectOf(figure, camera.facing);
    const FigurePose& pose = figure.pose;
    const int x = roundedPixels(camera.xOf(figure.at) + camera.project(figure.aside, depth));
    const int y = roundedPixels(camera.yOf(figure.elevation, depth));
    const Sprite& sprite = art.at(view, pose.beat);
    const Fixed width = fromClassicPixels(sprite.size.width, art.density) * pose.girth * pose.size;
    const Fixed height = fromClassicPixels(sprite.size.height, art.density) * pose.stretch * pose.size;
    const Fixed feet = figure.kind == Figure::Kind::Missile ? height / 2 : art.feet * pose.stretch * pose.size;
    return {.figure = figure,
            .onMap = work.scene.cells[figure.cell].onMap,
            .view = view,
            .picture = sprite.picture,
            .isMirrored = isMirrored,
            .depth = depth,
            .shadow = work.lighting.shadowAt(figure.at),
            .x = x,
            .y = y,
            .area = standing(x, y + roundedPixels(camera.project(feet, depth)), camera.project(width, depth),
                             camera.project(height, depth))};
}

/// Where it is drawn, which for an item at the party's feet is further off than it lies.
Figure broughtIntoView(Figure figure, const Camera& camera) {
    const Fixed depth = camera.depthOf(figure.at);
    const bool liesOnFloor = figure.kind == Figure::Kind::Item && !figure.isShelved;
    const bool isInLane = abs(dot(figure.at - camera.eye, camera.right)) < 0.5_fx;
    if (camera.lens.isClassic() || !liesOnFloor || !isInLane || depth <= 0_fx || depth >= underfootDepth) return figure;
    // They keep their order.
    const Fixed shown = (underfootDepth - (underfootDepth - depth) / 16) * std::min(depth / underfootReach, 1_fx);
    figure.at = figure.at + camera.forward * (shown - depth);
    return figure;
}

std::uint32_t gainOf(Fixed share) { return static_cast<std::uint32_t>(share.raw / 2); }

Channels faded(Channels gain, Fixed opacity) {
    for (std::uint32_t& channel : gain)
        channel = static_cast<std::uint32_t>(std::int64_t{channel} * opacity.raw / Fixed::one);
    return gain;
}

Channels tinted(Channels gain, Rgba tint) {
    for (std::size_t channel = 0; channel < 3; ++channel)
        gain[channel] = gain[channel] * channelsOf(tint)[channel] / 255;
    return gain;
}

/// A picture to be blitted, before clipping.
struct Decal {
    const Texture& texture;
    PixelRect area;
    Channels gain{};
    bool isPixelArt = false;
    bool isMirrored = false;
};

BlitAxis axisOver(int texels, int pixels, int skipped, bool isCrisp, bool isMirrored) {
    const auto step = static_cast<std::int32_t>(subpixels(texels) / pixels);
    // A mirrored axis visits the very same places backwards, so mirroring and clipping commute.
    const std::int32_t start =
        (isCrisp ? Fixed::one : Fixed::one / 2) + step / 2 + step * (isMirrored ? pixels - 1 - skipped : skipped);
    return {start, isMirrored ? -step : step, isCrisp ? ~255U : ~0U};
}

Blit blitOf(const Decal& decal, PixelRect part, const Lens& lens) {
    const PixelRect area = decal.area;
    const bool isWhole = decal.isPixelArt && lens.isClassic();
    const Mip& mip = isWhole ? decal.texture.whole() : decal.texture.mipFor(area.width(), area.height());
    const bool isCrisp = lens.isClassic() || (decal.isPixelArt && area.width() >= decal.texture.whole().size.width);
    return {part, mip, axisOver(mip.size.width, area.width(), part.left - area.left, isCrisp, decal.isMirrored),
            axisOver(mip.size.height, area.height(), part.top - area.top, isCrisp, false), decal.gain};
}

/// Adds one blit for each stretch of columns in which no wall hides the figure.
void addDecal(const Composition& work, const FigureDraw& draw, const Decal& decal, std::vector<Blit>& blits) {
    const PixelRect inFrame = overlapOf(decal.area, {0, 0, work.list.size().width, work.list.size().height});
    if (inFrame.isEmpty()) return;
    // A sprite is flat, and would be cut by a wall that it stands beside. Those of its own cell never hide it.
    const auto shows = [&, cell = cellAt(draw.figure.at)](int x) {
        const Occluder& occluder = work.sight.occluders[x];
        return draw.depth < occluder.depth || occluder.cell == cell;
    };
    for (PixelRect part = inFrame; part.left < inFrame.right; part.left = part.right + 1) {
        part.right = part.left;
        while (part.right < inFrame.right && shows(part.right)) ++part.right;
        if (!part.isEmpty()) blits.push_back(blitOf(decal, part, work.camera.lens));
    }
}

void addContactShadow(const Composition& work, const FigureDraw& draw) {
    const Camera& camera = work.camera;
    const Art& art = *draw.figure.art;
    if (camera.lens.isClassic() || art.shadow == 0_fx || draw.figure.isShelved) return;
    const Fixed width = std::min(
        fromClassicPixels(art[View::Front].size.width, art.density) * art.shadow * draw.figure.pose.size, 1_fx);
    const Subpixels height = camera.project(width * shadowRoundness * camera.height / draw.depth, draw.depth);
    const int bottom = roundedPixels(camera.yOf(0_fx, draw.depth)) + roundedPixels(height / 2);
    const PixelRect area = standing(draw.x, bottom, camera.project(width, draw.depth), height);
    const Fixed opacity = draw.figure.kind == Figure::Kind::Missile ? 0.4_fx : draw.figure.pose.opacity;
    addDecal(work, draw, {work.textures.contactShadow(), area, {0, 0, 0, gainOf(opacity)}}, work.list.shadows);
}

void addGlows(const Composition& work, const FigureDraw& draw, const Decal& body) {
    const Camera& camera = work.camera;
    const Figure& figure = draw.figure;
    const Fixed showing = (1_fx - draw.shadow) * figure.pose.opacity;
    const std::uint32_t grey = gainOf(showing);
    const Channels gain{grey, grey, grey, gainUnity};
    if (const Id<Picture> glow = figure.art->at(draw.view, figure.pose.beat).glow) {
        addDecal(work, draw, {work.textures[glow], body.area, gain, body.isPixelArt, body.isMirrored}, work.list.blits);
    }
    if (const Fixed flush = figure.pose.flush * showing; flush > 0_fx) {
        // With no alpha, it adds to the body.
        const Channels hot{gainOf(flushColour[0] * flush), gainOf(flushColour[1] * flush),
                           gainOf(flushColour[2] * flush), 0};
        addDecal(work, draw, {body.texture, body.area, hot, body.isPixelArt, body.isMirrored}, work.list.blits);
    }
    if (figure.flameFrame) {
        const Texture& frame = work.textures[figure.flameFrame];
        const Subpixels width = camera.project(figure.flame->width, draw.depth);
        const PixelRect area =
            standing(draw.x, roundedPixels(camera.yOf(figure.elevation + figure.flame->bottom, draw.depth)), width,
                     width * frame.whole().size.height / frame.whole().size.width);
        addDecal(work, draw, {frame, area, gain}, work.list.blits);
    }
}

}  // namespace

void placeFigures(const Composition& work, std::vector<FigureDraw>& placed) {
    const Lens& lens = work.camera.lens;
    const auto isSeen = [&](Cell cell) {
        return work.sight.cells.contains(cell) && work.sight.cells[cell] != Seen::No;
    };
    placed.clear();
    for (const Figure& inScene : work.scene.figures) {
        const Figure figure = broughtIntoView(inScene, work.camera);
        const Fixed depth = work.camera.depthOf(figure.at);
        const Fixed nearest = figure.kind == Figure::Kind::Monster ? lens.nearestMonster : lens.nearestProp;
        const bool isInSight = depth >= nearest && (isSeen(figure.cell) || isSeen(cellAt(figure.at)));
        if (isInSight && work.textures.holds((*figure.art)[View::Front].picture)) {
            placed.push_back(place(work, figure, depth));
        }
    }
    // Cells go from the viewer's left to right, so that the order is the same in a turned scene.
    const Direction facing = work.camera.facing;
    std::ranges::sort(placed, {}, [&](const FigureDraw& draw) {
        const Figure& figure = draw.figure;
        return std::tuple(-draw.depth, along(figure.cell, turned(facing, Side::Right)), -along(figure.cell, facing),
                          figure.isShelved, figure.kind, figure.member);
    });
}

void addFigure(const Composition& work, FigureDraw draw) {
    DrawList& list = work.list;
    const Art& art = *draw.figure.art;
    const Texture& texture = work.textures[draw.picture];
    // By the image that is really there, which may replace one of another size.
    const bool isPixelArt = std::int64_t{texture.whole().size.width} * art.density.raw <=
                            subpixels(art.at(draw.view, draw.figure.pose.beat).size.width);
    const Channels gain =
        faded(tinted(work.lighting.onFigure(draw.figure.at), draw.figure.pose.tint), draw.figure.pose.opacity);
    const Decal body{texture, draw.area, gain, isPixelArt, draw.isMirrored};

    addContactShadow(work, draw);
    draw.firstBlit = static_cast<int>(list.blits.size());
    addDecal(work, draw, body, list.blits);
    addGlows(work, draw, body);
    draw.endBlit = static_cast<int>(list.blits.size());
    const bool touchesFrame = !overlapOf(draw.area, {0, 0, list.size().width, list.size().height}).isEmpty();
    if (touchesFrame || draw.endBlit > draw.firstBlit) list.draws.emplace_back(draw);
}

double scaleOf(const FigureDraw& draw, const Lens& lens) {
    return lens.focalLength * fromClassicPixels(1000).toDouble() / 1000 / draw.depth.toDouble();
}

}  // namespace cresset
