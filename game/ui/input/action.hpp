// Everything that a key can be bound to.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace cresset::ui {

enum class Action : std::uint8_t {
    Forward,
    Back,
    Left,
    Right,
    TurnLeft,
    TurnRight,
    Use,
    Take,
    Throw,
    Hood,
    Rest,
    Wait,
    Attack,
    Attack1,
    Attack2,
    Attack3,
    Attack4,
    OffHand1,
    OffHand2,
    OffHand3,
    OffHand4,
    Recast,
    Spellbook,
    Sheet,
    Map,
    Bestiary,
    Log,
    Help,
    Pause,
    QuickSave,
    QuickLoad,
    Lens,
    Overlay,
    Fullscreen,
};

struct ActionName {
    std::string_view name;  ///< In the settings file.
    std::string_view title;
};

inline constexpr auto actionNames = std::to_array<ActionName>({
    {"forward", "Step forward"},
    {"back", "Step back"},
    {"left", "Sidestep left"},
    {"right", "Sidestep right"},
    {"turn-left", "Turn left"},
    {"turn-right", "Turn right"},
    {"use", "Use what is ahead"},
    {"take", "Pick up"},
    {"throw", "Throw"},
    {"hood", "Hood the torch"},
    {"rest", "Rest"},
    {"wait", "Wait a turn"},
    {"attack", "Attack, whoever is ready"},
    {"attack-1", "Attack, first champion"},
    {"attack-2", "Attack, second champion"},
    {"attack-3", "Attack, third champion"},
    {"attack-4", "Attack, fourth champion"},
    {"off-hand-1", "Other hand, first champion"},
    {"off-hand-2", "Other hand, second champion"},
    {"off-hand-3", "Other hand, third champion"},
    {"off-hand-4", "Other hand, fourth champion"},
    {"recast", "Cast the last spell again"},
    {"spellbook", "Spellbook"},
    {"sheet", "Champions and packs"},
    {"map", "Map"},
    {"bestiary", "Bestiary"},
    {"log", "Message log"},
    {"help", "Help"},
    {"pause", "Pause"},
    {"quick-save", "Quick save"},
    {"quick-load", "Quick load"},
    {"lens", "Switch lens"},
    {"overlay", "Developer overlay"},
    {"fullscreen", "Fullscreen"},
});
static_assert(actionNames.size() == static_cast<std::size_t>(Action::Fullscreen) + 1);

inline constexpr auto allActions = [] {
    std::array<Action, actionNames.size()> actions{};
    for (std::size_t i = 0; i < actions.size(); ++i) actions[i] = static_cast<Action>(i);
    return actions;
}();

constexpr std::string_view nameOf(Action action) { return actionNames[static_cast<std::size_t>(action)].name; }
constexpr std::string_view titleOf(Action action) { return actionNames[static_cast<std::size_t>(action)].title; }
constexpr bool isMove(Action action) { return action <= Action::TurnRight; }
/// `champion` is from 0.
constexpr Action attackBy(int champion) { return static_cast<Action>(static_cast<int>(Action::Attack1) + champion); }
constexpr Action offHandBy(int champion) { return static_cast<Action>(static_cast<int>(Action::OffHand1) + champion); }

}  // namespace cresset::ui
