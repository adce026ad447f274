#include "ui/paint/look.hpp"

#include "base/random.hpp"

namespace cresset::ui {
namespace {

/// Lengths are in units.
struct Material {
    Rgba face;
    float Grain::Texel::*grain = nullptr;
    float sheen = 0;  ///< How much lighter the top is than the bottom.
    Rgba rim;
    float rimWidth = 0;
    float rounding = 0;
    float innerShadow = 0;
    float dropShadow = 0;
    float relief = 1;     ///< Negative for what is sunk.
    float scorching = 0;  ///< How raggedly the edge is browned.
};

constexpr std::array materials{
    Material{{41, 37, 35}, &Grain::Texel::stone, 0.3F, ink::brass, 5, 5, 34, 22},
    Material{{52, 50, 51}, &Grain::Texel::iron, 0.6F, {122, 100, 66}, 2.2F, 4, 4, 4},
    Material{{104, 58, 28}, &Grain::Texel::iron, 0.7F, {236, 164, 78}, 2.2F, 4, 5, 4},
    Material{{21, 19, 18}, &Grain::Texel::stone, -0.3F, {66, 58, 48}, 1.8F, 3, 9, 0, -1},
    Material{{15, 13, 12, 218}, &Grain::Texel::iron, 0.4F, {132, 104, 62, 235}, 1.5F, 5, 1, 5},
    Material{{226, 204, 160}, &Grain::Texel::parchment, 0.05F, {128, 82, 36}, 1.6F, 3, 30, 8, 0.3F, 1.3F},
};

constexpr TextStyle keycapStyle{16, ink::gold, Align::Centre, Weight::Bold};

/// A round moulding, lit from the top left.
Rgba rimAt(const Material& material, const Rect& rect, Spot spot, float depth) {
    constexpr float nudge = 0.5F;
    const float towardsLight = (distanceTo(rect, material.rounding, spot - Spot{nudge * 0.5F, nudge}) + depth) / nudge;
    const float across = 1 - 2 * std::clamp(depth / material.rimWidth, 0.0F, 1.0F);
    const float tilt = material.relief > 0 ? across * material.relief : -1;
    return lit(material.rim, 1.05F - 0.4F * across * across + 0.5F * towardsLight * tilt);
}

Rgba panelAt(const Material& material, const Rect& rect, const Canvas& canvas, Spot spot) {
    const float depth = -distanceTo(rect, material.rounding, spot);
    const float cover = 0.5F + depth * canvas.pixelsPerUnit();
    Rgba shadow = ink::clear;
    if (cover < 1 && material.dropShadow > 0) {
        const float out = distanceTo(rect, material.rounding, spot - Spot{0, material.dropShadow / 4});
        const float near = std::clamp(1 - out / (material.dropShadow * 0.75F), 0.0F, 1.0F);
        shadow = faded({}, 0.75F * near * near);
    }
    if (cover <= 0) return shadow;

    const Grain::Texel& grain = canvas.grain().at(spot - Spot{rect.x, rect.y});
    const float inside = depth - material.rimWidth;
    const float shaded =
        std::clamp(1 - inside / material.innerShadow + (1 - grain.stone) * material.scorching, 0.0F, 1.0F);
    const float sheen = material.sheen * (0.5F - (spot.y - rect.y) / rect.height);
    const Rgba edge = material.scorching > 0 ? material.rim : lit(material.face, 0.3F);
    const Rgba face =
        lit(mixed(material.face, edge, 0.7F * shaded * shaded * shaded), grain.*material.grain * (1 + sheen));
    const float clearOfRim = 0.5F + inside * canvas.pixelsPerUnit();
    if (clearOfRim >= 1) return face;
    return mixed(shadow, mixed(lit(rimAt(material, rect, spot, depth), grain.stone), face, clearOfRim), cover);
}

void paintRivet(Canvas& canvas, Spot middle, float radius) {
    canvas.disc(middle + Spot{0.4F, 0.6F}, radius + 0.7F, ink::soot);
    canvas.disc(middle, radius, ink::brass);
    canvas.disc(middle - Spot{radius, radius} * 0.3F, radius * 0.45F, ink::gold);
}

/// `inward` is 1 or -1 each way.
void paintCornerPiece(Canvas& canvas, Spot corner, Spot inward) {
    const auto piece = [&](float grown, Rgba colour) {
        const auto at = [&](float x, float y) { return corner + Spot{x * inward.x, y * inward.y}; };
        const float out = -2 - grown;
        canvas.polygon({at(out, out), at(44 + grown, out), at(36 + grown, 8 + grown), at(20 + grown, 8 + grown),
                        at(8 + grown, 20 + grown), at(8 + grown, 36 + grown), at(out, 44 + grown)},
                       colour);
    };
    piece(1.3F, ink::soot);
    piece(0, lit(ink::brass, inward.y > 0 ? 1.2F : 0.95F));
    piece(-1.4F, lit(ink::brass, 0.55F));
    paintRivet(canvas, corner + inward * 7.5F, 3.4F);
}

template <class Paint>
void atEachCorner(const Rect& rect, const Paint& paint) {
    for (const Spot inward : {Spot{1, 1}, Spot{-1, 1}, Spot{1, -1}, Spot{-1, -1}})
        paint(Spot{inward.x > 0 ? rect.x : rect.right(), inward.y > 0 ? rect.y : rect.bottom()}, inward);
}

}  // namespace

void paintPanel(Canvas& canvas, const Rect& rect, Panel panel, float opacity) {
    const Material& material = materials[static_cast<std::size_t>(panel)];
    const Rect withShadow = rect.inset(-material.dropShadow - 1);
    const auto paint = [&](Canvas& layer) {
        layer.shade(withShadow, [&](Spot spot) { return panelAt(material, rect, layer, spot); });
        if (panel != Panel::Stone) return;
        layer.outline(rect.inset(10), faded(ink::brass, 0.3F));
        atEachCorner(rect, [&](Spot corner, Spot inward) { paintCornerPiece(layer, corner, inward); });
    };
    canvas.cached(hashOf(keyOf("panel"), panel), withShadow, paint, opacity);
}

void paintBar(Canvas& canvas, const Rect& rect, float share, Rgba colour) {
    const float rounding = std::min(rect.height / 2, 3.0F);
    canvas.fill(rect.inset(-1), faded(ink::soot, static_cast<float>(colour.a) / 255), rounding + 1);
    canvas.gradient(rect, lit(colour, 0.1F), lit(colour, 0.24F), rounding);
    Rect full{rect.x, rect.y, rect.width * std::clamp(share, 0.0F, 1.0F), rect.height};
    canvas.gradient(full, colour, lit(colour, 0.5F), rounding);
    canvas.fill(full.cutTop(rect.height * 0.35F), faded(ink::white, static_cast<float>(colour.a) / 1400), rounding);
}

void paintRule(Canvas& canvas, Spot middle, float width) {
    canvas.cached(keyOf("rule"), Rect::around(middle, width, 16), [&](Canvas& layer) {
        for (const float side : {-1.0F, 1.0F}) {
            layer.polygon(
                {middle + Spot{side * 20, -1.2F}, middle + Spot{side * width / 2, 0}, middle + Spot{side * 20, 1.2F}},
                ink::brass);
            layer.diamond(middle + Spot{side * 13, 0}, 3, ink::brass);
        }
        layer.diamond(middle, 7, ink::brass);
        layer.diamond(middle, 5, ink::soot);
        layer.diamond(middle, 3.5F, ink::ember);
    });
}

void paintHeading(Canvas& canvas, std::string_view words, const Rect& rect) {
    Rect rest = rect;
    paintRule(canvas, rest.cutBottom(14).middle(), std::min(rect.width, 420.0F));
    canvas.text(words, rest, {32, {255, 240, 200}, Align::Centre, Weight::Bold, 0.04F, true, Rgba{206, 150, 70}});
}

void paintFocus(Canvas& canvas, const Rect& rect) {
    const float arm = std::min({10.0F, rect.width / 3, rect.height / 3});
    atEachCorner(rect.inset(-2), [&](Spot corner, Spot inward) {
        canvas.line(corner, corner + Spot{arm * inward.x, 0}, ink::gold, 2);
        canvas.line(corner, corner + Spot{0, arm * inward.y}, ink::gold, 2);
    });
}

void paintArrow(Canvas& canvas, Spot middle, Spot way, Rgba colour) {
    const Spot aside{way.y, -way.x};
    canvas.polygon({middle + way * 0.8F, middle - way * 0.6F + aside, middle - way * 0.6F - aside}, colour);
}

void paintDart(Canvas& canvas, Spot middle, Spot way, Rgba colour) {
    const Spot tail = middle - way * 0.8F;
    const Spot aside = Spot{-way.y, way.x} * 0.8F;
    canvas.polygon({middle + way, tail + aside, middle - way * 0.35F, tail - aside}, colour);
}

float keycapWidth(const Canvas& canvas, std::string_view key) {
    return std::max(canvas.widthOf(key, keycapStyle) + 14, keycapHeight);
}

float paintKeycap(Canvas& canvas, std::string_view key, Spot left, float opacity) {
    const Rect cap{left.x, left.y - keycapHeight / 2, keycapWidth(canvas, key), keycapHeight};
    const auto paint = [&](Canvas& layer) {
        paintPanel(layer, cap, Panel::Iron);
        layer.text(key, cap, keycapStyle);
    };
    canvas.cached(hashOf(keyOf("keycap"), keyOf(key)), cap.inset(-5), paint, opacity);
    return cap.width;
}

}  // namespace cresset::ui
