#include "platform/keyboard.hpp"

namespace cresset::platform {

std::optional<ui::Action> actionOf(const sf::Event::KeyEvent& key) {
    using enum sf::Keyboard::Key;
    using ui::Shortcut;
    if (key.control && key.code == Q) return Shortcut::Quit;
    if (key.control && key.code == R) return Shortcut::Restart;
    if (key.alt && key.code == Enter) return Shortcut::Fullscreen;
    switch (key.code) {
        case W:
        case Up:
        case Numpad8: return command::forward;
        case S:
        case Down:
        case Numpad5:
        case Numpad2: return command::back;
        case A:
        case Numpad4: return command::left;
        case D:
        case Numpad6: return command::right;
        case Q:
        case Numpad7: return command::turnLeft;
        case E:
        case Numpad9: return command::turnRight;
        case Left: return key.shift ? command::left : command::turnLeft;
        case Right: return key.shift ? command::right : command::turnRight;
        case Space:
        case Enter:
        case Numpad0: return command::Use{};
        case L: return Shortcut::SwitchLens;
        case F:
        case F11: return Shortcut::Fullscreen;
        case Escape:
        case F1: return Shortcut::Pause;
        default: return std::nullopt;
    }
}

}  // namespace cresset::platform
