#include "sim/movement.hpp"

#include <algorithm>

#include "sim/alertness.hpp"
#include "sim/champions.hpp"
#include "sim/exploration.hpp"
#include "sim/light.hpp"
#include "sim/monster_attacks.hpp"
#include "sim/noise.hpp"
#include "sim/passage.hpp"

namespace cresset {

namespace {

constexpr int burdenedStepPercent = 160;

/// The least among the living.
int leastOf(const World& world, Trait trait) {
    std::optional<int> least;
    for (const Champion& champion : world.party.champions) {
        if (!champion.isAlive()) continue;
        const int value = boonsOf(*world.content, champion).traits[trait];
        least = std::min(least.value_or(value), value);
    }
    return least.value_or(0);
}

int stepNoiseOf(const World& world) {
    const Noises& noises = world.content->rules.noises;
    int stealth = 0;
    for (const Champion& champion : world.party.champions) {
        if (champion.isAlive()) stealth += boonsOf(*world.content, champion).traits[Trait::Stealth];
    }
    return (world.party.torch.isHooded ? noises.hoodedStep : noises.step) - stealth;
}

}  // namespace

Ticks stepTimeOf(const World& world, Side side) {
    const Content& content = *world.content;
    const auto isBurdened = [&](const Champion& each) { return loadOf(content, each) > mostLoadOf(content, each); };
    Ticks time = content.rules.stepTime;
    if (side == Side::Behind) time = time * content.rules.backStepPercent / 100;
    if (world.party.torch.isHooded) time = time * content.rules.hoodedStepPercent / 100;
    if (std::ranges::any_of(world.party.champions, isBurdened)) time = time * burdenedStepPercent / 100;
    return hastened(time, leastOf(world, Trait::Speed));
}

Verdict judgeStep(const World& world, command::Step step) {
    const Party& party = world.party;
    if (step.side > Side::Left) return Verdict::Pointless;
    if (!party.move.time.isOverAt(world.now) || world.now < party.stillUntil) return Verdict::NotYet;
    const Direction direction = turned(party.at.facing, step.side);
    if (const Id<Mechanism> id = doorAt(*world.level, party.at.cell, direction)) {
        const MechanismState& door = world.here()[id];
        if (door.isOn && !door.change.isOverAt(world.now)) return Verdict::NotYet;
    }
    const auto next = stepFrom(world, party.at.cell, direction);
    return next && !world.here().occupants[*next] ? Verdict::Allowed : Verdict::Blocked;
}

void stepParty(World& world, command::Step step, Events& events) {
    Party& party = world.party;
    const auto next = stepFrom(world, party.at.cell, turned(party.at.facing, step.side));
    if (!next || world.here().occupants[*next]) {
        const Id<Group> met = next ? world.here().occupants[*next] : Id<Group>{};
        party.move = {Move::Kind::Bump, step.side, {world.now, world.content->rules.bumpTime}};
        events.push_back({Event::Kind::PartyBumped, party.at.cell, met});
        if (met) disturb(world, met, party.at.cell, events);
        return;
    }
    partingBlows(world, events);
    if (world.outcome != Outcome::Playing) return;
    noteCrossing(world, party.at.cell, *next, turned(party.at.facing, step.side));
    party.at.cell = *next;
    party.move = {Move::Kind::Step, step.side, {world.now, stepTimeOf(world, step.side)}};
    events.push_back({Event::Kind::PartyStepped, party.at.cell});
    makeNoise(world, party.at.cell, stepNoiseOf(world), events);
}

Verdict judgeTurn(const World& world, command::Turn turn) {
    if (turn.side != Side::Left && turn.side != Side::Right) return Verdict::Pointless;
    return world.party.move.time.isOverAt(world.now) ? Verdict::Allowed : Verdict::NotYet;
}

void turnParty(World& world, command::Turn turn, Events& events) {
    Party& party = world.party;
    party.at.facing = turned(party.at.facing, turn.side);
    party.move = {Move::Kind::Turn, turn.side, {world.now, world.content->rules.turnTime}};
    events.push_back({Event::Kind::PartyTurned, party.at.cell});
}

}  // namespace cresset
