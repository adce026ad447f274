// The usual widgets. Each is named by its label, and gives true when it was pressed or changed.
#pragma once

#include "ui/widgets/ui.hpp"

namespace cresset::ui {

/// A blank iron plate that lights up under the focus, for the caller to paint on.
Touch plateButton(Ui& ui, std::string_view name, const Rect& rect);

struct ButtonStyle {
    std::string_view key;  ///< The name of its shortcut.
    bool isEnabled = true;
    bool isChosen = false;
    Reach reach = Reach::Both;
};

bool button(Ui& ui, std::string_view label, const Rect& rect, const ButtonStyle& style = {});

struct Range {
    int low = 0;
    int high = 100;
    int step = 5;
};

/// Each of these three is a row, with its label on the left.
bool percentSlider(Ui& ui, std::string_view label, const Rect& rect, int& percent, Range range = {});
bool choice(Ui& ui, std::string_view label, const Rect& rect, int& chosen, std::span<const std::string_view> choices);
bool toggle(Ui& ui, std::string_view label, const Rect& rect, bool& isOn);

/// Which way `Nav::Previous` or `Nav::Next` asks to go: -1, 1 or else 0.
int pageStep(const Ui& ui);
/// From 0 for the key "1" to 8 for "9".
std::optional<int> digitPressed(const Ui& ui);

/// A row of buttons, which `Nav::Previous` and `Nav::Next` also go through.
bool tabs(Ui& ui, const Rect& rect, int& chosen, std::span<const std::string_view> labels);

/// Takes up to `limit` characters, and gives true on Enter.
bool textField(Ui& ui, std::string_view name, const Rect& rect, std::string& text, std::size_t limit);

/// Beside `about`, and wholly on the screen.
void tooltip(Ui& ui, const Rect& about, std::string_view title, std::string_view words = {});
/// The same, for any contents of this size. `paint` is called when the run ends, with their rectangle.
void tooltip(Ui& ui, const Rect& about, Spot size, std::function<void(Canvas&, Rect)> paint);

struct Sheet {
    Rect body;
    bool isClosed = false;  ///< By its cross, or by `Nav::Back`.
};

/// A stone page of this size in the middle of the screen, with a heading and a cross.
Sheet sheet(Ui& ui, std::string_view heading, Spot size);

}  // namespace cresset::ui
