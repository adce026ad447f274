// Carries changes along a level's wires.
#pragma once

#include <set>

#include "sim/event.hpp"

namespace cresset {

/// The wires whose signals may have changed. As the lowest in rank goes first, each is asked once, after all that can
/// change it: so no signal flickers, and every chain ends.
class Circuit {
public:
    Circuit(World& world, Events& events) : world_(world), events_(events) {}

    void set(Id<Mechanism> id, bool isOn);
    /// For a mechanism that has changed.
    void alertListeners(Id<Mechanism> id);
    void alert(Id<Mechanism> wire);
    /// Does what a wire does when its signal comes to hold.
    void fire(Id<Mechanism> wire);
    void say(Id<Mechanism> message);
    void settle();

private:
    void perform(const std::vector<Action>& actions);
    void perform(action::Switch change);
    void perform(action::Count count);
    void perform(action::Say speech);
    void perform(const action::SetGoal& goal);
    void perform(action::Win win);
    void perform(action::Show show);
    void perform(action::Reward reward);

    World& world_;
    Events& events_;
    std::set<std::pair<int, Id<Mechanism>>> alerted_;  ///< By rank.
};

bool holds(const LevelState& level, const Signal& signal);
void setGoal(World& world, const std::string& text, Events& events);

}  // namespace cresset
