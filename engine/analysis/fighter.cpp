#include "analysis/fighter.hpp"

#include "sim/passage.hpp"
#include "sim/script.hpp"
#include "sim/tick.hpp"

namespace cresset {

Ticks reactionTime(Random& reflexes) {
    constexpr int quickest = 12;  // ticks
    constexpr int slowest = 36;
    return Ticks{reflexes.between(quickest, slowest)};
}

Fighter::Fighter(World& world, Events& events)
    : world_(world), events_(events), arena_(world.levelId()), reflexes_{~world.random.seed} {}

const Group* Fighter::foe() const {
    const auto stepsTo = [&](const Group& group) { return stepsIn(group.cell - world_.party.at.cell); };
    const Group* nearest = nullptr;
    for (const Group& group : world_.states[arena_.index].groups) {
        if (group.isAlive() && (nearest == nullptr || stepsTo(group) < stepsTo(*nearest))) nearest = &group;
    }
    return nearest;
}

bool Fighter::isOn() const {
    return foe() != nullptr && world_.outcome == Outcome::Playing && world_.now < longestFight;
}

std::optional<Side> Fighter::sideOfFoe() const {
    const Group* group = foe();
    const auto [cell, facing] = world_.party.at;
    for (const Direction direction : allDirections) {
        if (group != nullptr && cell + cresset::stepTo(direction) == group->cell) return sideOf(direction, facing);
    }
    return std::nullopt;
}

void Fighter::wait(Ticks time) {
    for (const Ticks end = world_.now + time; world_.now < end;) tick(world_, events_);
}

void Fighter::react() { wait(reactionTime(reflexes_)); }

void Fighter::order(const Command& command) { execute(world_, command, events_); }

void Fighter::perform(const Command& command) {
    if (isOn()) cresset::perform(world_, command, {[&] { wait(); }, [&](const Command& next) { order(next); }});
}

void Fighter::turnTowards(Side side) { perform(side == Side::Left ? command::turnLeft : command::turnRight); }

void Fighter::faceFoe() {
    for (auto side = sideOfFoe(); isOn() && side && *side != Side::Ahead; side = sideOfFoe()) turnTowards(*side);
}

void Fighter::strike() {
    if (sideOfFoe() != Side::Ahead) return;
    for (const Seat seat : allSeats) order(command::Attack{seat});
}

bool Fighter::stepTo(const std::function<bool(Cell)>& isWanted) {
    const auto [cell, facing] = world_.party.at;
    for (const Direction direction : allDirections) {
        const auto next = stepFrom(world_, cell, direction);
        if (!next || groupAt(world_, *next) || !isWanted(*next)) continue;
        // A monster may still be on its way out of it.
        while (isOn() && world_.here().occupants[*next] && !groupAt(world_, *next)) wait();
        perform(command::Step{sideOf(direction, facing)});
        return true;
    }
    return false;
}

}  // namespace cresset
