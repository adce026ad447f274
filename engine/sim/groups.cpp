#include "sim/groups.hpp"

#include <algorithm>

#include "sim/alertness.hpp"
#include "sim/effects.hpp"
#include "sim/formation.hpp"
#include "sim/marching.hpp"
#include "sim/monster_attacks.hpp"
#include "sim/passage.hpp"
#include "sim/pursuit.hpp"

namespace cresset {

namespace {

/// Steps from its post, or from where it lost the party.
constexpr int strayingReach = 3;
/// How long it stares at what it has heard, before it goes to look.
constexpr Ticks listeningTime{60};
constexpr Ticks wanderingPause{150};
constexpr Ticks searchingPause{40};
/// Steps that one who shuns light keeps from a torch, until it is hurt.
constexpr int shunnedDistance = 2;

/// A step now and then, at random, that keeps it near `centre`.
void stray(World& world, Id<Group> id, Cell centre, Ticks pause, Events& events) {
    Group& group = world.here().groups[id];
    Mind& mind = group.mind;
    if (!mind.way && world.now >= mind.plansAt) mind.way = allDirections[world.random.between(0, 3)];
    if (!mind.way) return;
    const Direction way = *mind.way;
    const std::optional<Cell> next = freeStepFor(world, group, way);
    const auto distanceOf = [&](Cell cell) { return stepsIn(world.level->offsetBetween(cell, centre)); };
    const bool goes = next && isOpenEdge(world, group.cell, way) &&
                      distanceOf(*next) <= std::max(strayingReach, distanceOf(group.cell));
    if (goes && !head(world, id, way, Gait::Stroll, events)) return;
    mind.way.reset();
    if (goes) mind.plansAt += roughly(pause, world.random);
    if (!goes) mind.plansAt = world.now + pause / 4;
}

void patrol(World& world, Id<Group> id, Events& events) {
    Group& group = world.here().groups[id];
    int& leg = group.mind.leg;
    const Cell goal = leg == 0 ? group.post.cell : group.route[leg - 1];
    const bool isDue = world.now >= group.mind.plansAt;
    if (group.cell == goal || (!makeFor(world, id, goal, Gait::Stroll, events) && isDue)) {
        leg = (leg + 1) % (static_cast<int>(group.route.size()) + 1);
    }
}

void followOrders(World& world, Id<Group> id, Events& events) {
    Group& group = world.here().groups[id];
    if (group.orders == Orders::Wander) return stray(world, id, group.post.cell, wanderingPause, events);
    if (group.orders == Orders::Patrol && !group.route.empty()) return patrol(world, id, events);
    if (group.cell == group.post.cell) face(world, group, group.post.facing);
}

/// With no way home, it keeps its orders where it is.
void goHome(World& world, Id<Group> id, Events& events) {
    const Group& group = world.here().groups[id];
    if (group.cell != group.post.cell && makeFor(world, id, group.post.cell, Gait::Walk, events)) return;
    setAlertness(world, id, group.mind.wasHurt ? Alertness::Wary : Alertness::Unaware, events);
}

void followLead(World& world, Id<Group> id, Gait gait, Events& events) {
    Group& group = world.here().groups[id];
    if (!makeFor(world, id, group.mind.lead, gait, events))
        face(world, group, bearingOf(world, group, group.mind.lead));
}

void investigate(World& world, Id<Group> id, Events& events) {
    Group& group = world.here().groups[id];
    if (world.now >= group.mind.since + listeningTime) return followLead(world, id, Gait::Walk, events);
    face(world, group, bearingOf(world, group, group.mind.lead));
}

/// False if it has nowhere to go.
bool retreat(World& world, Id<Group> id, Events& events) {
    const std::optional<Direction> way = wayFromParty(world, world.here().groups[id]);
    if (way) head(world, id, *way, Gait::Walk, events);
    return way.has_value();
}

void flee(World& world, Id<Group> id, Events& events) {
    if (retreat(world, id, events)) return;
    const auto line = lineOfAttack(world, world.here().groups[id]);
    if (line && line->steps == 1) setAlertness(world, id, Alertness::Hunting, events);
}

/// Whether it holds back from the torch, or backs off from it.
bool shrinks(World& world, Id<Group> id, int distance, Events& events) {
    Group& group = world.here().groups[id];
    if (!isShyOfTheTorch(world, group)) return false;
    if (distance < shunnedDistance) return retreat(world, id, events);
    if (distance == shunnedDistance) face(world, group, bearingOf(world, group, group.mind.lead));
    return distance == shunnedDistance;
}

/// Between its shots, one that keeps its distance gives ground; once it has turned to go, it goes.
bool givesGround(World& world, Id<Group> id, LineOfAttack line, Events& events) {
    const Group& group = world.here().groups[id];
    const Monster& leader = group.members.front();
    const bool hasShotFromHere = leader.recovery.start > group.stride.time.start;
    return line.steps < group.stats.keepsAway && hasShotFromHere && retreat(world, id, events);
}

void hunt(World& world, Id<Group> id, Events& events) {
    Group& group = world.here().groups[id];
    if (group.mind.lead != world.party.at.cell) return followLead(world, id, Gait::Walk, events);
    if (shrinks(world, id, stepsIn(world.level->offsetBetween(group.cell, group.mind.lead)), events)) return;
    const std::optional<LineOfAttack> line = lineOfAttack(world, group);
    if (!line) return followLead(world, id, Gait::Walk, events);
    if (!isInRange(world, group, line->steps)) {
        // So that backing away while shooting is no way to win.
        return followLead(world, id, group.mind.wasHurt ? Gait::Charge : Gait::Walk, events);
    }
    if (givesGround(world, id, *line, events)) return;
    closeRanks(group, line->direction, world.now);
    windUp(world, id, *line, events);
    const bool closesIn = line->steps > 1 && group.stats.keepsAway == 0;
    if (closesIn && world.now < group.members.front().strikesAt) return followLead(world, id, Gait::Walk, events);
    face(world, group, line->direction);
}

}  // namespace

bool isShyOfTheTorch(const World& world, const Group& group) {
    return group.mind.alertness == Alertness::Hunting && group.stats.light == LightSense::Shuns &&
           !group.mind.wasHurt && isTorchShining(world);
}

void advanceGroup(World& world, Id<Group> id, Visibility visibility, Events& events) {
    Group& group = world.here().groups[id];
    if (std::ranges::any_of(group.members, [](const Monster& member) { return !member.conditions.empty(); })) {
        for (const Target member : groupTargets(world, id)) advanceConditions(world, member, events);
        if (!group.isAlive()) return;
    }
    leaveOldCell(world, id);
    finishBlows(world, id, events);
    advanceMind(world, id, visibility, events);
    if (!group.stride.time.isOverAt(world.now)) return;
    closeRanks(group, std::nullopt, world.now);
    switch (group.mind.alertness) {
        case Alertness::Unaware:
        case Alertness::Wary: return followOrders(world, id, events);
        case Alertness::Suspicious: return investigate(world, id, events);
        case Alertness::Hunting: return hunt(world, id, events);
        case Alertness::Searching: return stray(world, id, group.mind.lead, searchingPause, events);
        case Alertness::Returning: return goHome(world, id, events);
        case Alertness::Fleeing: return flee(world, id, events);
    }
}

}  // namespace cresset
