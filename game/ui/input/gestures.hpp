// Turns what happens at the window into what it means: sticks become keys, and keys become actions.
#pragma once

#include <bitset>
#include <vector>

#include "ui/widgets/ui.hpp"

namespace cresset::ui {

class GestureReader {
public:
    /// The input itself, or the presses and releases that a stick's move or a gamepad's chord comes to.
    std::vector<Input> asKeys(const Input& input) const;

    /// None if it means nothing to a page. While `isTyping`, keys that write do nothing else.
    std::optional<Gesture> read(const Input& input, const Bindings& bindings, bool isTyping);

    /// For a run of a page with no input.
    Gesture idle() const { return {.pointer = pointer_}; }
    /// That was last used.
    Device device() const { return device_; }

private:
    std::optional<Gesture> readKey(const KeyDown& press, const Bindings& bindings, bool isTyping);
    bool isHeld(Key which) const { return held_[static_cast<std::size_t>(which)]; }

    std::bitset<keyNames.size()> held_;
    std::optional<Cell> pointer_;
    Device device_ = Device::Keyboard;
    bool dropsText_ = false;  ///< The key that opens a text field is not written in it.
};

}  // namespace cresset::ui
