#include "platform/events.hpp"

namespace cresset::platform {
namespace {

// The game's keys and axes are in SFML's order. SFML gives a numpad key the same code whether NumLock is on or off.
static_assert(ui::key("Esc") == ui::Key{sf::Keyboard::Escape});
static_assert(ui::key("Space") == ui::Key{sf::Keyboard::Space});
static_assert(ui::key("Num 0") == ui::Key{sf::Keyboard::Numpad0});
static_assert(ui::key("Pad A") == ui::Key{sf::Keyboard::KeyCount});
static_assert(ui::Axis::RightX == ui::Axis{sf::Joystick::U} && ui::Axis::PadY == ui::Axis{sf::Joystick::PovY});

std::optional<ui::Input> keyInput(const sf::Event::KeyEvent& key, bool isDown) {
    if (key.code == sf::Keyboard::Unknown) return std::nullopt;
    const auto which = static_cast<ui::Key>(key.code);
    return isDown ? ui::Input(ui::KeyDown{which, key.shift, key.control, key.alt}) : ui::KeyUp{which};
}

std::optional<ui::Input> padInput(const sf::Event::JoystickButtonEvent& pad, bool isDown) {
    if (pad.button >= ui::padButtonCount) return std::nullopt;
    const ui::Key which = ui::padButton(static_cast<int>(pad.button));
    return isDown ? ui::Input(ui::KeyDown{which}) : ui::KeyUp{which};
}

std::optional<ui::Input> mouseInput(const sf::Event::MouseButtonEvent& mouse, bool isDown) {
    if (mouse.button != sf::Mouse::Left && mouse.button != sf::Mouse::Right) return std::nullopt;
    const ui::MouseButton button = mouse.button == sf::Mouse::Left ? ui::MouseButton::Left : ui::MouseButton::Right;
    const Cell pixel{mouse.x, mouse.y};
    return isDown ? ui::Input(ui::MouseDown{pixel, button}) : ui::MouseUp{pixel, button};
}

}  // namespace

std::optional<ui::Input> inputOf(const sf::Event& event) {
    using enum sf::Event::EventType;
    switch (event.type) {
        case Closed: return ui::WindowEvent::Closed;
        case LostFocus: return ui::WindowEvent::LostFocus;
        case GainedFocus: return ui::WindowEvent::GainedFocus;
        case KeyPressed:
        case KeyReleased: return keyInput(event.key, event.type == KeyPressed);
        case TextEntered: return ui::Typed{event.text.unicode};
        case JoystickButtonPressed:
        case JoystickButtonReleased: return padInput(event.joystickButton, event.type == JoystickButtonPressed);
        case JoystickDisconnected: return ui::WindowEvent::PadUnplugged;
        case JoystickMoved:
            return ui::AxisMoved{static_cast<ui::Axis>(event.joystickMove.axis),
                                 static_cast<int>(event.joystickMove.position)};
        case MouseMoved: return ui::MouseMoved{{event.mouseMove.x, event.mouseMove.y}};
        case MouseButtonPressed:
        case MouseButtonReleased: return mouseInput(event.mouseButton, event.type == MouseButtonPressed);
        case MouseWheelMoved: return ui::Wheel{event.mouseWheel.delta};
        default: return std::nullopt;
    }
}

}  // namespace cresset::platform
