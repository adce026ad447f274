#include "sim/alertness.hpp"

#include <algorithm>

#include "sim/naps.hpp"
#include "sim/noise.hpp"
#include "sim/quarry.hpp"

namespace cresset {

namespace {

/// How long it must keep a glimpse in view to be sure.
constexpr Ticks doubtTime{45};
/// How long a hunter still knows where the party is after losing sight of it, so that no corner shakes it off.
constexpr Ticks scentTime{90};

void setLead(const World& world, Mind& mind, Cell cell) {
    mind.lead = cell;
    mind.leadAt = world.now;
}

void look(World& world, Id<Group> id, Visibility visibility, Events& events) {
    Group& group = world.here().groups[id];
    if (group.band != 0) return rouse(world, id, events);
    const Mind& mind = group.mind;
    const Perception perception = perceive(world, group, visibility);
    if (perception == Perception::Nothing) return;
    const bool isInDoubt = isCalm(mind.alertness) || mind.alertness == Alertness::Returning ||
                           (mind.alertness == Alertness::Suspicious && world.now < mind.since + doubtTime);
    if (perception == Perception::Sight || (perception == Perception::Glimpse && !isInDoubt)) {
        alarm(world, id, events);
    } else {
        disturb(world, id, world.party.at.cell, events);
    }
}

/// What time alone makes of it.
Alertness afterTime(const World& world, const Group& group) {
    const Mind& mind = group.mind;
    const bool isCold = world.now >= mind.leadAt + group.stats.memory;
    const bool hasHadEnough = world.now >= mind.since + group.stats.memory;
    switch (mind.alertness) {
        case Alertness::Hunting:
        case Alertness::Suspicious: return isCold || group.cell == mind.lead ? Alertness::Searching : mind.alertness;
        case Alertness::Searching:
        case Alertness::Fleeing: return hasHadEnough ? Alertness::Returning : mind.alertness;
        default: return mind.alertness;
    }
}

/// Left alone for twice its memory, it has licked its wounds: running off to rest wins nothing.
void mend(const World& world, Group& group) {
    const Ticks troubledAt = std::max(group.mind.leadAt, group.mind.hurtAt);
    if (!group.mind.wasHurt || world.now < troubledAt + 2 * group.stats.memory) return;
    for (Monster& member : group.members) member.life = group.stats.life;
}

}  // namespace

Ticks roughly(Ticks mean, Random& random) {
    return mean / 2 + Ticks{random.between(0, static_cast<int>(mean.count()))};
}

void setAlertness(World& world, Id<Group> id, Alertness alertness, Events& events) {
    Group& group = world.here().groups[id];
    Mind& mind = group.mind;
    if (mind.alertness == alertness || world.isExploring) return;
    // Taken by surprise, it needs a moment before it turns.
    if (isCalm(mind.alertness) && !isLyingInWait(group)) {
        for (Monster& member : group.members) member.turnsAt = world.now + roughly(group.stats.turnTime, world.random);
    }
    mind.alertness = alertness;
    mind.since = mind.plansAt = world.now;
    mind.way.reset();
    endNap(world.here(), id);
    events.push_back({.kind = Event::Kind::GroupAlerted,
                      .cell = group.cell,
                      .group = id,
                      .monster = group.kind,
                      .alertness = alertness});
}

bool isDormant(const World& world, Id<Group> id) {
    if (id.index >= std::ssize(world.level->groups)) return false;
    const Id<Mechanism> waker = world.level->groups[id.index].waker;
    return waker && !world.here()[waker].isOn && !world.here().groups[id].mind.wasHurt;
}

void disturb(World& world, Id<Group> id, Cell cell, Events& events) {
    Group& group = world.here().groups[id];
    Mind& mind = group.mind;
    if (!group.isAlive() || mind.alertness == Alertness::Fleeing || isDormant(world, id)) return;
    if (mind.alertness != Alertness::Hunting) {
        setAlertness(world, id, Alertness::Suspicious, events);
    } else if (cell != world.party.at.cell) {
        return;
    }
    setLead(world, mind, cell);
}

void rouse(World& world, Id<Group> id, Events& events) {
    Group& group = world.here().groups[id];
    if (!group.isAlive()) return;
    setLead(world, group.mind, quarryOf(world, group).cell);
    if (group.mind.alertness != Alertness::Fleeing) setAlertness(world, id, Alertness::Hunting, events);
}

void alarm(World& world, Id<Group> id, Events& events) {
    const Mind& mind = world.here().groups[id].mind;
    const Alertness before = mind.alertness;
    rouse(world, id, events);
    if (mind.alertness != before) callForHelp(world, id, events);
}

void advanceMind(World& world, Id<Group> id, Visibility visibility, Events& events) {
    Group& group = world.here().groups[id];
    mend(world, group);
    look(world, id, visibility, events);
    Mind& mind = group.mind;
    if (mind.alertness == Alertness::Hunting && world.now < mind.leadAt + scentTime)
        mind.lead = quarryOf(world, group).cell;
    setAlertness(world, id, afterTime(world, group), events);
}

}  // namespace cresset
