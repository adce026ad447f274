#include "ui/hud/fittings.hpp"

#include "sim/light.hpp"
#include "ui/paint/look.hpp"
#include "ui/parts/pieces.hpp"
#include "ui/widgets/controls.hpp"

namespace cresset::ui {
namespace {

constexpr float buttonSide = 38;
constexpr float buttonGap = 4;
constexpr Seconds moveRepeatsAfter{0.35F};

struct ActionButton {
    Action action{};
    Emblem emblem{};
};

Touch runButton(const Play& play, ActionButton button, const Rect& rect, bool isOn = false) {
    const Touch touch =
        emblemButton(play.ui, titleOf(button.action), button.emblem, rect, play.keys[button.action], isOn);
    if (touch.isPressed) play.ask(button.action);
    return touch;
}

void paintFuel(const Play& play, Rect row) {
    const Torch& torch = play.world.party.torch;
    Canvas& canvas = play.ui.canvas;
    const bool isShining = isTorchShining(play.world);
    const Rect sign = row.cutLeft(22, 8);
    if (isShining) canvas.glow(sign.inset(-12), faded(ink::ember, 0.45F));
    paintEmblem(canvas, torch.isHooded ? Emblem::Hood : Emblem::Flame, sign, isShining ? ink::ember : ink::dim);
    const Rect bar = row.inset(0, 3);
    paintBar(canvas, bar, shareOf(torch.fuel.count(), play.content().rules.torchTime.count()),
             isShining ? lit(ink::ember, 0.8F) : ink::dim);
    const std::string left =
        torch.fuel > Ticks{} ? timeText(std::chrono::ceil<std::chrono::seconds>(torch.fuel)) : "Out";
    canvas.text(torch.isHooded ? "Hooded" : left, bar.inset(4, 0), {16, ink::white, Align::Right, Weight::Bold});
}

void paintVisibility(const Play& play, Rect row) {
    constexpr std::array signs{Emblem::ShutEye, Emblem::HalfEye, Emblem::OpenEye};
    constexpr std::array<std::string_view, 3> words{"In the dark", "Dimly lit", "In plain sight"};
    constexpr std::array colours{ink::azure, ink::muted, ink::gold};
    const auto index = static_cast<std::size_t>(visibilityToMonsters(play.world));
    paintEmblem(play.ui.canvas, signs[index], row.cutLeft(22, 8), colours[index]);
    play.ui.canvas.text(words[index], row, {17, colours[index]});
}

}  // namespace

Rect movePadRect(const Rect& screen) {
    return screen.inset(8).cutLeft(3 * (buttonSide + 4) + 2 * buttonGap).cutBottom(2 * buttonSide + buttonGap);
}

Rect torchRect(const Rect& screen) { return screen.inset(8).cutLeft(156).cutTop(62); }

void runMovePad(const Play& play, Stamp& pressedAt) {
    constexpr std::array<ActionButton, 6> buttons{{{Action::TurnLeft, Emblem::TurnLeft},
                                                   {Action::Forward, Emblem::Forward},
                                                   {Action::TurnRight, Emblem::TurnRight},
                                                   {Action::Left, Emblem::Left},
                                                   {Action::Back, Emblem::Back},
                                                   {Action::Right, Emblem::Right}}};
    const Rect pad = movePadRect(play.ui.canvas.bounds());
    const bool isStill = play.world.party.move.time.isOverAt(play.world.now);
    for (int i = 0; i < std::ssize(buttons); ++i) {
        const Touch touch = runButton(play, buttons[i], pad.row(i / 3, 2, buttonGap).column(i % 3, 3, buttonGap));
        if (touch.isPressed) pressedAt = play.now;
        if (touch.isHeld && touch.isFocused && isStill && play.now.real - pressedAt.real > moveRepeatsAfter) {
            play.ask(buttons[i].action);
        }
    }
}

void runPageButtons(const Play& play) {
    constexpr std::array<ActionButton, 6> buttons{{{Action::Pause, Emblem::Menu},
                                                   {Action::Log, Emblem::Scroll},
                                                   {Action::Bestiary, Emblem::Skull},
                                                   {Action::Map, Emblem::Map},
                                                   {Action::Spellbook, Emblem::Book},
                                                   {Action::Sheet, Emblem::Helm}}};
    Rect row = play.ui.canvas.bounds().inset(8).cutTop(buttonSide);
    for (const ActionButton& button : buttons) runButton(play, button, row.cutRight(buttonSide, buttonGap));
}

void runTorch(const Play& play) {
    const Rect panel = torchRect(play.ui.canvas.bounds());
    paintPanel(play.ui.canvas, panel, Panel::Smoke);
    paintFuel(play, panel.inset(9, 7).row(0, 2, 4));
    paintVisibility(play, panel.inset(9, 7).row(1, 2, 4));
    if (play.ui.box("Torch", panel, Reach::MouseOnly).isFocused) {
        tooltip(play.ui, {panel.x - 10, panel.bottom() + 6}, "The torch",
                "Monsters see a lit party from much further off. A lit cresset renews the torch.");
    }
    Rect row{panel.right() + buttonGap, panel.y, 3 * (buttonSide + buttonGap), buttonSide};
    runButton(play, {Action::Hood, Emblem::Hood}, row.cutLeft(buttonSide, buttonGap), play.world.party.torch.isHooded);
    runButton(play, {Action::Rest, Emblem::Moon}, row.cutLeft(buttonSide, buttonGap), play.world.party.isResting);
    runButton(play, {Action::Wait, Emblem::Hourglass}, row.cutLeft(buttonSide, buttonGap));
}

}  // namespace cresset::ui
