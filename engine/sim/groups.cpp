#include "sim/groups.hpp"

#include <algorithm>

#include "sim/passage.hpp"
#include "sim/pursuit.hpp"
#include "sim/senses.hpp"

namespace cresset {

namespace {

/// A half to one and a half times `mean`, so that the members of a group don't act as one.
Ticks roughly(Ticks mean, Random& random) {
    return mean / 2 + Ticks{random.between(0, static_cast<int>(mean.count()))};
}

void leaveOldCell(World& world, Id<Group> id) {
    const Group& group = world.groups[id];
    const Stride& stride = group.stride;
    const bool isHalfWay = world.now >= stride.time.start + stride.time.length / 2;
    if (isHalfWay && stride.from != group.cell && world.occupants[stride.from] == id) world.occupants[stride.from] = {};
}

void watch(World& world, Id<Group> id, Events& events) {
    Group& group = world.groups[id];
    if (!noticesParty(world, group)) return;
    if (world.now > group.huntsUntil) {
        for (Monster& member : group.members) member.turnsAt = world.now + roughly(group.stats.turnTime, world.random);
        group.way.reset();
        group.plansAt = world.now;
        events.push_back({Event::Kind::GroupNoticedParty, group.cell, id});
    }
    group.huntsUntil = world.now + group.stats.memory;
}

void turnTowards(World& world, const Group& group, Monster& member, Direction goal) {
    if (member.facing == goal || world.now < member.turnsAt || !member.strike.isOverAt(world.now)) return;
    Side side = sideOf(goal, member.facing);
    if (side == Side::Behind) side = world.random.between(0, 1) == 0 ? Side::Left : Side::Right;
    member.facing = turned(member.facing, side);
    member.turnsAt = world.now + group.stats.turnTime;
}

bool isSquaredUp(const World& world, const Monster& member, Direction direction) {
    return member.facing == direction && world.now >= member.turnsAt && member.strike.isOverAt(world.now);
}

void threaten(World& world, Id<Group> id, Direction direction, Events& events) {
    Group& group = world.groups[id];
    for (Monster& member : group.members) {
        const bool isInBackRow = dot(offsetOf(member.slot), unitTo(direction)) < 0_fx;
        if (isInBackRow || !isSquaredUp(world, member, direction) || world.now < member.strikesAt) continue;
        member.strike = {world.now, group.stats.strikeTime};
        member.strikesAt = member.strike.end() + roughly(group.stats.restTime, world.random);
        events.push_back({Event::Kind::MonsterStruck, group.cell, id});
    }
}

void march(World& world, Id<Group> id, Direction heading, Cell next, Events& events) {
    Group& group = world.groups[id];
    group.stride = {group.cell, heading, {world.now, group.stats.stepTime}};
    group.cell = next;
    group.plansAt = group.stride.time.end();
    world.occupants[next] = id;
    for (Monster& member : group.members) {
        member.strikesAt = group.plansAt + roughly(group.stats.restTime, world.random) / 4;
    }
    events.push_back({Event::Kind::GroupStepped, next, id});
}

void hunt(World& world, Id<Group> id, Events& events) {
    Group& group = world.groups[id];
    if (world.now >= group.plansAt) {
        group.way = wayToParty(world, group);
        group.plansAt = world.now + group.stats.turnTime;
    }
    const Direction goal = group.way.value_or(bearingOfParty(world, group));
    for (Monster& member : group.members) turnTowards(world, group, member, goal);

    const auto next = group.way ? stepFrom(world, group.cell, goal) : std::nullopt;
    if (!next || world.occupants[*next]) return;
    if (*next == world.party.at.cell) return threaten(world, id, goal, events);
    const auto isReady = [&](const Monster& member) { return isSquaredUp(world, member, goal); };
    if (std::ranges::all_of(group.members, isReady)) march(world, id, goal, *next, events);
}

}  // namespace

void advanceGroup(World& world, Id<Group> id, Events& events) {
    leaveOldCell(world, id);
    watch(world, id, events);
    const Group& group = world.groups[id];
    if (world.now <= group.huntsUntil && group.stride.time.isOverAt(world.now)) hunt(world, id, events);
}

}  // namespace cresset
