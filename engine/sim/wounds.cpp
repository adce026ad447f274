#include "sim/wounds.hpp"

#include <algorithm>

#include "sim/alertness.hpp"
#include "sim/champions.hpp"
#include "sim/circumstances.hpp"
#include "sim/effects.hpp"
#include "sim/exploration.hpp"
#include "sim/loot.hpp"
#include "sim/marching.hpp"
#include "sim/mechanisms.hpp"

namespace cresset {

namespace {

constexpr Ticks flinchTime{18};
constexpr Ticks dyingTime{50};
constexpr int leastHitChance = 5;
constexpr int damageLimit = 1'000'000;

int percentOf(std::int64_t amount, int percent) {
    return static_cast<int>(std::clamp<std::int64_t>((amount * percent + 50) / 100, 0, damageLimit));
}

int resistanceTo(Id<DamageType> type, const Boons& boons) {
    int percent = 0;
    for (const Resistance resistance : boons.resistances) percent += resistance.type == type ? resistance.percent : 0;
    return std::min(percent, 100);
}

int shieldOf(const World& world, Target target) {
    const Member* member = std::get_if<Member>(&target);
    return member != nullptr ? world.here().groups[member->group].stats.shield : 0;
}

bool shrugsOffHarm(const World& world, Target target) {
    const Member* member = std::get_if<Member>(&target);
    return member != nullptr && isHardened(world, world.here().groups[member->group]);
}

bool hits(World& world, const Blow& blow, Target target, const Delivery& delivery) {
    const Exposure exposure = delivery.from ? exposureOf(world, target, *delivery.from) : Exposure::Front;
    if (!delivery.accuracy || exposure == Exposure::Unaware) return true;
    const int evasion = exposure == Exposure::Front ? evasionOf(boonsOf(world, target).traits) : 0;
    const int chance = world.content->rules.combat.hitChance + blow.accuracy + *delivery.accuracy - evasion;
    return world.random.between(1, 100) <= std::max(chance, leastHitChance);
}

void woundChampion(World& world, Seat seat, int damage, std::optional<Direction> from, Events& events) {
    Party& party = world.party;
    if (from) party.jolt = {*from, {world.now, flinchTime}};
    int& health = party[seat].pools[Pool::Health];
    health = std::max(health - damage, 0);
    // Poison is slept through, until it is a danger.
    if (from || health * 2 < mostOf(*world.content, party[seat], Pool::Health)) endRest(world, events);
    if (health > 0) return;
    party[seat].conditions.clear();
    capPools(*world.content, party[seat]);
    events.push_back(eventAbout(world, Event::Kind::ChampionDied, seat));
    if (std::ranges::any_of(party.champions, &Champion::isAlive) || spendLife(world, events)) return;
    world.outcome = Outcome::Dead;
    events.push_back({Event::Kind::PartyDied, party.at.cell});
}

void bury(World& world, Member member, Events& events) {
    LevelState& here = world.here();
    Group& group = here.groups[member.group];
    events.push_back(eventAbout(world, Event::Kind::MonsterDied, member));
    ++loreOf(world, group, events).kills;
    here.remains.push_back({group.kind,
                            group.cell,
                            member.slot,
                            monsterAt(world, member)->facing,
                            {world.now, dyingTime},
                            group.generation});
    rollLoot(world, member.group, events);
    std::erase_if(group.members, [&](const Monster& each) { return each.slot == member.slot; });
    if (group.isAlive()) return;
    vacate(world, member.group);
    dropStack(world, member.group, member.slot, events);
}

void woundMonster(World& world, Member member, int damage, const Culprit& culprit, Events& events) {
    Group& group = world.here().groups[member.group];
    Monster& monster = *monsterAt(world, member);
    // By the life that is gone before and after, so that the shares add up to the whole however small the blows.
    const auto earned = [&] {
        return std::int64_t{group.stats.experience} * (group.stats.life - monster.life) / group.stats.life;
    };
    const std::int64_t before = earned();
    monster.life = std::max(monster.life - damage, 0);
    monster.flinch = {world.now, flinchTime};
    group.mind.wasHurt = true;
    group.mind.hurtAt = world.now;
    if (const auto seat = seatOf(world.party, culprit.champion)) {
        gainExperience(world, *seat, culprit.skill, static_cast<int>(earned() - before), events);
    }
    if (monster.life == 0) bury(world, member, events);
}

/// Hit or missed, a monster knows that the party has attacked it.
void provoke(World& world, Target target, const Culprit& culprit, Events& events) {
    const Member* member = std::get_if<Member>(&target);
    if (member != nullptr && culprit.champion) alarm(world, member->group, events);
}

Event eventOfBlow(const World& world, Event::Kind kind, Target target, const Delivery& delivery) {
    Event event = eventAbout(world, kind, target);
    event.from = delivery.from;
    if (std::holds_alternative<Member>(target)) {
        event.seat = seatOf(world.party, delivery.culprit.champion);
    } else {
        event.group = delivery.culprit.group;
    }
    return event;
}

}  // namespace

int rolled(Amount amount, int power, Random& random) {
    return percentOf(random.between(amount.least, amount.most), power);
}

Boons boonsOf(const World& world, Target target) {
    if (const Seat* seat = std::get_if<Seat>(&target)) return boonsOf(*world.content, world.party[*seat]);
    const Member member = std::get<Member>(target);
    const Group& group = world.here().groups[member.group];
    Boons boons{.resistances = world.content->monsters[group.kind].resistances};
    boons.traits[Trait::Strength] = boons.traits[Trait::Dexterity] = ordinaryAttribute;
    boons.traits[Trait::Armour] = group.stats.armour;
    boons.traits[Trait::Evasion] = group.stats.evasion;
    return boons += boonsOf(*world.content, monsterAt(world, member)->conditions);
}

Exposure exposureOf(const World& world, Target target, Direction from) {
    const Member* member = std::get_if<Member>(&target);
    const bool isUnaware = member != nullptr ? world.here().groups[member->group].mind.alertness == Alertness::Unaware
                                             : world.party.isResting;
    if (isUnaware) return Exposure::Unaware;
    const Direction facing = member != nullptr ? monsterAt(world, *member)->facing : world.party.at.facing;
    if (from == facing) return Exposure::Front;
    return from == opposite(facing) ? Exposure::Rear : Exposure::Flank;
}

bool land(World& world, const Blow& blow, Target target, const Delivery& delivery, Events& events) {
    if (!isAlive(world, target)) return false;
    if (!hits(world, blow, target, delivery)) {
        const bool isChampion = std::holds_alternative<Seat>(target);
        events.push_back(eventOfBlow(world, isChampion ? Event::Kind::ChampionDodged : Event::Kind::MonsterDodged,
                                     target, delivery));
        provoke(world, target, delivery.culprit, events);
        return false;
    }
    harm(world, blow.harm, target, delivery, events);
    applyEffects(world, blow.onHit, target, delivery, events);
    return true;
}

void harm(World& world, effect::Harm harm, Target target, const Delivery& delivery, Events& events) {
    if (!isAlive(world, target)) return;
    const CombatRules& rules = world.content->rules.combat;
    const Seat* seat = std::get_if<Seat>(&target);
    const Boons boons = boonsOf(world, target);
    Event event =
        eventOfBlow(world, seat != nullptr ? Event::Kind::ChampionHurt : Event::Kind::MonsterHurt, target, delivery);
    event.damageType = harm.type;
    if (delivery.from) event.exposure = exposureOf(world, target, *delivery.from);

    int damage = percentOf(rolled(harm.amount, delivery.power, world.random), rules.exposure[event.exposure]);
    if (delivery.from && !(harm.type && world.content->damageTypes[harm.type].piercesArmour)) {
        damage -= world.random.between(0, std::max(boons.traits[Trait::Armour], 0));
    }
    if (seat != nullptr) damage = percentOf(damage, rules.difficulty[world.difficulty]);
    const int shield = delivery.from && event.exposure == Exposure::Front ? shieldOf(world, target) : 0;
    damage = percentOf(damage, 100 - shield);
    const int resistance = resistanceTo(harm.type, boons);
    const bool isHarmless = resistance == 100 || shield == 100 || harm.amount.most == 0 || shrugsOffHarm(world, target);
    event.amount = isHarmless ? 0 : std::max(percentOf(damage, 100 - resistance), 1);

    // A blow that does nothing is worth telling of, but not each beat of a poison that does nothing.
    if (!isHarmless || (delivery.from && harm.amount.most > 0)) events.push_back(event);
    if (seat != nullptr) {
        if (!isHarmless) woundChampion(world, *seat, event.amount, delivery.from, events);
        return;
    }
    const Member member = std::get<Member>(target);
    if (!isHarmless) woundMonster(world, member, event.amount, delivery.culprit, events);
    provoke(world, target, delivery.culprit, events);
    if (!isHarmless) disturb(world, member.group, event.cell, events);
    // One that is struck unaware reels before it turns.
    Monster* survivor = event.exposure == Exposure::Unaware ? monsterAt(world, member) : nullptr;
    if (survivor != nullptr) survivor->turnsAt += world.here().groups[member.group].stats.recoverTime;
}

}  // namespace cresset
