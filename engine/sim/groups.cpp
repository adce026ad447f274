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

bool isBehindAlly(const Group& group, const Monster& member, Direction direction) {
    const Point ahead = offsetOf(member.slot) + unitTo(direction) * 0.5_fx;
    return std::ranges::any_of(group.members, [&](const Monster& ally) { return offsetOf(ally.slot) == ahead; });
}

void threaten(World& world, Id<Group> id, Direction direction, Events& events) {
    Group& group = world.groups[id];
    for (Monster& member : group.members) {
        const bool isReady = isSquaredUp(world, member, direction) && world.now >= member.strikesAt;
        if (!isReady || isBehindAlly(group, member, direction)) continue;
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

void plan(const World& world, Group& group, Cell goal) {
    if (world.now < group.plansAt) return;
    group.way = wayTo(world, group, goal);
    group.plansAt = world.now + group.stats.turnTime;
}

void face(World& world, Group& group, Direction goal) {
    for (Monster& member : group.members) turnTowards(world, group, member, goal);
}

/// Turns that way, and steps once every member has turned and the cell is free.
void head(World& world, Id<Group> id, Direction way, Events& events) {
    Group& group = world.groups[id];
    face(world, group, way);
    const auto next = stepFrom(world, group.cell, way);
    if (!next || world.occupants[*next] || *next == world.party.at.cell) return;
    const auto isReady = [&](const Monster& member) { return isSquaredUp(world, member, way); };
    if (std::ranges::all_of(group.members, isReady)) march(world, id, way, *next, events);
}

void hunt(World& world, Id<Group> id, Events& events) {
    Group& group = world.groups[id];
    plan(world, group, world.party.at.cell);
    if (!group.way) return face(world, group, bearingOfParty(world, group));
    const Direction way = *group.way;
    if (stepFrom(world, group.cell, way) != world.party.at.cell) return head(world, id, way, events);
    face(world, group, way);
    threaten(world, id, way, events);
}

/// With no way home, it stands guard where it is.
void goHome(World& world, Id<Group> id, Events& events) {
    Group& group = world.groups[id];
    if (group.cell == group.post.cell) return face(world, group, group.post.facing);
    plan(world, group, group.post.cell);
    if (group.way) head(world, id, *group.way, events);
}

}  // namespace

void advanceGroup(World& world, Id<Group> id, Events& events) {
    leaveOldCell(world, id);
    watch(world, id, events);
    const Group& group = world.groups[id];
    if (!group.stride.time.isOverAt(world.now)) return;
    if (world.now <= group.huntsUntil) return hunt(world, id, events);
    goHome(world, id, events);
}

}  // namespace cresset
