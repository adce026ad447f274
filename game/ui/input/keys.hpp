// Everything that can be held down: the keyboard's keys, and a gamepad's buttons and the ways that its sticks lean.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace cresset::ui {

/// An index into `keyNames`.
enum class Key : std::uint8_t {};

/// As players see them, and as the settings file holds them. A gamepad's are named as on an Xbox pad.
inline constexpr auto keyNames = std::to_array<std::string_view>({
    // clang-format off
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "Esc",
    "Left Ctrl", "Left Shift", "Left Alt", "Left Super", "Right Ctrl", "Right Shift", "Right Alt", "Right Super", "Menu",
    "[", "]", ";", ",", ".", "'", "/", "\\", "`", "=", "-", "Space", "Enter", "Backspace", "Tab",
    "Page Up", "Page Down", "End", "Home", "Insert", "Delete", "Num +", "Num -", "Num *", "Num /",
    "Left", "Right", "Up", "Down",
    "Num 0", "Num 1", "Num 2", "Num 3", "Num 4", "Num 5", "Num 6", "Num 7", "Num 8", "Num 9",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12", "F13", "F14", "F15", "Pause",
    "Pad A", "Pad B", "Pad X", "Pad Y", "Pad LB", "Pad RB", "Pad Back", "Pad Start",
    "Pad Guide", "Pad LS", "Pad RS", "Pad 12", "Pad 13", "Pad 14", "Pad 15", "Pad 16",
    "Stick left", "Stick right", "Stick up", "Stick down", "Pad LT", "Pad RT",
    "R-stick left", "R-stick right", "R-stick up", "R-stick down", "D-pad left", "D-pad right", "D-pad up", "D-pad down",
    "LT + A", "LT + B", "LT + X", "LT + Y", "LT + RT", "LT + left", "LT + right", "LT + up", "LT + down",
    // clang-format on
});

/// A name that no key has doesn't compile.
consteval Key key(std::string_view name) {
    std::uint8_t index = 0;
    while (keyNames.at(index) != name) ++index;
    return Key{index};
}

constexpr std::string_view nameOf(Key which) { return keyNames[static_cast<std::size_t>(which)]; }

enum class Device : std::uint8_t { Keyboard, Gamepad };

constexpr Device deviceOf(Key which) { return which < key("Pad A") ? Device::Keyboard : Device::Gamepad; }

/// A gamepad has too few buttons, so while this is held some count as others, such as "LT + A".
inline constexpr Key padShift = key("Pad LT");

inline constexpr int padButtonCount = 16;
constexpr Key padButton(int number) { return static_cast<Key>(static_cast<int>(key("Pad A")) + number); }

}  // namespace cresset::ui
