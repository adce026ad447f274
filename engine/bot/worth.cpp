#include "bot/worth.hpp"

#include <algorithm>

#include "sim/champions.hpp"
#include "sim/inventory.hpp"
#include "sim/wounds.hpp"

namespace cresset::bot {

namespace {

constexpr int afflictionWorth = 30;

int tenthsOf(Amount amount) { return (amount.least + amount.most) * 5; }

bool isIn(const Conditions& conditions, Id<ConditionKind> kind) {
    return std::ranges::count(conditions, kind, &Condition::kind) > 0;
}

int worthOf(const Boons& boons, bool isFront, bool isCaster) {
    // By `Trait`, for a point.
    constexpr Traits toFighter{{4, 1, 0, 16, 8, 0, 3, 4, 32, 6, 4}};
    constexpr Traits toArcher{{3, 1, 2, 3, 14, 2, 3, 2, 12, 6, 4}};
    constexpr Traits toCaster{{3, 1, 6, 2, 4, 16, 2, 2, 12, 6, 4}};
    const Traits& behind = isCaster ? toCaster : toArcher;
    int worth = 0;
    for (const Trait trait : allTraits) worth += boons.traits[trait] * (isFront ? toFighter : behind)[trait];
    for (const Resistance resistance : boons.resistances) worth += resistance.percent / 3;
    return worth;
}

bool isHarmful(const ConditionKind& condition) {
    const auto harms = [](const Effect& effect) { return std::holds_alternative<effect::Harm>(effect.does); };
    return condition.blinds || std::ranges::any_of(condition.eachPeriod, harms) ||
           worthOf(condition.boons, true, false) < 0;
}

int harmTo(const World& world, const effect::Harm& harm, int power, const Group& foe) {
    const Content& content = *world.content;
    int tenths = tenthsOf(harm.amount) * power / 100;
    if (!harm.type || !content.damageTypes[harm.type].piercesArmour) tenths -= foe.stats.armour * 5;
    int resistance = 0;
    for (const Resistance each : content.monsters[foe.kind].resistances) {
        if (each.type == harm.type) resistance += each.percent;
    }
    if (resistance >= 100 || harm.amount.most == 0) return 0;
    return std::max(tenths * (100 - resistance) / 100, 10);
}

int harmTo(const World& world, const Effect& effect, int power, const Group& foe) {
    if (const auto* harm = std::get_if<effect::Harm>(&effect.does)) {
        return harmTo(world, *harm, power, foe) * effect.chance / 100;
    }
    const auto* afflict = std::get_if<effect::Afflict>(&effect.does);
    const bool isNew = afflict != nullptr && !isIn(foe.members.front().conditions, afflict->condition);
    return isNew && isHarmful(world.content->conditions[afflict->condition]) ? afflictionWorth * effect.chance / 100
                                                                             : 0;
}

bool isInFront(const Party& party, Seat seat) { return indexOf(seat) < 2 || party.champions.size() <= 2; }

bool isToBeHad(const World& world, Id<ItemKind> kind) {
    const auto isIt = [&](const FloorItem& lying) { return lying.item.kind == kind && !lying.holder; };
    return isCarried(world.party, kind) || std::ranges::any_of(world.here().items, isIt);
}

/// 60 for a point of damage a second.
int worthOf(const World& world, Seat seat, const Weapon& weapon) {
    const Content& content = *world.content;
    const Champion& champion = world.party[seat];
    if (weapon.range == Weapon::Range::Melee && !isInFront(world.party, seat)) return 0;
    const bool flies = weapon.range >= Weapon::Range::Thrown;
    const int attribute = content.champions[champion.kind].traits[flies ? Trait::Dexterity : Trait::Strength];
    const int power = powerFrom(attribute) + 10 * levelOf(content, champion, weapon.skill);
    constexpr int usualArmour = 10;  // tenths
    const int extras = static_cast<int>(weapon.blow.onHit.size()) * afflictionWorth / 3;
    const int tenths = std::max(tenthsOf(weapon.blow.harm.amount) * power / 100 - usualArmour, 5) + extras;
    const int chance = std::clamp(content.rules.combat.hitChance + weapon.blow.accuracy, 5, 100);
    const auto worth =
        static_cast<int>(std::int64_t{tenths} * chance * 18 / (5 * std::max(weapon.cooldown, Ticks{1}).count()));
    // What is thrown has to be fetched, and the front row is no place for a bow.
    if (weapon.range == Weapon::Range::Thrown || (flies && isInFront(world.party, seat))) return worth / 3;
    return flies && !isToBeHad(world, weapon.ammunition) ? worth / 4 : worth;
}

}  // namespace

bool kindles(const Content& content, const Effects& effects, bool lights) {
    const auto doesIt = [&](const Effect& effect) {
        const auto* kindle = std::get_if<effect::Kindle>(&effect.does);
        return kindle != nullptr && kindle->lights == lights;
    };
    return std::ranges::any_of(effects, [&](const Effect& effect) {
        const auto* launch = std::get_if<effect::Launch>(&effect.does);
        return launch != nullptr ? std::ranges::any_of(content.missiles[launch->missile].blow.onHit, doesIt)
                                 : doesIt(effect);
    });
}

int restoredBy(const Effects& effects, Pool pool) {
    int tenths = 0;
    for (const Effect& effect : effects) {
        const auto* restore = std::get_if<effect::Restore>(&effect.does);
        if (restore != nullptr && restore->pool == pool && effect.aim != Aim::Ahead)
            tenths += tenthsOf(restore->amount);
    }
    return tenths / 10;
}

Ticks fuelFrom(const Effects& effects) {
    Ticks time{};
    for (const Effect& effect : effects) {
        if (const auto* fuel = std::get_if<effect::Fuel>(&effect.does)) time += fuel->time;
    }
    return time;
}

bool cures(const Content& content, const Effects& effects, const Champion& champion) {
    return std::ranges::any_of(effects, [&](const Effect& effect) {
        const auto* cure = std::get_if<effect::Cure>(&effect.does);
        return cure != nullptr && isIn(champion.conditions, cure->condition) &&
               isHarmful(content.conditions[cure->condition]);
    });
}

bool blesses(const Content& content, const Effects& effects, const Champion& champion) {
    return std::ranges::any_of(effects, [&](const Effect& effect) {
        const auto* afflict = std::get_if<effect::Afflict>(&effect.does);
        if (afflict == nullptr || effect.aim == Aim::Ahead || isIn(champion.conditions, afflict->condition))
            return false;
        const ConditionKind& condition = content.conditions[afflict->condition];
        constexpr int leastBlessing = 24;
        return !isHarmful(condition) && (worthOf(condition.boons, true, false) >= leastBlessing ||
                                         restoredBy(condition.eachPeriod, Pool::Health) > 0);
    });
}

int harmOf(const World& world, const Blow& blow, int power, const Group& foe) {
    int tenths = harmTo(world, blow.harm, power, foe);
    for (const Effect& effect : blow.onHit) tenths += harmTo(world, effect, power, foe);
    return tenths;
}

int harmOf(const World& world, const Effects& effects, int power, const Group& foe, int steps) {
    const auto members = static_cast<int>(foe.members.size());
    int tenths = 0;
    for (const Effect& effect : effects) {
        if (const auto* launch = std::get_if<effect::Launch>(&effect.does)) {
            const MissileKind& missile = world.content->missiles[launch->missile];
            if (steps <= missile.range)
                tenths += harmOf(world, missile.blow, power, foe) * (missile.bursts ? members : 1);
        } else if (effect.aim == Aim::Ahead && steps == 1) {
            tenths += harmTo(world, effect, power, foe) * members;
        }
    }
    return tenths;
}

int worthAsGear(const World& world, Seat seat, Pocket pocket, Id<ItemKind> kind) {
    if (!kind) return 0;
    const ItemKind& item = world.content->items[kind];
    const Traits& born = world.content->champions[world.party[seat].kind].traits;
    const bool isCaster = born[Trait::Wits] > born[Trait::Dexterity] && born[Trait::Mana] > 0;
    const int boons = isWorn(item, pocket) ? worthOf(item.boons, isInFront(world.party, seat), isCaster) : 0;
    if (pocket != Pocket::MainHand) return boons;
    return item.weapon ? boons + worthOf(world, seat, *item.weapon) : 0;
}

}  // namespace cresset::bot
