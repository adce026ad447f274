#include "ui/hud.hpp"

#include "sim/command.hpp"
#include "sim/passage.hpp"
#include "ui/compass.hpp"

namespace cresset::ui {
namespace {

struct KeyHelp {
    std::string_view does;
    std::string_view keys;
    std::string_view otherKeys;
};

constexpr std::array keyHelps{
    KeyHelp{"Forward, back", "W  S", "Up, Down; numpad 8, 5"},
    KeyHelp{"Sidestep", "A  D", "Shift + Left, Right; numpad 4, 6"},
    KeyHelp{"Turn", "Q  E", "Left, Right; numpad 7, 9"},
    KeyHelp{"Open or shut a door", "Space", "Enter"},
    KeyHelp{"Switch lens", "L"},
    KeyHelp{"Fullscreen", "F", "Alt + Enter"},
    KeyHelp{"Pause, go on", "Esc"},
    KeyHelp{"Start again", "Ctrl + R"},
    KeyHelp{"Quit", "Ctrl + Q"},
};

/// It comes at once, stays, and then fades.
float opacityOf(const Notice& notice, Ticks now) {
    constexpr Ticks shownFor = std::chrono::seconds(4);
    if (notice.text.empty()) return 0;
    return std::clamp(std::chrono::duration<float>(notice.since + shownFor - now).count(), 0.0F, 1.0F);
}

void paintLabel(Canvas& canvas, std::string_view words, float y, Rgba colour, float opacity = 1) {
    constexpr float size = 20;
    canvas.plate({{canvas.width() / 2, y}, canvas.widthOf(words, size) + 40, 36, 18}, opacity);
    canvas.text(words, {canvas.width() / 2, y + 6}, {size, faded(colour, opacity)});
}

/// Marks each edge of the screen beyond which monsters stand next to the party, out of view.
void paintFlanks(Canvas& canvas, const World& world) {
    const auto mark = [&](Side side, Spot at, Spot along) {
        const auto cell = stepFrom(world, world.party.at.cell, turned(world.party.at.facing, side));
        if (!cell || !world.here().occupants[*cell]) return;
        for (const float place : {-1.0F, 0.0F, 1.0F}) {
            const Spot middle{at.x + along.x * place, at.y + along.y * place};
            const float radius = place == 0 ? 15 : 8;
            canvas.diamond(middle, radius + 3, ink::soot);
            canvas.diamond(middle, radius, ink::blood);
        }
    };
    constexpr float spacing = 30;
    mark(Side::Left, {4, canvas.height() / 2}, {0, spacing});
    mark(Side::Right, {canvas.width() - 4, canvas.height() / 2}, {0, spacing});
    mark(Side::Behind, {canvas.width() / 2, canvas.height() - 2}, {spacing, 0});
}

void paintKeys(Canvas& canvas) {
    constexpr float rowHeight = 36;
    const Box box{{canvas.width() / 2, canvas.height() / 2}, 720, keyHelps.size() * rowHeight + 126, 10};
    canvas.fill(box, faded(ink::soot, 0.6F));
    canvas.plate(box);
    float y = box.middle.y - box.height / 2 + 56;
    canvas.text("Paused", {box.middle.x, y}, {36, ink::parchment});
    y += 20;
    canvas.fill({{box.middle.x, y}, 240, 1}, ink::brass);
    canvas.diamond({box.middle.x, y}, 5, ink::ember);
    y += 8;
    for (const KeyHelp& help : keyHelps) {
        y += rowHeight;
        canvas.text(help.does, {box.middle.x - 115, y}, {22, ink::parchment, Align::Right});
        canvas.text(help.keys, {box.middle.x - 45, y}, {22, ink::ember});
        canvas.text(help.otherKeys, {box.middle.x + 25, y}, {19, ink::muted, Align::Left});
    }
}

}  // namespace

void paintHud(Canvas& canvas, const World& world, const Presentation& shown, Angle heading) {
    paintCompass(canvas, heading);
    if (shown.pause == Pause::Asked) return paintKeys(canvas);
    if (shown.pause == Pause::Unfocused) return paintLabel(canvas, "Paused", canvas.height() / 2, ink::parchment);

    paintFlanks(canvas, world);
    if (const float opacity = opacityOf(shown.heading, world.now); opacity > 0) {
        canvas.text(shown.heading.text, {canvas.width() / 2, 104}, {38, faded(ink::parchment, opacity)});
    }
    if (const float opacity = opacityOf(shown.message, world.now); opacity > 0) {
        paintLabel(canvas, shown.message.text, canvas.height() - 84, ink::ember, opacity);
    }
    if (judge(world, command::Use{}) == Verdict::Allowed) {
        const Id<Mechanism> door = doorAt(*world.level, world.party.at.cell, world.party.at.facing);
        paintLabel(canvas, world.here()[door].isOn ? "Space shuts the door" : "Space opens the door",
                   canvas.height() - 38, ink::parchment);
    } else if (shown.showsKeyHint) {
        paintLabel(canvas, "WASD to walk  ·  Q and E to turn  ·  Esc for all keys", canvas.height() - 38,
                   ink::parchment);
    }
}

}  // namespace cresset::ui
