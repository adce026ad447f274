#include "sim/mechanisms/travel.hpp"

#include "sim/agenda.hpp"
#include "sim/champions.hpp"
#include "sim/inventory.hpp"
#include "sim/marching.hpp"
#include "sim/monster_attacks.hpp"
#include "sim/naps.hpp"
#include "sim/wounds.hpp"

namespace cresset {

namespace {

/// How the party arrives, and for how long that holds it still.
struct Arrival {
    Move::Kind move;
    Event::Kind event;
    Ticks time;
};

Arrival arrivalBy(const Mechanism& carrier) {
    if (carrier.isAny<mechanism::Pit>()) return {Move::Kind::Fall, Event::Kind::PartyFell, Ticks{45}};
    if (carrier.isAny<mechanism::Stairs>()) return {Move::Kind::Climb, Event::Kind::PartyClimbed, Ticks{60}};
    return {Move::Kind::Teleport, Event::Kind::PartyTeleported, Ticks{24}};
}

void harmAll(World& world, const std::vector<Target>& fallers, int amount, Events& events) {
    if (amount == 0) return;
    for (const Target& faller : fallers) harm(world, {{amount, amount}}, faller, {}, events);
}

/// Where it lands is its new post, and the place to look for a party that it was after.
void settleAt(Group& group, Cell cell, std::optional<Direction> facing) {
    for (Monster& member : group.members) {
        member.facing = facing.value_or(member.facing);
        member.attack.reset();
        member.strike = {};
    }
    group.cell = cell;
    group.stride = {.from = cell};
    group.post = {cell, group.members.front().facing};
    group.route.clear();
    if (group.orders == Orders::Patrol) group.orders = Orders::Guard;
    group.mind.lead = cell;
    group.mind.way.reset();
    group.mind.errand.reset();
    group.mind.leg = 0;
}

/// A carrier that ends a route must not send the traveller straight back, as it would if it had only just come on.
void stillCarrierAt(World& world, Spot spot) {
    const Level& level = world.levels[spot.level.index];
    for (const MechanismAt& at : thingsAt(level.mechanismCells, spot.cell)) {
        if (level.mechanisms[at.id].destination() != nullptr) clearAlarm(world.states[spot.level.index], at.id);
    }
}

/// The ids of groups and mechanisms mean something else on the next level.
void forgetLevel(Events& events) {
    std::erase_if(events, [](const Event& event) { return event.mechanism || (event.group && event.monster); });
    for (Event& event : events) event.group = {};
}

}  // namespace

void carryItems(World& world, Cell from, const Route& route) {
    std::vector<FloorItem>& items = world.here().items;
    const auto first = std::ranges::lower_bound(items, from, {}, &FloorItem::cell);
    const auto last = std::ranges::upper_bound(items, from, {}, &FloorItem::cell);
    const auto firstLoose =
        std::stable_partition(first, last, [](const FloorItem& lying) { return lying.holder.index >= 0; });
    const std::vector<FloorItem> loose(firstLoose, last);
    items.erase(firstLoose, last);
    for (const FloorItem& lying : loose) {
        putDown(*world.content, world.states[route.end.level.index], {route.end.cell, lying.slot, lying.item});
    }
}

void removeGroup(World& world, Id<Group> id) {
    vacate(world, id);
    world.here().groups[id].members.clear();
    world.here().groups[id].stack.clear();
}

bool carryGroup(World& world, Id<Group> id, const Route& route, Events& events) {
    const auto room = roomNear(world, route.end);
    if (!room) return false;
    harmAll(world, groupTargets(world, id), route.harm, events);
    LevelState& here = world.here();
    Group& group = here.groups[id];
    if (!group.isAlive()) return true;

    vacate(world, id);
    stillCarrierAt(world, *room);
    if (room->level == world.levelId()) {
        settleAt(group, room->cell, route.facing);
        here.occupants[room->cell] = id;
        endNap(here, id);
        return true;
    }
    Group stranger = group;
    removeGroup(world, id);
    stranger.lair = stranger.tally = {};
    settleAt(stranger, room->cell, route.facing);
    LevelState& there = world.states[room->level.index];
    there.occupants[room->cell] = there.groups.add(std::move(stranger));
    return true;
}

bool carryParty(World& world, const Route& route, Events& events) {
    const auto room = roomNear(world, route.end);
    if (!room) return false;
    const Arrival arrival = arrivalBy(*route.first);
    if (arrival.move == Move::Kind::Climb) partingBlows(world, events);
    if (world.outcome != Outcome::Playing) return true;
    endRest(world, events);

    stillCarrierAt(world, *room);
    const bool changesLevel = room->level != world.levelId();
    if (changesLevel) forgetLevel(events);
    world.level = &world.levels[room->level.index];
    world.party.at = {room->cell, route.facing.value_or(world.party.at.facing)};
    world.party.move = {arrival.move, Side::Ahead, {world.now, arrival.time}};
    events.push_back({.kind = arrival.event, .cell = room->cell});
    if (changesLevel) events.push_back({.kind = Event::Kind::LevelEntered, .cell = room->cell});
    harmAll(world, partyTargets(world), route.harm, events);
    return true;
}

}  // namespace cresset
