#include "sim/marching.hpp"

#include <algorithm>

#include "sim/alertness.hpp"
#include "sim/circumstances.hpp"
#include "sim/mechanisms.hpp"
#include "sim/monster_attacks.hpp"
#include "sim/naps.hpp"
#include "sim/passage.hpp"
#include "sim/quarry.hpp"

namespace cresset {

namespace {

/// Of its step time, in percent.
constexpr PerKey<Gait, int, 4> gaitTimes{{150, 100, 50, 150}};

/// Having turned or stepped, it takes its time over the next blow, and meanwhile would part.
void squareUp(World& world, const Group& group, Monster& member, Ticks from) {
    member.strikesAt = std::max(member.strikesAt, from + roughly(group.stats.restTime, world.random) / 3);
}

bool shrinksFrom(const World& world, const Group& group, Cell cell) {
    return group.mind.alertness == Alertness::Hunting && mannerOf(world, group, cell) == Conduct::BackAway;
}

std::optional<Direction> planWay(const World& world, const Group& group, Cell goal) {
    const Placement quarry = quarryOf(world, group);
    const bool flanks = goal == quarry.cell && mannerOf(world, group, group.cell) == Conduct::Flank;
    const std::optional<Direction> way = flanks ? wayRound(world, group, quarry) : std::nullopt;
    return way ? way : wayTo(world, group, goal);
}

void release(World& world, Id<Group> id, Cell cell) {
    if (world.here().occupants[cell] != id) return;
    world.here().occupants[cell] = {};
    endNapsNear(world, cell, 1);
}

void march(World& world, Id<Group> id, Direction heading, Cell next, Gait gait, Events& events) {
    Group& group = world.here().groups[id];
    Ticks time{};
    for (const Monster& member : group.members) {
        time = std::max(time, paceOf(world, member, group.stats.stepTime * gaitTimes[gait] / 100));
    }
    group.stride = {group.cell, heading, {world.now, time}};
    group.cell = next;
    group.mind.way.reset();
    group.mind.plansAt = group.stride.time.end();
    world.here().occupants[next] = id;
    for (Monster& member : group.members) squareUp(world, group, member, group.stride.time.end());
    events.push_back({Event::Kind::GroupStepped, next, id, group.kind});
}

}  // namespace

void face(World& world, Group& group, Direction goal) {
    for (Monster& member : group.members) {
        if (member.facing == goal || world.now < member.turnsAt || !isFree(world, member)) continue;
        Side side = sideOf(goal, member.facing);
        if (side == Side::Behind) side = world.random.between(0, 1) == 0 ? Side::Left : Side::Right;
        member.facing = turned(member.facing, side);
        member.turnsAt = world.now + paceOf(world, member, group.stats.turnTime);
        squareUp(world, group, member, world.now);
    }
}

bool head(World& world, Id<Group> id, Direction way, Gait gait, Events& events) {
    Group& group = world.here().groups[id];
    const bool turns = gait != Gait::Backwards;
    if (turns) face(world, group, way);
    const auto isReady = [&](const Monster& member) {
        return (member.facing == way || !turns) && world.now >= member.turnsAt && isFree(world, member);
    };
    if (!std::ranges::all_of(group.members, isReady) || !stepFor(world, group, group.cell, way)) return false;
    if (!isOpenEdge(world, group.cell, way)) {
        const Id<Mechanism> door = doorAt(*world.level, group.cell, way);
        if (world.here()[door].change.isOverAt(world.now)) switchMechanism(world, door, true, events);
        return false;
    }
    const std::optional<Cell> next = freeStepFor(world, group, way);
    if (!next || (turns && shrinksFrom(world, group, *next))) return false;
    march(world, id, way, *next, gait, events);
    return true;
}

bool makeFor(World& world, Id<Group> id, Cell goal, Gait gait, Events& events) {
    Group& group = world.here().groups[id];
    Mind& mind = group.mind;
    if (world.now >= mind.plansAt) {
        mind.way = planWay(world, group, goal);
        // A search that fails is the dearest, and seldom goes otherwise a moment later.
        mind.plansAt = world.now + (mind.way ? group.stats.turnTime : std::max(group.stats.turnTime, Ticks{30}));
    }
    if (!mind.way) return false;
    head(world, id, *mind.way, gait, events);
    return true;
}

void leaveOldCell(World& world, Id<Group> id) {
    const Group& group = world.here().groups[id];
    if (world.now >= group.stride.halfWay() && group.stride.from != group.cell) release(world, id, group.stride.from);
}

void vacate(World& world, Id<Group> id) {
    const Group& group = world.here().groups[id];
    for (const Cell cell : {group.cell, group.stride.from}) release(world, id, cell);
}

}  // namespace cresset
