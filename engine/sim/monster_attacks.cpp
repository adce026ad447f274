#include "sim/monster_attacks.hpp"

#include <algorithm>

#include "sim/alertness.hpp"
#include "sim/missiles.hpp"
#include "sim/passage.hpp"
#include "sim/wounds.hpp"

namespace cresset {

namespace {

using Range = MonsterAttack::Range;

/// Cells. Nothing is shot at from further.
constexpr int longestShot = 12;

const std::vector<MonsterAttack>& attacksOf(const World& world, const Group& group) {
    return world.content->monsters[group.kind].attacks;
}

int rangeOf(const World& world, const MonsterAttack& attack) {
    return attack.range == Range::Missile ? world.content->missiles[attack.missile].range : 1;
}

/// One of those for which `suits` holds, by their weights.
template <class Suits>
std::optional<int> chooseAttack(World& world, const Group& group, const Suits& suits) {
    const std::vector<MonsterAttack>& attacks = attacksOf(world, group);
    int total = 0;
    for (const MonsterAttack& attack : attacks) total += suits(attack) ? attack.weight : 0;
    if (total == 0) return std::nullopt;
    int left = world.random.between(1, total);
    int index = 0;
    while ((left -= suits(attacks[index]) ? attacks[index].weight : 0) > 0) ++index;
    return index;
}

bool getsPastAllies(const Group& group, const Monster& member, const MonsterAttack& attack, Direction direction) {
    const bool hasReach = attack.range == Range::Reach || attack.range == Range::Missile;
    return Ranks(group).reaches(member.slot, direction, hasReach);
}

bool canTurnAndStrike(const Group& group, const Monster& member, Direction direction) {
    return group.stats.turnsAndStrikes && member.facing != opposite(direction);
}

Delivery deliveryBy(const World& world, Member striker, Direction direction) {
    const Traits traits = boonsOf(world, striker).traits;
    const bool sees = !isBlind(*world.content, monsterAt(world, striker)->conditions);
    return {{.group = striker.group},
            opposite(direction),
            std::max(powerFrom(traits[Trait::Strength]), 0),
            accuracyOf(traits) - (sees ? 0 : world.content->rules.combat.darkPenalty)};
}

Side laneFor(World& world, Member striker, Direction direction) {
    if (striker.slot != Slot::Centre) return laneOf(striker.slot, direction);
    return world.random.between(0, 1) == 0 ? Side::Left : Side::Right;
}

void strikeAt(World& world, Member striker, const Blow& blow, Direction direction, bool canMiss, Events& events) {
    const Cell party = world.party.at.cell;
    if (reachFrom(world, world.here().groups[striker.group].cell, direction) != party) return;
    Delivery delivery = deliveryBy(world, striker, direction);
    if (!canMiss) delivery.accuracy.reset();
    if (const auto target = targetIn(world, party, opposite(direction), laneFor(world, striker, direction))) {
        land(world, blow, *target, delivery, events);
    }
}

void shoot(World& world, Member striker, Id<MissileKind> kind, Direction direction, Events& events) {
    const Cell cell = world.here().groups[striker.group].cell;
    const Delivery delivery = deliveryBy(world, striker, direction);
    launch(world,
           {.kind = kind,
            .cell = cell,
            .slot = aimedSlot(world, cell, direction, laneFor(world, striker, direction)),
            .heading = direction,
            .power = delivery.power,
            .accuracy = delivery.accuracy.value_or(0),
            .culprit = delivery.culprit},
           events);
}

void beginRecovery(World& world, const Stats& stats, Monster& member) {
    member.attack.reset();
    member.recovery = {world.now, paceOf(world, member, stats.recoverTime)};
    member.strikesAt = world.now + paceOf(world, member, roughly(stats.restTime, world.random));
}

void part(World& world, Id<Group> id, Direction direction, Events& events) {
    Group& group = world.here().groups[id];
    for (Monster& member : group.members) {
        if (!isFree(world, member)) continue;
        if (member.facing != direction && !canTurnAndStrike(group, member, direction)) continue;
        const auto index = chooseAttack(world, group, [&](const MonsterAttack& attack) {
            return attack.range != Range::Missile && getsPastAllies(group, member, attack, direction);
        });
        if (!index) continue;
        member.facing = direction;
        beginRecovery(world, group.stats, member);
        events.push_back(eventAbout(world, Event::Kind::MonsterParted, Member{id, member.slot}));
        strikeAt(world, {id, member.slot}, attacksOf(world, group)[*index].blow, direction, false, events);
    }
}

}  // namespace

bool isFree(const World& world, const Monster& member) { return !member.attack && member.recovery.isOverAt(world.now); }

Ticks paceOf(const World& world, const Monster& member, Ticks time) {
    return hastened(time, boonsOf(*world.content, member.conditions).traits[Trait::Speed]);
}

std::optional<LineOfAttack> lineOfAttack(const World& world, const Group& group) {
    const Cell offset = world.level->offsetBetween(group.cell, world.party.at.cell);
    if (offset.x != 0 && offset.y != 0) return std::nullopt;
    std::optional<LineOfAttack> line;
    // All four ways, as on a level that wraps the nearer may be walled off.
    for (const Direction direction : allDirections) {
        std::optional<Cell> cell = group.cell;
        for (int steps = 1; steps <= longestShot && (!line || steps < line->steps); ++steps) {
            cell = reachFrom(world, *cell, direction);
            if (!cell || groupAt(world, *cell)) break;
            if (*cell == world.party.at.cell) line = {direction, steps};
        }
    }
    return line;
}

bool isInRange(const World& world, const Group& group, int steps) {
    return std::ranges::any_of(attacksOf(world, group),
                               [&](const MonsterAttack& attack) { return steps <= rangeOf(world, attack); });
}

void windUp(World& world, Id<Group> id, LineOfAttack line, Events& events) {
    Group& group = world.here().groups[id];
    for (Monster& member : group.members) {
        if (!isFree(world, member) || world.now < member.strikesAt || world.now < member.turnsAt) continue;
        const bool whirls = line.steps == 1 && canTurnAndStrike(group, member, line.direction);
        if (member.facing != line.direction && !whirls && sideOf(line.direction, member.facing) == Side::Behind)
            continue;
        const auto index = chooseAttack(world, group, [&](const MonsterAttack& attack) {
            const bool isAimed = member.facing == line.direction || whirls || attack.range == Range::Sweep;
            return isAimed && line.steps <= rangeOf(world, attack) &&
                   getsPastAllies(group, member, attack, line.direction);
        });
        if (!index) continue;
        if (whirls) member.facing = line.direction;
        member.attack = index;
        member.strike = {world.now, paceOf(world, member, group.stats.strikeTime)};
        events.push_back(eventAbout(world, Event::Kind::MonsterWoundUp, Member{id, member.slot}));
    }
}

void finishBlows(World& world, Id<Group> id, Events& events) {
    Group& group = world.here().groups[id];
    for (Monster& member : group.members) {
        if (!member.attack || !member.strike.isOverAt(world.now)) continue;
        const MonsterAttack& attack = attacksOf(world, group)[*member.attack];
        const Member striker{id, member.slot};
        beginRecovery(world, group.stats, member);
        events.push_back(eventAbout(world, Event::Kind::MonsterStruck, striker));
        if (attack.range == Range::Missile) {
            shoot(world, striker, attack.missile, member.facing, events);
            continue;
        }
        for (const Side side : {Side::Ahead, Side::Left, Side::Right}) {
            const Direction direction = turned(member.facing, side);
            if ((side == Side::Ahead || attack.range == Range::Sweep) &&
                getsPastAllies(group, member, attack, direction)) {
                strikeAt(world, striker, attack.blow, direction, true, events);
            }
        }
    }
}

void partingBlows(World& world, Events& events) {
    for (const Direction side : allDirections) {
        const std::optional<Cell> cell = reachFrom(world, world.party.at.cell, side);
        const Id<Group> id = cell ? groupAt(world, *cell) : Id<Group>{};
        if (id && world.here().groups[id].mind.alertness == Alertness::Hunting) part(world, id, opposite(side), events);
    }
}

}  // namespace cresset
