// Immediate-mode widgets: a page declares its boxes each time it runs, and learns at once what was done to them.
// A page runs once for each input, on a canvas that shows nothing, and once for each frame, with no input.
#pragma once

#include <map>

#include "ui/input/bindings.hpp"
#include "ui/paint/canvas.hpp"

namespace cresset::ui {

/// The one thing that the player did, if anything. A key can be both a `nav` and an `action`.
struct Gesture {
    std::optional<Key> key;
    std::optional<Nav> nav;
    std::optional<Action> action;
    char32_t typed = 0;
    bool hasMouseMoved = false;
    std::optional<MouseButton> click;
    bool isRelease = false;       ///< Of the left button.
    int wheel = 0;                ///< Notches up.
    std::optional<Cell> pointer;  ///< In pixels. None until the mouse has been in the window.
};

enum class Reach : std::uint8_t {
    Both,       ///< By the mouse and by the focus.
    MouseOnly,  ///< For what has a key of its own.
    Sideways,   ///< Both, and it takes left and right for itself while it has the focus.
    Typing,     ///< Both, and it takes the letter keys.
};

/// What is being done to a box.
struct Touch {
    bool isFocused = false;    ///< The mouse is over it, or the keys have come to it.
    bool isPressed = false;    ///< The left button has just gone down on it, or it was confirmed.
    bool isAlternate = false;  ///< The right button, or `Nav::Alternate`.
    bool isHeld = false;       ///< The left button went down on it, and is still down.
    bool isDropped = false;    ///< The left button went down on another box, and has just come up on this.
    int step = 0;              ///< -1 for left and 1 for right, if its reach is sideways.
};

/// What one page's widgets remember between runs.
struct UiState {
    struct Target {
        std::string name;
        Rect rect;
        Reach reach{};
        std::string list;  ///< That it is a row of.
        bool isScrolledAway = false;
    };

    std::vector<Target> targets;  ///< Of the last run, from back to front.
    std::string focus;
    std::string held;
    int pressCount = 0;                               ///< Grows as a box is pressed or stepped.
    bool followsMouse = false;                        ///< It was used later than the keys.
    std::map<std::string, int, std::less<>> topRows;  ///< Of each list.

    const Target* find(std::string_view name) const;
    bool isTyping() const;
};

class Ui {
public:
    /// One run of a page. `finish` ends it.
    Ui(const Canvas& on, UiState& state, const Gesture& gesture = {});
    void finish();

    Canvas canvas;

    /// `name` is unique on the page. Where boxes overlap, the later is in front. The first gets the focus.
    Touch box(std::string_view name, const Rect& rect, Reach reach = Reach::Both);
    void focus(std::string_view name) { state_.focus = name; }
    std::string_view focused() const { return state_.focus; }

    /// Calls `row(index, rect)` for the rows in view, and one more each way. It scrolls by the wheel, by its bar,
    /// and to follow the focus; if its rows have no boxes, by up and down.
    void list(std::string_view name, const Rect& rect, int count, float rowHeight,
              const std::function<void(int, Rect)>& row);
    void scrollTo(std::string_view list, int topRow) { state_.topRows[std::string(list)] = topRow; }

    /// Paints in front of everything else in this run: a tooltip, or what the mouse carries.
    void onTop(std::function<void(Canvas&)> paint) { onTop_.push_back(std::move(paint)); }

    const Gesture& gesture() const { return gesture_; }
    bool pressed(Nav nav) const { return gesture_.nav == nav; }
    bool pressed(Action action) const { return gesture_.action == action; }
    /// None while the keys are in use.
    std::optional<Spot> pointer() const { return state_.followsMouse ? pointer_ : std::nullopt; }

private:
    void followMouse();
    void moveFocus(Spot way);
    void scrollBar(std::string_view list, const Rect& rect, int count, int shown, int& topRow);

    UiState& state_;
    Gesture gesture_;
    std::optional<Spot> pointer_;
    std::string hovered_;
    std::vector<UiState::Target> targets_;
    std::string_view list_;
    bool isScrolledAway_ = false;
    std::vector<std::function<void(Canvas&)>> onTop_;
};

}  // namespace cresset::ui
