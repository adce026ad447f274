#include "sim/missiles.hpp"

#include <algorithm>

#include "sim/effects.hpp"
#include "sim/inventory.hpp"
#include "sim/mechanisms.hpp"
#include "sim/noise.hpp"
#include "sim/passage.hpp"

namespace cresset {

namespace {

/// For an item with no look of its own in flight.
constexpr Ticks thrownCellTime{12};
constexpr int thrownRange = 5;

Ticks hopTime(const Content& content, const Missile& missile) {
    return std::max((missile.kind ? content.missiles[missile.kind].cellTime : thrownCellTime) / 2, Ticks{1});
}

/// What is no weapon is thrown with no more force than a fist has.
const Blow& blowOf(const Content& content, const Missile& missile) {
    if (missile.weapon && content.items[missile.weapon].weapon) return content.items[missile.weapon].weapon->blow;
    return missile.kind ? content.missiles[missile.kind].blow : content.rules.combat.fist.blow;
}

/// One who stands in the centre is in the way of both lanes, as a missile comes in.
bool isInTheWay(const World& world, Target target, Slot slot, Direction heading) {
    const Slot stands = slotOf(world, target);
    return stands == slot || (stands == Slot::Centre && !isOnSide(slot, heading));
}

/// A party that runs after its own slow missile is not struck in the back by it.
bool isChasedByItsSender(const World& world, const Missile& missile) {
    const Party& party = world.party;
    return missile.culprit.champion && missile.cell == party.at.cell && party.move.kind == Move::Kind::Step &&
           turned(party.at.facing, party.move.side) == missile.heading && party.move.time.start > Ticks{};
}

/// Whether it has hit someone in its slot.
bool strikeSlot(World& world, const Missile& missile, Events& events) {
    if (!missile.hasLeftHome || isChasedByItsSender(world, missile)) return false;
    const std::vector<Target> present = everyoneIn(world, missile.cell);
    const Blow& blow = blowOf(*world.content, missile);
    Delivery delivery{missile.culprit, opposite(missile.heading), missile.power};
    if (missile.kind && world.content->missiles[missile.kind].bursts) {
        for (const Target target : present) land(world, blow, target, delivery, events);
        return !present.empty();
    }
    delivery.accuracy = missile.accuracy;
    return std::ranges::any_of(present, [&](Target target) {
        return isInTheWay(world, target, missile.slot, missile.heading) && land(world, blow, target, delivery, events);
    });
}

/// False if it can go no further.
bool hopOn(World& world, Missile& missile, Events& events) {
    if (missile.hopsLeft <= 0) return false;
    const Direction heading = missile.heading;
    const Side lane = laneOf(missile.slot, heading);
    if (isOnSide(missile.slot, heading)) {
        const std::optional<Cell> next = reachFrom(world, missile.cell, heading);
        if (!next) {
            const Id<Mechanism> barrier = barrierAt(world, missile.cell, heading);
            const Amount amount = blowOf(*world.content, missile).harm.amount;
            if (barrier) batter(world, barrier, rolled(amount, missile.power, world.random), events);
            return false;
        }
        missile.cell = *next;
        missile.slot = cornerSlot(opposite(heading), lane == Side::Left ? Side::Right : Side::Left);
        missile.hasLeftHome = true;
    } else {
        missile.slot = cornerSlot(heading, lane);
    }
    missile.hop = {world.now, hopTime(*world.content, missile)};
    --missile.hopsLeft;
    return true;
}

void comeDown(World& world, const Missile& missile, Events& events) {
    events.push_back({.kind = Event::Kind::MissileLanded,
                      .cell = missile.cell,
                      .slot = missile.slot,
                      .item = missile.item.kind,
                      .missile = missile.kind});
    applyToCell(world, blowOf(*world.content, missile).onHit, missile.cell, events);
    if (missile.item) putDown(*world.content, world.here(), {missile.cell, missile.slot, missile.item});
    if (!missile.culprit.champion) return;
    const std::optional<int> noise = missile.kind ? world.content->missiles[missile.kind].noise : std::nullopt;
    makeNoise(world, missile.cell, noise.value_or(world.content->rules.noises.clatter), events);
}

}  // namespace

void launch(World& world, Missile missile, Events& events) {
    missile.hopsLeft = 2 * (missile.kind ? world.content->missiles[missile.kind].range : thrownRange);
    missile.hop = {world.now, Ticks{1}};
    world.here().missiles.push_back(missile);
    events.push_back({.kind = Event::Kind::MissileLaunched,
                      .cell = missile.cell,
                      .item = missile.item.kind,
                      .missile = missile.kind});
}

void launchFromParty(World& world, Seat seat, Missile missile, const Delivery& delivery, Events& events) {
    Party& party = world.party;
    missile.cell = party.at.cell;
    missile.heading = party.at.facing;
    missile.slot = aimedSlot(world, missile.cell, missile.heading, laneOf(slotOf(party, seat), missile.heading));
    missile.power = delivery.power;
    missile.accuracy = delivery.accuracy.value_or(0);
    missile.culprit = delivery.culprit;
    party.stillUntil = std::max(party.move.time.end(), world.now) + world.content->rules.combat.aimTime;
    launch(world, missile, events);
}

Slot aimedSlot(const World& world, Cell from, Direction heading, Side lane) {
    constexpr int aimingReach = 12;  // cells
    std::optional<Cell> cell = reachFrom(world, from, heading);
    for (int steps = 0; cell && steps < aimingReach; ++steps, cell = reachFrom(world, *cell, heading)) {
        const std::optional<Target> target = targetIn(world, *cell, opposite(heading), lane);
        if (!target) continue;
        const Slot slot = slotOf(world, *target);
        return cornerSlot(heading, slot == Slot::Centre ? lane : laneOf(slot, heading));
    }
    return cornerSlot(heading, lane);
}

void advanceMissiles(World& world, Events& events) {
    // Taken out meanwhile, as a hit may set off a launcher.
    std::vector<Missile> flying = std::exchange(world.here().missiles, {});
    for (Missile& missile : flying) {
        const bool fliesOn =
            !missile.hop.isOverAt(world.now) || (!strikeSlot(world, missile, events) && hopOn(world, missile, events));
        if (fliesOn) {
            world.here().missiles.push_back(missile);
        } else {
            comeDown(world, missile, events);
        }
    }
}

}  // namespace cresset
