// What a player does at the window, as plain values.
#pragma once

#include <variant>

#include "base/cell.hpp"
#include "ui/input/keys.hpp"

namespace cresset::ui {

/// It comes again and again while the key is held.
struct KeyDown {
    Key key{};
    bool shift = false;
    bool control = false;
    bool alt = false;
};

struct KeyUp {
    Key key{};
};

struct Typed {
    char32_t character = 0;
};

enum class Axis : std::uint8_t { LeftX, LeftY, LeftTrigger, RightTrigger, RightX, RightY, PadX, PadY };

struct AxisMoved {
    Axis axis{};
    int percent = 0;  ///< From -100, left or up, to 100.
};

enum class MouseButton : std::uint8_t { Left, Right };

struct MouseMoved {
    Cell pixel;
};

struct MouseDown {
    Cell pixel;
    MouseButton button{};
};

struct MouseUp {
    Cell pixel;
    MouseButton button{};
};

struct Wheel {
    int notches = 0;  ///< Positive is up.
};

enum class WindowEvent : std::uint8_t { LostFocus, GainedFocus, Closed, PadUnplugged };

using Input = std::variant<KeyDown, KeyUp, Typed, AxisMoved, MouseMoved, MouseDown, MouseUp, Wheel, WindowEvent>;

}  // namespace cresset::ui
