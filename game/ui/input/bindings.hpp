// Which key does what, in the game and on a page.
#pragma once

#include <optional>

#include "ui/input/action.hpp"
#include "ui/input/input.hpp"

namespace cresset::ui {

/// What a key means on a page.
enum class Nav : std::uint8_t { Up, Down, Left, Right, Confirm, Alternate, Back, Previous, Next, Erase };

/// No key does two things.
class Bindings {
public:
    /// Each action has three places for keys, and then two for a gamepad.
    static constexpr int placeCount = 5;
    static constexpr Device deviceAt(int place) { return place < 3 ? Device::Keyboard : Device::Gamepad; }

    /// The defaults.
    Bindings();

    std::optional<Key> at(Action action, int place) const { return keys_[static_cast<std::size_t>(action)][place]; }
    /// Takes the key from any action that has it.
    void bind(Action action, int place, std::optional<Key> bound);

    std::optional<Action> actionOf(Key pressed) const;
    /// With Shift, the arrows that turn sidestep instead.
    std::optional<Action> actionOf(const KeyDown& press) const;
    /// The arrows, Enter, Esc and a gamepad always work, so no binding can lock a player out. Those for walking do too.
    std::optional<Nav> navOf(Key pressed) const;
    /// Of the action's first key, on `device` if it has one there. Empty if it has none.
    std::string_view keyFor(Action action, Device device) const;

    friend bool operator==(const Bindings&, const Bindings&) = default;

private:
    std::array<std::array<std::optional<Key>, placeCount>, allActions.size()> keys_;
};

/// The name of the key that always does it.
std::string_view keyFor(Nav nav, Device device);

}  // namespace cresset::ui
