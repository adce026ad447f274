#include "sim/groups.hpp"

#include <algorithm>

#include "sim/alertness.hpp"
#include "sim/circumstances.hpp"
#include "sim/deeds.hpp"
#include "sim/effects.hpp"
#include "sim/formation.hpp"
#include "sim/marching.hpp"
#include "sim/monster_attacks.hpp"
#include "sim/passage.hpp"
#include "sim/pursuit.hpp"
#include "sim/quarry.hpp"

namespace cresset {

namespace {

/// Steps from its post, or from where it lost the party.
constexpr int strayingReach = 3;
/// How long it stares at what it has heard, before it goes to look.
constexpr Ticks listeningTime{60};
constexpr Ticks wanderingPause{150};
constexpr Ticks searchingPause{40};
/// Between the looks that one who douses cressets takes for one.
constexpr Ticks errandPause{30};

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

bool isOnPatrol(const Group& group) { return group.orders == Orders::Patrol && !group.route.empty(); }

Cell waypointOf(const Group& group) { return group.mind.leg == 0 ? group.post.cell : group.route[group.mind.leg - 1]; }

void patrol(World& world, Id<Group> id, Events& events) {
    Group& group = world.here().groups[id];
    int& leg = group.mind.leg;
    const Cell goal = waypointOf(group);
    const bool isDue = world.now >= group.mind.plansAt;
    if (group.cell == goal || (!makeFor(world, id, goal, Gait::Stroll, events) && isDue)) {
        leg = (leg + 1) % (static_cast<int>(group.route.size()) + 1);
    }
}

void followOrders(World& world, Id<Group> id, Events& events) {
    Group& group = world.here().groups[id];
    if (group.orders == Orders::Wander) return stray(world, id, group.post.cell, wanderingPause, events);
    if (isOnPatrol(group)) return patrol(world, id, events);
    if (group.cell == group.post.cell) face(world, group, group.post.facing);
}

/// Whether it has turned to take a step, and only waits for another group to get out of the way.
bool isQueuing(const World& world, const Group& group) {
    const std::optional<Direction> way = group.mind.way;
    if (!way || doorAt(*world.level, group.cell, *way)) return false;
    const std::optional<Cell> next = world.level->beside(group.cell, *way);
    const auto hasTurned = [&](const Monster& member) { return member.facing == way; };
    return next && world.here().occupants[*next] && std::ranges::all_of(group.members, hasTurned);
}

/// The first tick on which `followOrders` might change anything.
Ticks ordersDueAt(const World& world, const Group& group) {
    if (group.orders == Orders::Wander) return group.mind.way ? world.now : group.mind.plansAt;
    if (isOnPatrol(group)) {
        if (group.cell == waypointOf(group)) return world.now;
        if (isQueuing(world, group)) return group.mind.plansAt;
        return std::min(group.mind.plansAt, std::ranges::min_element(group.members, {}, &Monster::turnsAt)->turnsAt);
    }
    const auto looksAway = [&](const Monster& member) { return member.facing != group.post.facing; };
    return group.cell == group.post.cell && std::ranges::any_of(group.members, looksAway) ? world.now : Ticks::max();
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
bool retreat(World& world, Id<Group> id, Gait gait, Events& events) {
    const std::optional<Direction> way = wayFromQuarry(world, world.here().groups[id], gait);
    if (way) head(world, id, *way, gait, events);
    return way.has_value();
}

void flee(World& world, Id<Group> id, Events& events) {
    if (retreat(world, id, Gait::Walk, events)) return;
    const auto line = lineOfAttack(world, world.here().groups[id]);
    if (line && line->steps == 1) setAlertness(world, id, Alertness::Hunting, events);
}

/// One that can shoot does so once from each cell. False if it stands its ground, for that or because it is cornered.
bool givesGround(World& world, Id<Group> id, std::optional<LineOfAttack> line, Events& events) {
    const Group& group = world.here().groups[id];
    const bool hasShotFromHere = group.members.front().recovery.start > group.stride.time.start;
    if (line && !hasShotFromHere && reachOf(world, group) >= std::max(line->steps, 2)) return false;
    // Else there would be no catching it in a room.
    const Interval& step = group.stride.time;
    const bool isWinded = step.length > Ticks{} && world.now < step.end() + group.stats.recoverTime;
    if (line && line->steps == 1 && isWinded && fightsByHand(world, group)) return false;
    return retreat(world, id, Gait::Backwards, events);
}

void hunt(World& world, Id<Group> id, Conduct manner, Events& events) {
    Group& group = world.here().groups[id];
    if (group.mind.lead != quarryOf(world, group).cell) return followLead(world, id, Gait::Walk, events);
    const std::optional<LineOfAttack> line = lineOfAttack(world, group);
    if (manner == Conduct::BackAway && givesGround(world, id, line, events)) return;
    const bool isInRange = line && line->steps <= std::max(reachOf(world, group), 1);
    if (isInRange) closeRanks(group, line->direction, world.now);
    windUp(world, id, line, events);
    if (!isInRange) {
        // It charges so that backing away while shooting is no way to win.
        return followLead(world, id, line && group.mind.wasHurt ? Gait::Charge : Gait::Walk, events);
    }
    const bool closesIn = line->steps > 1 && fightsByHand(world, group);
    if (closesIn && world.now < group.members.front().strikesAt) return followLead(world, id, Gait::Walk, events);
    face(world, group, line->direction);
}

/// From `now` on. Groups take turns, so that no tick has all of the searches.
Ticks nextErrandAt(Id<Group> id, Ticks now) {
    return now + (errandPause - (now + Ticks{id.index}) % errandPause) % errandPause;
}

/// One that douses cressets looks for one now and then, and goes back to its orders when there are no more.
void planErrand(World& world, Id<Group> id, Events& events) {
    Group& group = world.here().groups[id];
    if (world.now != nextErrandAt(id, world.now)) return;
    const auto douses = [&](const BehaviourRule& rule) {
        return rule.conduct == Conduct::Douse && !isLyingInWait(group) && holds(world, group, group.cell, rule);
    };
    const bool seeks = std::ranges::any_of(world.content->monsters[group.kind].rules, douses);
    const bool hadOne =
        std::exchange(group.mind.errand, seeks ? nearestLitCresset(world, group) : std::nullopt).has_value();
    if (hadOne && !group.mind.errand && isCalm(group.mind.alertness))
        setAlertness(world, id, Alertness::Returning, events);
}

void runErrand(World& world, Id<Group> id, Cell cresset, Events& events) {
    if (world.here().groups[id].cell == cresset) return kindleCressets(world, cresset, false, events);
    makeFor(world, id, cresset, Gait::Walk, events);
}

void act(World& world, Id<Group> id, Events& events) {
    Group& group = world.here().groups[id];
    const Conduct manner = mannerOf(world, group, group.cell);
    if (manner == Conduct::Freeze) return;
    closeRanks(group, std::nullopt, world.now);
    if (manner == Conduct::Douse && group.mind.errand && group.mind.alertness != Alertness::Fleeing) {
        return runErrand(world, id, *group.mind.errand, events);
    }
    switch (group.mind.alertness) {
        case Alertness::Unaware:
        case Alertness::Wary: return followOrders(world, id, events);
        case Alertness::Suspicious: return investigate(world, id, events);
        case Alertness::Hunting: return hunt(world, id, manner, events);
        case Alertness::Searching: return stray(world, id, group.mind.lead, searchingPause, events);
        case Alertness::Returning: return goHome(world, id, events);
        case Alertness::Fleeing: return flee(world, id, events);
    }
}

/// Whether it has nothing but its orders and its rules to see to.
bool isAtEase(const Group& group) {
    const auto isBusy = [&](const Monster& member) {
        const bool takesTheCentre = group.members.size() == 1 && member.slot != Slot::Centre;
        return member.attack || !member.conditions.empty() || takesTheCentre;
    };
    return isCalm(group.mind.alertness) && group.band == 0 && !group.mind.errand && group.isAlive() &&
           !group.isWounded() && std::ranges::none_of(group.members, isBusy);
}

}  // namespace

void advanceGroup(World& world, Id<Group> id, Visibility visibility, Events& events) {
    // Looked up each time, as a deed may add groups.
    const auto group = [&]() -> const Group& { return world.here().groups[id]; };
    if (std::ranges::any_of(group().members, [](const Monster& member) { return !member.conditions.empty(); })) {
        for (const Target member : groupTargets(world, id)) advanceConditions(world, member, events);
    }
    leaveOldCell(world, id);
    finishBlows(world, id, events);
    if (!group().isAlive()) return;
    advanceMind(world, id, visibility, events);
    if (!world.content->monsters[group().kind].rules.empty()) {
        planErrand(world, id, events);
        considerDeeds(world, id, events);
    }
    if (group().isAlive() && group().stride.time.isOverAt(world.now)) act(world, id, events);
}

Ticks idleUntil(const World& world, Id<Group> id) {
    const Group& group = world.here().groups[id];
    if (!isAtEase(group)) return world.now;
    Ticks until = world.now < group.stride.halfWay() ? group.stride.halfWay() : group.stride.time.end();
    if (until <= world.now) until = ordersDueAt(world, group);
    for (const BehaviourRule& rule : world.content->monsters[group.kind].rules) {
        const bool isDeedOfTheCalm = !isManner(rule.conduct) && !rule.occasion && rule.needsHunt() != true;
        if (isDeedOfTheCalm) return world.now;
        if (rule.conduct == Conduct::Douse) until = std::min(until, nextErrandAt(id, world.now + Ticks{1}));
    }
    return until;
}

}  // namespace cresset
