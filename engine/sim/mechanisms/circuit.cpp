#include "sim/mechanisms/circuit.hpp"

#include "sim/agenda.hpp"
#include "sim/champions.hpp"
#include "sim/mechanisms.hpp"
#include "sim/mechanisms/prizes.hpp"

namespace cresset {

namespace {

const mechanism::Wire& wireAt(const World& world, Id<Mechanism> id) {
    return std::get<mechanism::Wire>(world.level->mechanisms[id].type);
}

}  // namespace

void Circuit::set(Id<Mechanism> id, bool isOn) {
    const bool wasOn = world_.here()[id].isOn;
    switchMechanism(world_, id, isOn, events_);
    if (world_.here()[id].isOn != wasOn) alertListeners(id);
}

void Circuit::alertListeners(Id<Mechanism> id) {
    for (const Id<Mechanism> wire : world_.level->mechanisms[id].listeners) alert(wire);
}

void Circuit::alert(Id<Mechanism> wire) { alerted_.emplace(wireAt(world_, wire).rank, wire); }

void Circuit::fire(Id<Mechanism> wire) {
    const mechanism::Wire& wiring = wireAt(world_, wire);
    int& hasActed = world_.here()[wire].count;
    if ((wiring.actsOnce && hasActed > 0) || !holds(world_.here(), wiring.onlyIf)) return;
    hasActed = 1;
    perform(wiring.onRise);
}

void Circuit::say(Id<Mechanism> message) {
    // Nobody hears the events of a world that is still being made.
    if (world_.now == Ticks{}) return setAlarm(world_.here(), message, Ticks{1});
    events_.push_back({.kind = Event::Kind::Read, .cell = world_.party.at.cell, .mechanism = message});
}

void Circuit::settle() {
    while (!alerted_.empty()) {
        const Id<Mechanism> id = alerted_.extract(alerted_.begin()).value().second;
        const mechanism::Wire& wire = wireAt(world_, id);
        const bool isOn = holds(world_.here(), wire.when);
        if (std::exchange(world_.here()[id].isOn, isOn) == isOn) continue;
        alertListeners(id);
        if (!isOn) {
            perform(wire.onFall);
        } else if (wire.delay > Ticks{}) {
            setAlarm(world_.here(), id, world_.now + wire.delay);
        } else {
            fire(id);
        }
    }
}

bool holds(const LevelState& level, const Signal& signal) {
    if (signal.kind == Signal::Kind::Input) return level[signal.input].isOn;
    const auto partHolds = [&](const Signal& part) { return holds(level, part); };
    if (signal.kind == Signal::Kind::All) return std::ranges::all_of(signal.parts, partHolds);
    return std::ranges::any_of(signal.parts, partHolds) == (signal.kind == Signal::Kind::Any);
}

void Circuit::perform(const std::vector<Action>& actions) {
    for (const Action& action : actions) std::visit([this](const auto& which) { this->perform(which); }, action);
}

void Circuit::perform(action::Switch change) {
    const Mechanism& target = world_.level->mechanisms[change.target];
    MechanismState& state = world_.here()[change.target];
    if (target.isAny<mechanism::Counter>()) state.count = 0;
    const bool waitsToShut = target.isAny<mechanism::Door>() && state.alarm.has_value();
    const bool isOther = !state.isOn || waitsToShut;
    set(change.target, change.to == action::Switch::To::Other ? isOther : change.to == action::Switch::To::On);
}

void Circuit::perform(action::Count count) {
    int& number = world_.here()[count.counter].count;
    number = std::clamp(number + count.by, -counterLimit, counterLimit);
    set(count.counter, number >= std::get<mechanism::Counter>(world_.level->mechanisms[count.counter].type).goal);
}

void Circuit::perform(action::Say speech) { say(speech.inscription); }

void Circuit::perform(const action::SetGoal& goal) { setGoal(world_, goal.text, events_); }

void Circuit::perform(action::Win /*win*/) {
    if (world_.outcome != Outcome::Playing) return;
    world_.outcome = Outcome::Won;
    events_.push_back({.kind = Event::Kind::GameWon, .cell = world_.party.at.cell});
}

void Circuit::perform(action::Show show) {
    if (!show.isShown) return withdrawPrize(world_, show.prize, events_);
    if (layPrizeOut(world_, show.prize, events_)) set(show.prize, false);
}

void Circuit::perform(action::Reward reward) {
    for (const Seat seat : allSeats) {
        if (!world_.party.has(seat) || !world_.party[seat].isAlive()) continue;
        const std::vector<int>& bySkill = world_.party[seat].experience;
        if (bySkill.empty()) return;
        const Id<Skill> best{static_cast<std::int32_t>(std::ranges::max_element(bySkill) - bySkill.begin())};
        gainExperience(world_, seat, best, reward.experience, events_);
    }
}

void setGoal(World& world, const std::string& text, Events& events) {
    if (world.goal == text) return;
    world.goal = text;
    events.push_back({.kind = Event::Kind::GoalChanged, .cell = world.party.at.cell});
}

}  // namespace cresset
