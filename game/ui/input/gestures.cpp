#include "ui/input/gestures.hpp"

namespace cresset::ui {
namespace {

/// Percent. The gap between them keeps a trembling stick from stepping twice.
constexpr int leanToPress = 60;
constexpr int leanToRelease = 35;

/// For each axis, its low way and its high one. A trigger rests at its low end.
constexpr auto axisKeys = std::to_array<std::array<std::optional<Key>, 2>>({
    {key("Stick left"), key("Stick right")},
    {key("Stick up"), key("Stick down")},
    {std::nullopt, key("Pad LT")},
    {std::nullopt, key("Pad RT")},
    {key("R-stick left"), key("R-stick right")},
    {key("R-stick up"), key("R-stick down")},
    {key("D-pad left"), key("D-pad right")},
    {key("D-pad up"), key("D-pad down")},
});

/// What the keys that have a chord count as while `padShift` is held.
constexpr auto chords = std::to_array<std::pair<Key, Key>>({
    {key("Pad A"), key("LT + A")},
    {key("Pad B"), key("LT + B")},
    {key("Pad X"), key("LT + X")},
    {key("Pad Y"), key("LT + Y")},
    {key("Pad RT"), key("LT + RT")},
    {key("D-pad left"), key("LT + left")},
    {key("D-pad right"), key("LT + right")},
    {key("D-pad up"), key("LT + up")},
    {key("D-pad down"), key("LT + down")},
});

Key chordOf(Key plain) {
    const auto* found = std::ranges::find(chords, plain, &std::pair<Key, Key>::first);
    return found == chords.end() ? plain : found->second;
}

bool writes(Key which) {
    return nameOf(which).size() == 1 || which == key("Space") || nameOf(which).starts_with("Num");
}
bool repeats(Nav nav) { return nav <= Nav::Right || nav == Nav::Erase; }
bool repeats(Action action) { return action >= Action::Wait && action <= Action::Attack4; }

}  // namespace

std::vector<Input> GestureReader::asKeys(const Input& input) const {
    const auto pressed = [&](KeyDown press) {
        if (isHeld(padShift)) press.key = chordOf(press.key);
        return press;
    };
    // It ends as it began, whichever of the two is let go first.
    const auto released = [&](Key plain) { return KeyUp{isHeld(chordOf(plain)) ? chordOf(plain) : plain}; };
    if (const auto* press = std::get_if<KeyDown>(&input)) return {pressed(*press)};
    if (const auto* release = std::get_if<KeyUp>(&input)) return {released(release->key)};
    const auto* moved = std::get_if<AxisMoved>(&input);
    if (moved == nullptr) return {input};
    std::vector<Input> inputs;
    int lean = moved->percent;
    for (const std::optional<Key>& way : axisKeys[static_cast<std::size_t>(moved->axis)]) {
        lean = -lean;
        if (!way) continue;
        const bool isDown = isHeld(*way) || isHeld(chordOf(*way));
        if (isDown && lean < leanToRelease) inputs.emplace_back(released(*way));
        if (!isDown && lean > leanToPress) inputs.emplace_back(pressed({*way}));
    }
    return inputs;
}

std::optional<Gesture> GestureReader::read(const Input& input, const Bindings& bindings, bool isTyping) {
    if (const auto* press = std::get_if<KeyDown>(&input)) return readKey(*press, bindings, isTyping);
    if (const auto* release = std::get_if<KeyUp>(&input)) {
        held_.reset(static_cast<std::size_t>(release->key));
        dropsText_ = false;
    }
    // A key that is let go in another window, or on a gamepad that is gone, sends no release.
    if (std::holds_alternative<WindowEvent>(input)) held_.reset();
    if (const auto* typed = std::get_if<Typed>(&input); typed != nullptr && !dropsText_)
        return Gesture{.typed = typed->character, .pointer = pointer_};
    if (const auto* moved = std::get_if<MouseMoved>(&input))
        return Gesture{.hasMouseMoved = true, .pointer = pointer_ = moved->pixel};
    if (const auto* down = std::get_if<MouseDown>(&input)) {
        device_ = Device::Keyboard;
        return Gesture{.click = down->button, .pointer = pointer_ = down->pixel};
    }
    if (const auto* up = std::get_if<MouseUp>(&input); up != nullptr && up->button == MouseButton::Left)
        return Gesture{.isRelease = true, .pointer = pointer_ = up->pixel};
    if (const auto* wheel = std::get_if<Wheel>(&input))
        return Gesture{.hasMouseMoved = true, .wheel = wheel->notches, .pointer = pointer_};
    return std::nullopt;
}

std::optional<Gesture> GestureReader::readKey(const KeyDown& press, const Bindings& bindings, bool isTyping) {
    const bool isRepeat = isHeld(press.key);
    held_.set(static_cast<std::size_t>(press.key));
    device_ = deviceOf(press.key);
    dropsText_ = !isTyping || (isRepeat && dropsText_);
    if (isTyping && writes(press.key)) return std::nullopt;

    Gesture gesture{press.key, bindings.navOf(press.key), bindings.actionOf(press)};
    gesture.pointer = pointer_;
    if (!isRepeat) return gesture;
    gesture.key.reset();
    if (gesture.nav && !repeats(*gesture.nav)) gesture.nav.reset();
    if (gesture.action && !repeats(*gesture.action)) gesture.action.reset();
    return gesture;
}

}  // namespace cresset::ui
