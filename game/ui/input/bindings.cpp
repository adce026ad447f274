#include "ui/input/bindings.hpp"

namespace cresset::ui {
namespace {

using Places = std::array<std::optional<Key>, Bindings::placeCount>;

constexpr auto defaultKeys = std::to_array<std::pair<Action, Places>>({
    {Action::Forward, {key("W"), key("Up"), key("Num 8"), key("Stick up"), key("D-pad up")}},
    {Action::Back, {key("S"), key("Down"), key("Num 5"), key("Stick down"), key("D-pad down")}},
    {Action::Left, {key("A"), {}, key("Num 4"), key("Stick left"), key("D-pad left")}},
    {Action::Right, {key("D"), {}, key("Num 6"), key("Stick right"), key("D-pad right")}},
    {Action::TurnLeft, {key("Q"), key("Left"), key("Num 7"), key("Pad LB"), key("R-stick left")}},
    {Action::TurnRight, {key("E"), key("Right"), key("Num 9"), key("Pad RB"), key("R-stick right")}},
    {Action::Use, {key("Space"), key("Enter"), key("Num 0"), key("Pad A")}},
    {Action::Take, {key("G"), {}, key("Num 2"), key("Pad X")}},
    {Action::Throw, {key("T"), {}, {}, key("R-stick up")}},
    {Action::Hood, {key("H"), {}, {}, key("R-stick down")}},
    {Action::Rest, {key("R"), {}, {}, key("Pad LS")}},
    {Action::Wait, {key("Z"), key("."), {}, key("Pad B")}},
    {Action::Attack, {key("F"), {}, key("Num +"), key("Pad RT")}},
    {Action::Attack1, {key("1"), {}, {}, key("LT + X")}},
    {Action::Attack2, {key("2"), {}, {}, key("LT + Y")}},
    {Action::Attack3, {key("3"), {}, {}, key("LT + A")}},
    {Action::Attack4, {key("4"), {}, {}, key("LT + B")}},
    {Action::OffHand1, {key("5"), {}, {}, key("LT + left")}},
    {Action::OffHand2, {key("6"), {}, {}, key("LT + up")}},
    {Action::OffHand3, {key("7"), {}, {}, key("LT + down")}},
    {Action::OffHand4, {key("8"), {}, {}, key("LT + right")}},
    {Action::Recast, {key("X"), {}, key("Num -"), key("LT + RT")}},
    {Action::Spellbook, {key("C"), {}, {}, key("Pad RS")}},
    {Action::Sheet, {key("I"), key("Tab"), {}, key("Pad Y")}},
    {Action::Map, {key("M"), {}, {}, key("Pad Back")}},
    {Action::Bestiary, {key("B")}},
    {Action::Log, {key("J")}},
    {Action::Help, {key("F1")}},
    {Action::Pause, {key("Esc"), key("P"), {}, key("Pad Start")}},
    {Action::QuickSave, {key("F5")}},
    {Action::QuickLoad, {key("F9")}},
    {Action::Lens, {key("L")}},
    {Action::Overlay, {key("F3")}},
    {Action::Fullscreen, {key("F11")}},
});

constexpr auto fixedKeys = std::to_array<std::pair<Key, Nav>>({
    {key("Up"), Nav::Up},           {key("Down"), Nav::Down},         {key("Left"), Nav::Left},
    {key("Right"), Nav::Right},     {key("Enter"), Nav::Confirm},     {key("Space"), Nav::Confirm},
    {key("F"), Nav::Alternate},     {key("Esc"), Nav::Back},          {key("Page Up"), Nav::Previous},
    {key("Page Down"), Nav::Next},  {key("Delete"), Nav::Erase},      {key("Backspace"), Nav::Erase},
    {key("Num 2"), Nav::Down},      {key("D-pad up"), Nav::Up},       {key("D-pad down"), Nav::Down},
    {key("D-pad left"), Nav::Left}, {key("D-pad right"), Nav::Right}, {key("Pad A"), Nav::Confirm},
    {key("Pad X"), Nav::Alternate}, {key("Pad B"), Nav::Back},        {key("Pad LB"), Nav::Previous},
    {key("Pad RB"), Nav::Next},     {key("Pad RS"), Nav::Erase},
});

}  // namespace

Bindings::Bindings() {
    for (const auto& [action, places] : defaultKeys) keys_[static_cast<std::size_t>(action)] = places;
}

void Bindings::bind(Action action, int place, std::optional<Key> bound) {
    for (Places& places : keys_) std::ranges::replace(places, bound, std::optional<Key>());
    keys_[static_cast<std::size_t>(action)][place] = bound;
}

std::optional<Action> Bindings::actionOf(Key pressed) const {
    for (const Action action : allActions) {
        if (std::ranges::count(keys_[static_cast<std::size_t>(action)], std::optional(pressed)) > 0) return action;
    }
    return std::nullopt;
}

std::optional<Action> Bindings::actionOf(const KeyDown& press) const {
    const std::optional<Action> action = actionOf(press.key);
    if (press.shift && press.key == key("Left") && action == Action::TurnLeft) return Action::Left;
    if (press.shift && press.key == key("Right") && action == Action::TurnRight) return Action::Right;
    if (press.alt && press.key == key("Enter")) return Action::Fullscreen;
    if (!action && press.key == key("Esc")) return Action::Pause;
    return action;
}

std::optional<Nav> Bindings::navOf(Key pressed) const {
    for (const auto& [fixed, nav] : fixedKeys) {
        if (fixed == pressed) return nav;
    }
    constexpr std::array navOfMove{Nav::Up, Nav::Down, Nav::Left, Nav::Right, Nav::Previous, Nav::Next};
    const std::optional<Action> action = actionOf(pressed);
    if (action && isMove(*action)) return navOfMove[static_cast<std::size_t>(*action)];
    return action == Action::Use ? std::optional(Nav::Confirm) : std::nullopt;
}

std::string_view Bindings::keyFor(Action action, Device device) const {
    std::string_view other;
    for (const std::optional<Key>& bound : keys_[static_cast<std::size_t>(action)]) {
        if (bound && deviceOf(*bound) == device) return nameOf(*bound);
        if (bound && other.empty()) other = nameOf(*bound);
    }
    return other;
}

std::string_view keyFor(Nav nav, Device device) {
    for (const auto& [fixed, does] : fixedKeys) {
        if (does == nav && deviceOf(fixed) == device) return nameOf(fixed);
    }
    return {};
}

}  // namespace cresset::ui
