#include "sim/combat.hpp"

#include <algorithm>

#include "sim/champions.hpp"
#include "sim/handling.hpp"
#include "sim/inventory.hpp"
#include "sim/light.hpp"
#include "sim/mechanisms.hpp"
#include "sim/missiles.hpp"
#include "sim/noise.hpp"
#include "sim/passage.hpp"

namespace cresset {

namespace {

// In percent.
constexpr int powerPerSkillLevel = 10;
constexpr int accuracyPerSkillLevel = 3;
constexpr int leastPower = 20;

bool isMissileWeapon(const Weapon& weapon) { return weapon.range >= Weapon::Range::Thrown; }

bool isUsedUp(const Content& content, Item item) {
    return item && !content.items[item.kind].weapon && !content.items[item.kind].onUse.empty();
}

/// Spends the champion's breath and time on one attack.
Delivery exert(World& world, Seat seat, const Weapon& weapon, Id<ItemKind> item, Events& events) {
    Champion& champion = world.party[seat];
    const Prowess prowess = prowessWith(world, champion, weapon);
    champion.pools[Pool::Stamina] = std::max(champion.pools[Pool::Stamina] - weapon.stamina, 0);
    champion.cooldown = {world.now, prowess.cooldown};
    events.push_back({.kind = Event::Kind::ChampionAttacked, .cell = world.party.at.cell, .seat = seat, .item = item});
    return {{champion.kind, {}, weapon.skill}, opposite(world.party.at.facing), prowess.power, prowess.accuracy};
}

void swing(World& world, Seat seat, const Blow& blow, const Delivery& delivery, Events& events) {
    const auto [cell, facing] = world.party.at;
    const std::optional<Cell> ahead = reachFrom(world, cell, facing);
    const Id<Mechanism> barrier = barrierAt(world, cell, facing);
    if (ahead && groupAt(world, *ahead)) {
        const Side lane = laneOf(slotOf(world.party, seat), facing);
        land(world, blow, targetIn(world, *ahead, opposite(facing), lane).value(), delivery, events);
        // One who dies before it knows of the party dies quietly.
        if (!groupAt(world, *ahead)) return;
    } else if (!ahead && barrier) {
        batter(world, barrier, rolled(blow.harm.amount, delivery.power, world.random), events);
    } else {
        return;
    }
    makeNoise(world, cell, world.content->rules.noises.fight, events);
}

void send(World& world, Seat seat, Item& from, Id<ItemKind> weapon, const Delivery& delivery, Events& events) {
    const Item item = takeOne(from);
    capPools(*world.content, world.party[seat]);
    launchFromParty(world, seat, {world.content->items[item.kind].flightLook, item, weapon}, delivery, events);
}

/// The first living champion who is ready.
std::optional<Seat> throwerOf(const World& world) {
    for (const Target target : partyTargets(world)) {
        if (world.party[std::get<Seat>(target)].cooldown.isOverAt(world.now)) return std::get<Seat>(target);
    }
    return std::nullopt;
}

}  // namespace

const Weapon& weaponIn(const Content& content, const Champion& champion, Pocket hand) {
    const Item item = champion.pockets[hand];
    return item && content.items[item.kind].weapon ? *content.items[item.kind].weapon : content.rules.combat.fist;
}

Prowess prowessWith(const World& world, const Champion& champion, const Weapon& weapon) {
    const Content& content = *world.content;
    const Traits traits = boonsOf(content, champion).traits;
    const int level = levelOf(content, champion, weapon.skill);
    const int attribute = traits[isMissileWeapon(weapon) ? Trait::Dexterity : Trait::Strength];
    Prowess prowess{std::max(powerFrom(attribute) + powerPerSkillLevel * level, leastPower),
                    accuracyOf(traits) + accuracyPerSkillLevel * level,
                    hastened(weapon.cooldown, traits[Trait::Speed])};
    if (champion.pools[Pool::Stamina] < weapon.stamina) prowess.power /= 2;
    if (isBlind(content, champion.conditions) || visibilityOf(world) != Visibility::Lit) {
        prowess.accuracy -= content.rules.combat.darkPenalty;
    }
    return prowess;
}

Verdict judgeAttack(const World& world, command::Attack attack) {
    const Party& party = world.party;
    if (!party.has(attack.seat) || attack.hand > Pocket::OffHand) return Verdict::Pointless;
    const Champion& champion = party[attack.seat];
    if (!champion.isAlive()) return Verdict::Dead;
    if (isUsedUp(*world.content, champion.pockets[attack.hand])) return Verdict::Allowed;
    const Weapon& weapon = weaponIn(*world.content, champion, attack.hand);
    if (weapon.range == Weapon::Range::Shot && !findItem(champion, weapon.ammunition)) return Verdict::NoAmmunition;
    if (!Ranks(party).reaches(slotOf(party, attack.seat), party.at.facing, weapon.range != Weapon::Range::Melee)) {
        return Verdict::OutOfReach;
    }
    return champion.cooldown.isOverAt(world.now) ? Verdict::Allowed : Verdict::NotYet;
}

void attackWith(World& world, command::Attack attack, Events& events) {
    Champion& champion = world.party[attack.seat];
    Item& item = champion.pockets[attack.hand];
    if (isUsedUp(*world.content, item)) return moveItems(world, command::Apply{attack.seat, attack.hand}, events);
    const Weapon& weapon = weaponIn(*world.content, champion, attack.hand);
    const Id<ItemKind> kind = &weapon == &world.content->rules.combat.fist ? Id<ItemKind>{} : item.kind;
    const Delivery delivery = exert(world, attack.seat, weapon, kind, events);
    if (!isMissileWeapon(weapon)) return swing(world, attack.seat, weapon.blow, delivery, events);
    Item& from =
        weapon.range == Weapon::Range::Shot ? champion.pockets[findItem(champion, weapon.ammunition).value()] : item;
    send(world, attack.seat, from, kind, delivery, events);
}

Verdict judgeThrow(const World& world) {
    if (!world.party.held) return Verdict::Pointless;
    return throwerOf(world) ? Verdict::Allowed : Verdict::NotYet;
}

void throwHeld(World& world, Events& events) {
    const Seat seat = throwerOf(world).value();
    const Id<ItemKind> kind = world.party.held.kind;
    const std::optional<Weapon>& weapon = world.content->items[kind].weapon;
    const bool isMadeForIt = weapon && weapon->range == Weapon::Range::Thrown;
    const Delivery delivery =
        exert(world, seat, isMadeForIt ? *weapon : world.content->rules.combat.fist, kind, events);
    send(world, seat, world.party.held, isMadeForIt ? kind : Id<ItemKind>{}, delivery, events);
}

}  // namespace cresset
