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
        case Numpad8: return Command::Forward;
        case S:
        case Down:
        case Numpad5:
        case Numpad2: return Command::Back;
        case A:
        case Numpad4: return Command::Left;
        case D:
        case Numpad6: return Command::Right;
        case Q:
        case Numpad7: return Command::TurnLeft;
        case E:
        case Numpad9: return Command::TurnRight;
        case Left: return key.shift ? Command::Left : Command::TurnLeft;
        case Right: return key.shift ? Command::Right : Command::TurnRight;
        case Space:
        case Enter:
        case Numpad0: return Command::Use;
        case L: return Shortcut::SwitchLens;
        case F:
        case F11: return Shortcut::Fullscreen;
        case Escape:
        case F1: return Shortcut::Pause;
        default: return std::nullopt;
    }
}

}  // namespace cresset::platform
