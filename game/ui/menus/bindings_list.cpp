#include "ui/menus/bindings_list.hpp"

#include "ui/menus/menus.hpp"
#include "ui/paint/look.hpp"

namespace cresset::ui {
namespace {

constexpr float actionColumnWidth = 250;

/// Waits for the key that is to go in one place.
class KeyCapturePage final : public Page {
public:
    KeyCapturePage(Action action, int place) : action_(action), place_(place) {}

    bool takesEveryKey() const override { return true; }

    void run(Ui& ui, Shell& shell) override {
        Sheet page = sheet(ui, titleOf(action_), {620, 250});
        const Device device = Bindings::deviceAt(place_);
        ui.canvas.text(
            device == Device::Keyboard ? "Press a key." : "Press a button, alone or with LT, or move a stick.",
            page.body.cutTop(60), {22, ink::parchment, Align::Centre});
        const Rect buttons = page.body.cutBottom(44).inset(60, 0);
        const bool isCleared = button(ui, "No key", buttons.column(0, 2, 16), {.reach = Reach::MouseOnly});
        const bool isCancelled = button(ui, "Cancel", buttons.column(1, 2, 16), {"Esc", true, false, Reach::MouseOnly});

        const std::optional<Key> pressed = ui.gesture().key;
        if (pressed && deviceOf(*pressed) == device && *pressed != key("Esc") && *pressed != padShift)
            return bind(shell, *pressed);
        if (isCleared) shell.settings.bindings.bind(action_, place_, std::nullopt);
        if (isCleared || isCancelled || page.isClosed) shell.pages.close();
    }

private:
    void bind(Shell& shell, Key pressed) const {
        const std::optional<Action> loser = shell.settings.bindings.actionOf(pressed);
        shell.settings.bindings.bind(action_, place_, pressed);
        shell.pages.close();
        if (!loser || *loser == action_) return;
        shell.pages.open(questionPage(
            "The key has moved",
            fmt::format("{} now does “{}”, and no longer “{}”.", nameOf(pressed), titleOf(action_), titleOf(*loser))));
    }

    Action action_;
    int place_;
};

void bindingCell(Ui& ui, Shell& shell, Action action, int place, const Rect& rect) {
    const Touch touch = ui.box(fmt::format("{} {}", nameOf(action), place + 1), rect);
    const std::optional<Key> bound = shell.settings.bindings.at(action, place);
    const Panel atRest = bound ? Panel::Iron : Panel::Well;
    paintPanel(ui.canvas, rect, touch.isFocused ? Panel::HotIron : atRest);
    if (touch.isFocused) paintFocus(ui.canvas, rect);
    if (bound) ui.canvas.text(nameOf(*bound), rect.inset(4, 0), {17, ink::gold, Align::Centre});
    if (touch.isPressed) shell.pages.open(std::make_unique<KeyCapturePage>(action, place));
    if (touch.isAlternate || (touch.isFocused && ui.pressed(Nav::Erase)))
        shell.settings.bindings.bind(action, place, std::nullopt);
}

}  // namespace

void bindingsList(Ui& ui, Shell& shell, Rect rect) {
    Rect head = rect.cutTop(34, 4);
    if (button(ui, "Reset all keys", head.cutLeft(actionColumnWidth).inset(40, 1))) {
        const auto reset = [](Shell& then) { then.settings.bindings = {}; };
        shell.pages.open(questionPage("Reset all keys?", "Every key and button goes back to its first use.",
                                      {{"Reset", reset}, {"Keep"}}));
    }
    head.cutRight(20);
    ui.canvas.text("Keyboard", head.cutLeft(head.width * 3 / Bindings::placeCount), {19, ink::muted, Align::Centre});
    ui.canvas.text("Gamepad", head, {19, ink::muted, Align::Centre});
    ui.list("Bindings", rect, allActions.size(), rect.height / 10, [&](int index, Rect row) {
        const Action action = allActions[index];
        ui.canvas.text(titleOf(action), row.cutLeft(actionColumnWidth).inset(8, 0), {19});
        for (int place = 0; place < Bindings::placeCount; ++place)
            bindingCell(ui, shell, action, place, row.inset(2, 3).column(place, Bindings::placeCount, 6));
    });
}

}  // namespace cresset::ui
