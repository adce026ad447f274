#include "ui/menus/logo.hpp"

#include <numbers>

#include "base/random.hpp"
#include "ui/paint/look.hpp"

namespace cresset::ui {
namespace {

/// From 0 to 1.
float chanceOf(int index, int aspect) { return static_cast<float>(hashOf(index, aspect) % 1000) / 1000; }

/// How hot the flame is at a place that is `aside` from its axis and `up` from its foot, both as shares of its size.
float heatAt(float aside, float up, float seconds) {
    float heat = 0;
    for (const float root : {0.0F, -0.42F, 0.45F}) {
        const float height = 1 - 0.8F * std::abs(root) + 0.07F * std::sin(seconds * 4.3F + root * 9);
        const float along = up / height;
        if (along >= 1) continue;
        const float sway = along * (0.16F * std::sin(along * 6 - seconds * 5 + root * 7) +
                                    0.06F * std::sin(along * 13 - seconds * 8.7F));
        const float width = (0.72F - 0.6F * std::abs(root)) * (1 - along) * std::sqrt(std::min(along * 3 + 0.3F, 1.6F));
        const float out = (aside - root * (0.5F + along) - sway) / width;
        heat = std::max(heat, (1 - out * out) * (1.05F - 0.75F * along - 0.4F * std::abs(root)));
    }
    return heat;
}

void paintFlame(Canvas& canvas, const Rect& rect, float seconds) {
    canvas.shade(rect, [&](Spot spot) {
        const float heat =
            heatAt((spot.x - rect.middle().x) / rect.width * 2, (rect.bottom() - spot.y) / rect.height, seconds);
        const Rgba colour = heat < 0.45F ? mixed({190, 40, 10}, {255, 150, 36}, heat / 0.45F)
                                         : mixed({255, 150, 36}, {255, 246, 200}, (heat - 0.45F) / 0.45F);
        return faded(colour, heat * 6);
    });
}

/// `foot` is where its staves meet.
void paintBasket(Canvas& canvas, Spot foot) {
    const auto strokes = [&](Rgba colour, float thickness, Spot offset) {
        const auto stroke = [&](Spot from, Spot to) {
            canvas.line(foot + from + offset, foot + to + offset, colour, thickness);
        };
        for (const float stave : {-1.0F, -0.52F, 0.0F, 0.52F, 1.0F}) {
            Spot from{stave * 8, 0};
            for (const Spot bend : {Spot{25, -8}, Spot{36, -22}, Spot{41, -42}, Spot{44, -54}, Spot{52, -63}})
                stroke(std::exchange(from, Spot{bend.x * stave, bend.y}), {bend.x * stave, bend.y});
        }
        stroke({-42, -44}, {42, -44});
        stroke({-35, -21}, {35, -21});
        stroke({-12, 2}, {12, 2});
        stroke({0, 2}, {0, 12});
    };
    strokes(ink::soot, 7, {});
    strokes({88, 66, 42}, 4.4F, {});
    strokes(ink::brass, 1.4F, {-0.8F, -0.8F});
    canvas.diamond(foot + Spot{0, 16}, 8, ink::soot);
    canvas.diamond(foot + Spot{0, 16}, 6, ink::brass);
}

void paintName(Canvas& canvas, Spot baseline) {
    TextStyle style{104, ink::soot, Align::Centre, Weight::Bold, 0.07F, false};
    const auto pass = [&](Spot offset, Rgba head, Rgba foot) {
        style.colour = head;
        style.foot = foot;
        canvas.text("CRESSET", baseline + offset, style);
    };
    for (const Spot offset : {Spot{-2.5F, -2.5F}, {2.5F, -2.5F}, {-2.5F, 3}, {3, 3}, {1, 6}})
        pass(offset, ink::soot, ink::soot);
    pass({1, 2}, {110, 66, 24}, {80, 30, 10});
    pass({-0.8F, -1.2F}, {255, 252, 232}, {255, 196, 110});
    pass({}, {250, 222, 150}, {196, 92, 26});
    paintRule(canvas, baseline + Spot{0, 24}, 540);
}

}  // namespace

void paintLogo(Canvas& canvas, Spot top, float seconds) {
    const Spot foot = top + Spot{0, 140};
    canvas.glow(Rect::around(top + Spot{0, 205}, 900, 330), faded(ink::soot, 0.8F));
    canvas.glow(Rect::around(foot - Spot{0, 50}, 400, 300),
                faded({255, 120, 30}, 0.4F + 0.03F * std::sin(seconds * 7)));
    paintFlame(canvas, {top.x - 52, top.y, 104, 136}, seconds);
    canvas.cached(keyOf("logo"), {top.x - 300, top.y + 60, 600, 225}, [&](Canvas& layer) {
        paintBasket(layer, foot);
        paintName(layer, top + Spot{0, 244});
    });
}

void paintSparks(Canvas& canvas, const Rect& rect, float seconds) {
    constexpr int sparkCount = 44;
    for (int spark = 0; spark < sparkCount; ++spark) {
        const float age = std::fmod(seconds * (0.04F + 0.06F * chanceOf(spark, 0)) + chanceOf(spark, 1), 1.0F);
        const Spot at{rect.x + rect.width * chanceOf(spark, 2) + 26 * std::sin(age * 9 + static_cast<float>(spark)),
                      rect.bottom() - rect.height * age};
        const float light = std::sin(age * std::numbers::pi_v<float>) * (1 - age);
        canvas.glow(Rect::around(at, 18, 18), faded({255, 120, 30}, light * 0.7F));
        canvas.disc(at, 0.8F + chanceOf(spark, 3), faded({255, 206, 120}, light * 1.6F));
    }
}

}  // namespace cresset::ui
