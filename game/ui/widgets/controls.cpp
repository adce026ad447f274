#include "ui/widgets/controls.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include "ui/paint/look.hpp"

namespace cresset::ui {
namespace {

/// Paints a row's label, and gives the part that is left for its control.
Rect labelledRow(Canvas& canvas, std::string_view label, const Rect& rect, const Touch& touch) {
    if (touch.isFocused) {
        canvas.gradient(rect, faded(ink::ember, 0.16F), faded(ink::ember, 0.05F), 3);
        paintFocus(canvas, rect.inset(2));
    }
    Rect rest = rect.inset(14, 4);
    const Rect control = rest.cutRight(rest.width * 0.46F, 10);
    canvas.text(label, rest, {21, touch.isFocused ? ink::gold : ink::parchment});
    return control;
}

bool isPrintable(char32_t character) {
    return character >= U' ' && (character < 0x7f || character >= 0xa0) &&
           (character < 0xd800 || character >= 0xe000) && character != 0xfffe && character != 0xffff &&
           character <= 0x10ffff;
}

}  // namespace

Touch plateButton(Ui& ui, std::string_view name, const Rect& rect) {
    const Touch touch = ui.box(name, rect);
    paintPanel(ui.canvas, rect, touch.isFocused ? Panel::HotIron : Panel::Iron);
    if (touch.isFocused) paintFocus(ui.canvas, rect);
    return touch;
}

bool button(Ui& ui, std::string_view label, const Rect& rect, const ButtonStyle& style) {
    const Touch touch = style.isEnabled ? ui.box(label, rect, style.reach) : Touch{};
    const bool isHot = touch.isFocused || style.isChosen;
    paintPanel(ui.canvas, rect, isHot ? Panel::HotIron : Panel::Iron, style.isEnabled ? 1 : 0.45F);
    if (touch.isFocused) paintFocus(ui.canvas, rect);
    if (style.isChosen) ui.canvas.diamond({rect.middle().x, rect.bottom()}, 5, ink::gold);
    const Rgba colour = isHot ? Rgba{255, 242, 214} : ink::parchment;
    const TextStyle text{std::min(22.0F, rect.height * 0.56F), style.isEnabled ? colour : ink::dim, Align::Centre};
    Rect words = rect.inset(10, 0);
    if (!style.key.empty()) {
        const Rect cap = words.cutRight(keycapWidth(ui.canvas, style.key), 6);
        paintKeycap(ui.canvas, style.key, {cap.x, cap.middle().y}, style.isEnabled ? 1 : 0.45F);
        // In the middle of the whole button if there is room, so that a column's labels line up.
        if (ui.canvas.widthOf(label, text) < words.width - cap.width - 6) words.cutLeft(cap.width + 6);
    }
    ui.canvas.text(label, words, text);
    return touch.isPressed;
}

bool percentSlider(Ui& ui, std::string_view label, const Rect& rect, int& percent, Range range) {
    const Touch touch = ui.box(label, rect, Reach::Sideways);
    Rect control = labelledRow(ui.canvas, label, rect, touch);
    const Rect figure = control.cutRight(58, 14);
    const Rect track = Rect::around(control.middle(), control.width - 16, 8);
    const auto span = static_cast<float>(range.high - range.low);

    int wanted = percent + touch.step * range.step;
    if (const std::optional<Spot> at = ui.pointer(); at && touch.isHeld && at->x > control.x - 30) {
        const float steps = (at->x - track.x) / track.width * span / static_cast<float>(range.step);
        wanted = range.low + static_cast<int>(std::lround(steps)) * range.step;
    }
    const int before = std::exchange(percent, std::clamp(wanted, range.low, range.high));

    const float share = static_cast<float>(percent - range.low) / span;
    paintBar(ui.canvas, track, share, lit(ink::ember, 0.85F));
    const Spot knob{track.x + track.width * share, track.middle().y};
    ui.canvas.diamond(knob, 12, ink::soot);
    ui.canvas.diamond(knob, 10, touch.isFocused ? ink::gold : ink::brass);
    ui.canvas.diamond(knob, 4, ink::sepia);
    ui.canvas.text(fmt::format("{}%", percent), figure, {20, ink::parchment, Align::Right});
    return percent != before;
}

bool choice(Ui& ui, std::string_view label, const Rect& rect, int& chosen, std::span<const std::string_view> choices) {
    const Touch touch = ui.box(label, rect, Reach::Sideways);
    Rect control = labelledRow(ui.canvas, label, rect, touch);
    paintPanel(ui.canvas, control, Panel::Well);
    const Rect before = control.cutLeft(36);
    const Rect after = control.cutRight(36);

    int step = touch.step;
    if (const std::optional<Spot> at = ui.pointer(); touch.isPressed) step = at && before.contains(*at) ? -1 : 1;
    const auto count = static_cast<int>(choices.size());
    chosen = (chosen + step + count) % count;

    paintArrow(ui.canvas, before.middle(), {-7, 0}, touch.isFocused ? ink::gold : ink::brass);
    paintArrow(ui.canvas, after.middle(), {7, 0}, touch.isFocused ? ink::gold : ink::brass);
    ui.canvas.text(choices[chosen], control, {20, ink::parchment, Align::Centre});
    return step != 0;
}

bool toggle(Ui& ui, std::string_view label, const Rect& rect, bool& isOn) {
    constexpr std::array<std::string_view, 2> states{"Off", "On"};
    int state = isOn ? 1 : 0;
    const bool hasChanged = choice(ui, label, rect, state, states);
    isOn = state == 1;
    return hasChanged;
}

int pageStep(const Ui& ui) {
    return static_cast<int>(ui.pressed(Nav::Next)) - static_cast<int>(ui.pressed(Nav::Previous));
}

std::optional<int> digitPressed(const Ui& ui) {
    const std::optional<Key> pressed = ui.gesture().key;
    if (!pressed || *pressed < key("1") || *pressed > key("9")) return std::nullopt;
    return static_cast<int>(*pressed) - static_cast<int>(key("1"));
}

bool tabs(Ui& ui, const Rect& rect, int& chosen, std::span<const std::string_view> labels) {
    const int before = chosen;
    const auto count = static_cast<int>(labels.size());
    chosen = (chosen + pageStep(ui) + count) % count;
    if (chosen != before) ui.focus(labels[chosen]);
    for (int i = 0; i < count; ++i) {
        if (button(ui, labels[i], rect.column(i, count, 8), {.isChosen = i == chosen})) chosen = i;
    }
    return chosen != before;
}

bool textField(Ui& ui, std::string_view name, const Rect& rect, std::string& text, std::size_t limit) {
    const Touch touch = ui.box(name, rect, Reach::Typing);
    const bool hasKeys = ui.focused() == name;
    std::u32string characters = utf8::utf8to32(utf8::replace_invalid(text));
    if (hasKeys && isPrintable(ui.gesture().typed) && characters.size() < limit) characters += ui.gesture().typed;
    if (hasKeys && ui.pressed(Nav::Erase) && !characters.empty()) characters.pop_back();
    text = utf8::utf32to8(characters);

    paintPanel(ui.canvas, rect, Panel::Well);
    if (touch.isFocused) paintFocus(ui.canvas, rect);
    // The end, where the caret is, stays in view.
    const TextStyle style{21};
    const Rect room = rect.inset(12, 0);
    const float width = ui.canvas.widthOf(text, style);
    const Rect line{room.x + std::min(room.width - width, 0.0F), room.y, width, room.height};
    ui.canvas.clipped(room).text(text, line, style);
    if (hasKeys) ui.canvas.fill(Rect::around({line.right() + 3, line.middle().y}, 2, 22), ink::ember);
    return touch.isPressed && !ui.gesture().click;
}

void tooltip(Ui& ui, const Rect& about, Spot size, std::function<void(Canvas&, Rect)> paint) {
    constexpr float padding = 12;
    const Rect screen = ui.canvas.bounds().inset(6);
    Rect rect{about.right() + 10, about.y, size.x + 2 * padding, size.y + 2 * padding};
    if (rect.right() > screen.right()) rect.x = std::max(about.x - 10 - rect.width, screen.x);
    rect.y = std::max(std::min(rect.y, screen.bottom() - rect.height), screen.y);
    ui.onTop([rect, contents = std::move(paint)](Canvas& canvas) {
        canvas.fill(rect, faded(ink::soot, 0.8F), 5);
        paintPanel(canvas, rect, Panel::Smoke);
        contents(canvas, rect.inset(padding));
    });
}

void tooltip(Ui& ui, const Rect& about, std::string_view title, std::string_view words) {
    static constexpr TextStyle titleStyle{19, ink::gold, Align::Left, Weight::Bold};
    static constexpr TextStyle wordStyle{18};
    const float width =
        std::min(std::max(ui.canvas.widthOf(title, titleStyle), ui.canvas.widthOf(words, wordStyle)), 320.0F);
    const float height = ui.canvas.heightOf(title, width, titleStyle) + ui.canvas.heightOf(words, width, wordStyle);
    tooltip(ui, about, {width, std::min(height, 420.0F)},
            [heading = std::string(title), body = std::string(words)](Canvas& canvas, Rect rect) {
                rect.cutTop(canvas.paragraph(heading, rect, titleStyle));
                canvas.paragraph(body, rect, wordStyle);
            });
}

Sheet sheet(Ui& ui, std::string_view heading, Spot size) {
    const Rect whole = Rect::around(ui.canvas.bounds().middle(), size.x, size.y);
    paintPanel(ui.canvas, whole, Panel::Stone);
    Rect body = whole.inset(32, 22);
    paintHeading(ui.canvas, heading, body.cutTop(56, 12).inset(40, 0));
    body.cutBottom(6);

    const Rect cross{whole.right() - 58, whole.y + 26, 30, 30};
    const Touch touch = ui.box("Close", cross, Reach::MouseOnly);
    paintPanel(ui.canvas, cross, touch.isFocused ? Panel::HotIron : Panel::Iron);
    for (const Spot arm : {Spot{5, 5}, Spot{5, -5}})
        ui.canvas.line(cross.middle() - arm, cross.middle() + arm, ink::parchment, 2);
    return {body, touch.isPressed || ui.pressed(Nav::Back)};
}

}  // namespace cresset::ui
