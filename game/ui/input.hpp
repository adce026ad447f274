// What a player does at the window, in the game's own terms.
#pragma once

#include <variant>

#include "sim/command.hpp"

namespace cresset::ui {

/// What a key does to the program, and not in the world.
enum class Shortcut : std::uint8_t { Pause, SwitchLens, Fullscreen, Restart, Quit };
using Action = std::variant<Command, Shortcut>;

/// Only matches a release with its press.
enum class Key : int {};

struct Pressed {
    Key key{};
    Action action;
};

struct Released {
    Key key{};
};

enum class Focus : std::uint8_t { Lost, Gained };

using Input = std::variant<Pressed, Released, Focus>;

}  // namespace cresset::ui
