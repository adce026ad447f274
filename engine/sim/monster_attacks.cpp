#include "sim/monster_attacks.hpp"

#include <algorithm>

#include "sim/alertness.hpp"
#include "sim/circumstances.hpp"
#include "sim/effects.hpp"
#include "sim/missiles.hpp"
#include "sim/passage.hpp"
#include "sim/quarry.hpp"

namespace cresset {

namespace {

using Range = MonsterAttack::Range;

/// Cells. Nothing is shot at from further.
constexpr int longestShot = 12;

std::span<const MonsterAttack> attacksOf(const World& world, const Group& group) {
    return attacksOf(world.content->monsters[group.kind]);
}

/// Whether it is a spell that only heals, and all whom it could be for are whole.
bool isNeedless(const World& world, const Group& group, const MonsterAttack& attack) {
    if (!attack.spell) return false;
    const Effects& effects = world.content->spells[attack.spell].effects;
    const auto heals = [](const Effect& effect) { return std::holds_alternative<effect::Restore>(effect.does); };
    if (!std::ranges::all_of(effects, heals) || group.isWounded()) return false;
    const auto isForOthers = [](const Effect& effect) { return effect.aim != Aim::Self; };
    const auto isWounded = [&](Id<Group> ally) { return world.here().groups[ally].isWounded(); };
    return std::ranges::none_of(effects, isForOthers) ||
           std::ranges::none_of(alliesNear(world, group, group.cell), isWounded);
}

/// Wherever the party is.
bool isAvailable(const World& world, const Group& group, int index) {
    const MonsterAttack& attack = attacksOf(world, group)[index];
    const Usage* use = findUse(group.attackUses, index);
    if (use != nullptr && world.now < use->latest + attack.every.value_or(Ticks{})) return false;
    return holds(world, group, group.cell, attack.when) && !isNeedless(world, group, attack);
}

/// One of those that are available and for which `suits` holds, by their weights. It counts as used.
template <class Suits>
std::optional<int> chooseAttack(World& world, Group& group, const Suits& suits) {
    const std::span<const MonsterAttack> attacks = attacksOf(world, group);
    const auto weightOf = [&](int index) {
        return suits(attacks[index]) && isAvailable(world, group, index) ? attacks[index].weight : 0;
    };
    int total = 0;
    for (int index = 0; index < std::ssize(attacks); ++index) total += weightOf(index);
    if (total == 0) return std::nullopt;
    int left = world.random.between(1, total);
    int index = 0;
    while ((left -= weightOf(index)) > 0) ++index;
    if (attacks[index].every) noteUse(group.attackUses, index, world.now);
    return index;
}

bool getsPastAllies(const Group& group, const Monster& member, const MonsterAttack& attack, Direction direction) {
    return Ranks(group).reaches(member.slot, direction, attack.range == Range::Reach || !attack.isByHand());
}

bool canTurnAndStrike(const Group& group, const Monster& member, Direction direction) {
    return group.stats.turnsAndStrikes && member.facing != opposite(direction);
}

bool whirlsAt(const Group& group, const Monster& member, LineOfAttack line) {
    return line.steps == 1 && canTurnAndStrike(group, member, line.direction);
}

bool wouldLand(const World& world, const Group& group, const Monster& member, const MonsterAttack& attack,
               std::optional<LineOfAttack> line) {
    const std::optional<int> reach = reachOf(*world.content, attack);
    if (!reach) return true;
    if (!line || line->steps > *reach || member.facing == opposite(line->direction)) return false;
    const bool isAimed =
        member.facing == line->direction || whirlsAt(group, member, *line) || attack.range == Range::Sweep;
    return isAimed && getsPastAllies(group, member, attack, line->direction);
}

/// The striker may be dead, and is then as if it had no conditions.
Delivery deliveryBy(const World& world, Member striker, Direction direction) {
    Delivery delivery{{.group = striker.group}, opposite(direction), 100, 0};
    if (const Monster* member = monsterAt(world, striker)) {
        const Traits traits = boonsOf(world, striker).traits;
        const int penalty = isBlind(*world.content, member->conditions) ? world.content->rules.combat.darkPenalty : 0;
        delivery.power = std::max(powerFrom(traits[Trait::Strength]), 0);
        delivery.accuracy = accuracyOf(traits) - penalty;
    }
    delivery.power = shrunk(delivery.power, world.here().groups[striker.group].generation);
    return delivery;
}

Side laneFor(World& world, Member striker, Direction direction) {
    if (striker.slot != Slot::Centre) return laneOf(striker.slot, direction);
    return world.random.between(0, 1) == 0 ? Side::Left : Side::Right;
}

std::optional<Cell> foeAhead(const World& world, Member striker, Direction direction) {
    const Group& group = world.here().groups[striker.group];
    const std::optional<Cell> cell = reachFrom(world, group.cell, direction);
    return cell && hasFoeIn(world, group, *cell) ? cell : std::nullopt;
}

void strikeAt(World& world, Member striker, const Blow& blow, Direction direction, bool canMiss, Events& events) {
    const std::optional<Cell> cell = foeAhead(world, striker, direction);
    if (!cell) return;
    Delivery delivery = deliveryBy(world, striker, direction);
    if (!canMiss) delivery.accuracy.reset();
    if (const auto target = targetIn(world, *cell, opposite(direction), laneFor(world, striker, direction))) {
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

/// Starts the member's recovery, and tells of the blow.
void letFall(World& world, Member striker, int index, Event::Kind kind, Events& events) {
    const Group& group = world.here().groups[striker.group];
    const MonsterAttack& attack = attacksOf(world, group)[index];
    Monster& member = *monsterAt(world, striker);
    member.attack.reset();
    member.recovery = {world.now, paceOf(world, member, attack.recovery.value_or(group.stats.recoverTime))};
    member.strikesAt = world.now + paceOf(world, member, roughly(group.stats.restTime, world.random));
    events.push_back(eventAbout(world, kind, striker));
    events.back().attack = {index};
    events.back().spell = attack.spell;
}

void finishBlow(World& world, Member striker, int index, Events& events) {
    const Group& group = world.here().groups[striker.group];
    const MonsterAttack& attack = attacksOf(world, group)[index];
    const Monster& member = *monsterAt(world, striker);
    letFall(world, striker, index, Event::Kind::MonsterStruck, events);
    if (attack.range == Range::Missile) return shoot(world, striker, attack.missile, member.facing, events);
    if (attack.range == Range::Spell) return castSpell(world, striker, attack.spell, member.facing, events);
    for (const Side side : {Side::Ahead, Side::Left, Side::Right}) {
        const Direction direction = turned(member.facing, side);
        if ((side == Side::Ahead || attack.range == Range::Sweep) && getsPastAllies(group, member, attack, direction)) {
            strikeAt(world, striker, attack.blow, direction, true, events);
        }
    }
}

void part(World& world, Id<Group> id, Direction direction, Events& events) {
    Group& group = world.here().groups[id];
    if (group.mind.alertness != Alertness::Hunting || mannerOf(world, group, group.cell) == Conduct::Freeze) return;
    for (Monster& member : group.members) {
        if (!isFree(world, member)) continue;
        if (member.facing != direction && !canTurnAndStrike(group, member, direction)) continue;
        const auto index = chooseAttack(world, group, [&](const MonsterAttack& attack) {
            // One with a long wind-up of its own is too slow for this.
            const bool isQuick = attack.windUp.value_or(Ticks{}) <= group.stats.strikeTime;
            return attack.isByHand() && isQuick && getsPastAllies(group, member, attack, direction);
        });
        if (!index) continue;
        member.facing = direction;
        letFall(world, {id, member.slot}, *index, Event::Kind::MonsterParted, events);
        strikeAt(world, {id, member.slot}, attacksOf(world, group)[*index].blow, direction, false, events);
    }
}

/// The caster's group, and those near it.
std::vector<Target> ownSideOf(const World& world, Id<Group> id) {
    const Group& group = world.here().groups[id];
    std::vector<Target> targets = groupTargets(world, id);
    for (const Id<Group> ally : alliesNear(world, group, group.cell)) {
        std::ranges::copy(groupTargets(world, ally), std::back_inserter(targets));
    }
    return targets;
}

}  // namespace

bool isFree(const World& world, const Monster& member) { return !member.attack && member.recovery.isOverAt(world.now); }

Ticks paceOf(const World& world, const Monster& member, Ticks time) {
    return hastened(time, boonsOf(*world.content, member.conditions).traits[Trait::Speed]);
}

std::optional<LineOfAttack> lineOfAttack(const World& world, const Group& group) {
    return lineBetween(world, group.cell, quarryOf(world, group).cell, longestShot);
}

int reachOf(const World& world, const Group& group) {
    const std::span<const MonsterAttack> attacks = attacksOf(world, group);
    int longest = 0;
    for (int index = 0; index < std::ssize(attacks); ++index) {
        const int reach = reachOf(*world.content, attacks[index]).value_or(0);
        if (reach > longest && isAvailable(world, group, index)) longest = reach;
    }
    return longest;
}

bool fightsByHand(const World& world, const Group& group) {
    return std::ranges::any_of(attacksOf(world, group), &MonsterAttack::isByHand);
}

void windUp(World& world, Id<Group> id, std::optional<LineOfAttack> line, Events& events) {
    Group& group = world.here().groups[id];
    for (Monster& member : group.members) {
        if (!isFree(world, member) || world.now < member.strikesAt || world.now < member.turnsAt) continue;
        const auto index = chooseAttack(
            world, group, [&](const MonsterAttack& attack) { return wouldLand(world, group, member, attack, line); });
        if (!index) continue;
        if (line && whirlsAt(group, member, *line)) member.facing = line->direction;
        member.attack = index;
        const Ticks time = attacksOf(world, group)[*index].windUp.value_or(group.stats.strikeTime);
        member.strike = {world.now, paceOf(world, member, time)};
        events.push_back(eventAbout(world, Event::Kind::MonsterWoundUp, Member{id, member.slot}));
        events.back().attack = {*index};
    }
}

void finishBlows(World& world, Id<Group> id, Events& events) {
    const auto isDue = [&](const Monster& member) { return member.attack && member.strike.isOverAt(world.now); };
    // Searched afresh each time, as a spell may kill some of its casters.
    const std::vector<Monster>& members = world.here().groups[id].members;
    for (auto due = std::ranges::find_if(members, isDue); due != members.end();
         due = std::ranges::find_if(members, isDue)) {
        finishBlow(world, {id, due->slot}, due->attack.value_or(0), events);
    }
}

void castSpell(World& world, Member caster, Id<Spell> spell, Direction direction, Events& events) {
    const Cell cell = world.here().groups[caster.group].cell;
    const std::optional<Cell> foe = foeAhead(world, caster, direction);
    const Audience audience{.self = caster,
                            .side = ownSideOf(world, caster.group),
                            .cell = cell,
                            .facing = direction,
                            .ahead = foe ? everyoneIn(world, *foe) : std::vector<Target>{}};
    const Delivery delivery = deliveryBy(world, caster, direction);
    for (const Effect& effect : world.content->spells[spell].effects) {
        const auto* launches = std::get_if<effect::Launch>(&effect.does);
        if (launches != nullptr && happens(world, effect)) shoot(world, caster, launches->missile, direction, events);
    }
    useEffects(world, world.content->spells[spell].effects, audience, delivery, events);
}

void partingBlows(World& world, Events& events) {
    if (world.isExploring) return;
    for (const Direction side : allDirections) {
        const std::optional<Cell> cell = reachFrom(world, world.party.at.cell, side);
        if (const Id<Group> id = cell ? groupAt(world, *cell) : Id<Group>{}) part(world, id, opposite(side), events);
    }
}

}  // namespace cresset
