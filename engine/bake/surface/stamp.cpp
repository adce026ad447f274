#include "bake/surface/stamp.hpp"

namespace cresset::bake::surface {

namespace {

enum class StampDraw { WobbleAcross = 200, WobbleDown, Ragged, Chips, Crack };

/// The share of the picture's width over which a variant parts from the others.
constexpr float seamMargin = 0.08F;

/// 0 on a seam, where all variants must agree, and 1 well inside.
float freedomAt(Vec2 at, const Sheet& sheet) {
    if (!sheet.wrapsAcross()) return 1;
    const Vec2 rest = sheet.extent() - at;
    float fromSeam = std::min(at.x, rest.x);
    if (sheet.wrapsDown()) fromSeam = std::min({fromSeam, at.y, rest.y});
    return ramp(0, seamMargin * sheet.extent().x, fromSeam - sheet.pixel);
}

/// A texel as a stamp sees it, in the layer's own coordinates.
struct Spot {
    Vec2 inLayer;
    Vec2 inBlock;     ///< The same, if the layer has no blocks.
    float depth = 0;  ///< Inside the outline.
    float pixel = 0;
};

Vec2 wobbled(Vec2 at, const Wear& wobble, Seed seed) {
    if (wobble.reach == 0) return at;
    const auto swing = [&](StampDraw draw) { return bumpsAt(at, wobble.grain, seed.branch(draw)) * 2 - 1; };
    return at + Vec2{swing(StampDraw::WobbleAcross), swing(StampDraw::WobbleDown)} * wobble.reach;
}

Spot spotOf(const Stamp& stamp, Vec2 at, float pixel) {
    const Layer& layer = *stamp.layer;
    const Vec2 own = stamp.placement.own(at);
    Spot spot{own, stamp.block ? own - stamp.block->middle : own, 0, pixel / stamp.placement.scale};
    const Vec2 bent = wobbled(own, layer.edge.wobble, stamp.patchSeeds.shared);
    spot.depth = depthIn(layer.region, bent);
    if (stamp.block) spot.depth = std::min(spot.depth, depthIn(*stamp.block, bent - stamp.block->middle));
    const Wear& ragged = layer.edge.ragged;
    if (ragged.reach > 0 && spot.depth > -spot.pixel) {
        const float bite = bumpsAt(spot.inBlock, ragged.grain, stamp.seed.branch(StampDraw::Ragged));
        spot.depth -= ragged.reach * bite * bite;
    }
    return spot;
}

/// Towards a faded edge, patches get fewer instead of fainter.
float patchCover(const Patches& patches, Seeds seeds, Vec2 at, float plenty, float freedom, float heightBelow) {
    float bumps = bumpsAt(at, patches.grain, seeds.own);
    if (freedom < 1) bumps = between(bumpsAt(at, patches.grain, seeds.shared), bumps, freedom);
    const float lure = patches.hollows * std::clamp(patches.level - heightBelow, -1.0F, 1.0F);
    return Threshold{(patches.threshold.share + lure) * plenty, patches.threshold.soft}.coverOf(bumps);
}

float coverOf(const Stamp& stamp, const Spot& spot, float freedom, float heightBelow) {
    const Layer& layer = *stamp.layer;
    float cover =
        layer.edge.fade > spot.pixel ? ramp(0, layer.edge.fade, spot.depth) : saturated(spot.depth / spot.pixel + 0.5F);
    if (stamp.avoidsSeams) cover *= freedom;
    if (layer.patches && cover > 0) {
        cover = patchCover(*layer.patches, stamp.patchSeeds, spot.inLayer, cover, freedom, heightBelow);
    }
    return cover * layer.opacity;
}

/// 0 at the outline and 1 past the bevel.
float riseOf(const Edge& edge, float depth) {
    if (depth >= edge.bevelWidth || edge.bevelWidth == 0) return 1;
    const float share = saturated(depth / edge.bevelWidth);
    return edge.profile == Profile::Straight ? share : std::sqrt(share * (2 - share));
}

float chipDepthAt(const Stamp& stamp, const Spot& spot) {
    constexpr float steepness = 0.6F;
    const Wear& chips = stamp.layer->edge.chips;
    if (chips.reach == 0 || spot.depth >= chips.reach) return 0;
    const float width =
        chips.reach * ramp(0.45F, 1, bumpsAt(spot.inBlock, chips.grain, stamp.seed.branch(StampDraw::Chips)));
    return steepness * std::max(0.0F, width - spot.depth);
}

/// A dark, jagged furrow, past which the block has sunk a little.
void crackOpen(Finish& finish, HalfPlane crack, const Spot& spot, Seed seed) {
    constexpr Grain jags{{0.3F, 0.3F}, {}, 4};
    const float across = crack.depthOf(spot.inBlock) + 1.6F * bumpsAt(spot.inBlock, jags, seed);
    const float halfWidth = between(0.1F, 0.42F, bumpsAt(spot.inBlock, jags, seed.branch()));
    const float furrow = saturated(1 - std::abs(across) / halfWidth);
    finish.height -= 0.5F * furrow + 0.15F * ramp(-halfWidth, halfWidth, across);
    finish.colour = finish.colour * (1 - 0.85F * furrow);
}

/// The colour of the layer's face, and its height before it is placed.
Finish faceAt(const Stamp& stamp, const Spot& spot) {
    const Layer& layer = *stamp.layer;
    Finish face = layer.material ? finishAt(spot.inBlock, *layer.material, stamp.tint, stamp.seed) : Finish{};
    const float rise = riseOf(layer.edge, spot.depth);
    face.height +=
        layer.action == Action::Emboss ? layer.height * rise : layer.height - layer.edge.bevelDrop * (1 - rise);
    face.height += dot(layer.slope, spot.inLayer - layer.region.bounds.middle()) - chipDepthAt(stamp, spot);
    if (stamp.block) {
        face.height += stamp.block->jut + dot(stamp.block->slope, spot.inBlock);
        if (stamp.block->crack) crackOpen(face, *stamp.block->crack, spot, stamp.seed.branch(StampDraw::Crack));
    }
    return face;
}

void paint(Texel& texel, const Texel& top, float cover) {
    texel.colour = between(texel.colour, top.colour, cover);
    texel.gloss = between(texel.gloss, top.gloss, cover);
    texel.luminous = between(texel.luminous, top.luminous, cover);
}

void lay(Texel& texel, const Texel& top) {
    if (top.cover <= 0) return;
    texel.cover = between(texel.cover, 1.0F, top.cover);
    const float share = top.cover / texel.cover;  // over a hole, there is nothing to mix with
    paint(texel, top, share);
    texel.height = between(texel.height, top.height, share);
}

void apply(const Stamp& stamp, const Finish& face, float cover, float pixel, Texel& texel) {
    const Material* material = stamp.layer->material.get();
    const float gloss = material != nullptr ? material->gloss : 0;
    const float luminous = material != nullptr ? material->luminous : 0;
    const float height = face.height * stamp.placement.scale;
    const float top = height + stamp.placement.lift;
    switch (stamp.layer->action) {
        case Action::Heap:
            cover *= between(1.0F, saturated((top - texel.height) / pixel + 0.5F), texel.cover);
            [[fallthrough]];
        case Action::Lay: lay(texel, {face.colour, top, gloss, cover, luminous}); break;
        case Action::Emboss: texel.height += height * cover; [[fallthrough]];
        case Action::Paint:
            if (material != nullptr) paint(texel, {.colour = face.colour, .gloss = gloss, .luminous = luminous}, cover);
            break;
        case Action::Stain: {
            // However many stains are piled up, none may make a colour grow.
            const Vec3 filter{saturated(face.colour.x), saturated(face.colour.y), saturated(face.colour.z)};
            paint(texel,
                  {.colour = texel.colour * filter,
                   .gloss = std::max(texel.gloss, gloss),
                   .luminous = std::max(texel.luminous, luminous)},
                  cover);
            break;
        }
        case Action::Cut: texel.cover *= 1 - cover; break;
    }
}

}  // namespace

void press(const Stamp& stamp, const Sheet& sheet, Vec2 at, Texel& texel) {
    const Spot spot = spotOf(stamp, at, sheet.pixel);
    if (spot.depth <= -spot.pixel) return;
    const float cover = coverOf(stamp, spot, freedomAt(at, sheet), texel.height);
    if (cover > 0) apply(stamp, faceAt(stamp, spot), cover, sheet.pixel, texel);
}

}  // namespace cresset::bake::surface
