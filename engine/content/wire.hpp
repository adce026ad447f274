// The logic of a level: signals made of mechanisms' states, and what wires do when those change.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "base/id.hpp"
#include "base/ticks.hpp"

namespace cresset {

struct Mechanism;

/// Such as "lever and not plate". As it is made, it always holds.
struct Signal {
    enum class Kind : std::uint8_t { All, Any, Not, Input };

    Kind kind = Kind::All;
    Id<Mechanism> input;
    std::vector<Signal> parts;
};

namespace action {

struct Switch {
    enum class To : std::uint8_t { On, Off, Other };

    Id<Mechanism> target;
    To to = To::On;
};

struct Count {
    Id<Mechanism> counter;
    int by = 1;
};

struct Say {
    Id<Mechanism> inscription;  ///< One that is on no wall.
};

struct SetGoal {
    std::string text;
};

struct Win {};

/// Lays a prize's item out, or takes it away.
struct Show {
    Id<Mechanism> prize;
    bool isShown = true;
};

struct Reward {
    int experience = 0;  ///< For each living champion.
};

}  // namespace action

using Action = std::variant<action::Switch, action::Count, action::Say, action::SetGoal, action::Win, action::Show,
                            action::Reward>;

namespace mechanism {

/// On while its signal holds.
struct Wire {
    Signal when;
    Signal onlyIf;  ///< Asked as `onRise` is about to be done.
    Ticks delay{};  ///< Before `onRise`.
    bool actsOnce = false;
    std::vector<Action> onRise;
    std::vector<Action> onFall;
    /// Higher than that of any wire that can change its signal with no delay.
    int rank = 0;
};

}  // namespace mechanism

}  // namespace cresset
