#include "analysis/tactics.hpp"

#include <algorithm>

#include "sim/champions.hpp"
#include "sim/combat.hpp"
#include "sim/passage.hpp"

namespace cresset {

namespace {

bool needsHealing(const World& world) {
    return std::ranges::any_of(world.party.champions, [&](const Champion& champion) {
        return champion.isAlive() && champion.pools[Pool::Health] * 2 < mostOf(*world.content, champion, Pool::Health);
    });
}

/// `steps` is the way to a foe that is straight ahead.
bool isWorthCasting(const World& world, const Spell& spell, std::optional<int> steps) {
    return std::ranges::any_of(spell.effects, [&](const Effect& effect) {
        if (std::holds_alternative<effect::Restore>(effect.does)) return needsHealing(world);
        if (const auto* launch = std::get_if<effect::Launch>(&effect.does)) {
            return steps && *steps <= world.content->missiles[launch->missile].range;
        }
        return effect.aim == Aim::Ahead && steps == 1;
    });
}

/// Each champion casts the spell that is ready to hand if it is of use, and else attacks.
void useEverything(Fighter& fighter) {
    const World& world = fighter.world();
    for (const Seat seat : allSeats) {
        if (!fighter.isOn() || !world.party.has(seat) || !world.party[seat].cooldown.isOverAt(world.now)) continue;
        const Cell offset = fighter.foe()->cell - world.party.at.cell;
        const bool isInLine = along(offset, world.party.at.facing) == stepsIn(offset);
        const auto steps = isInLine ? std::optional(stepsIn(offset)) : std::nullopt;
        const Champion& champion = world.party[seat];
        if (champion.lastSpell && isWorthCasting(world, world.content->spells[champion.lastSpell], steps)) {
            fighter.order(command::Cast{seat});
        }
        const bool shoots = weaponIn(*world.content, champion, Pocket::MainHand).range >= Weapon::Range::Thrown;
        if (steps == 1 || (steps && shoots)) fighter.order(command::Attack{seat});
    }
}

/// One turn or step towards the foe, unless it is right ahead.
void closeIn(Fighter& fighter) {
    const Placement at = fighter.world().party.at;
    const Cell goal = fighter.foe()->cell;
    const Cell offset = goal - at.cell;
    const Direction bearing = std::ranges::max(allDirections, {}, [&](Direction each) { return along(offset, each); });
    if (along(offset, bearing) > along(offset, at.facing)) return fighter.turnTowards(sideOf(bearing, at.facing));
    if (stepsIn(offset) > 1) fighter.stepTo([&](Cell cell) { return stepsIn(goal - cell) < stepsIn(offset); });
}

bool isAimedAtParty(const World& world, const Group& group) {
    const Cell offset = world.party.at.cell - group.cell;
    return std::ranges::any_of(group.members, [&](const Monster& member) {
        return member.attack && along(offset, member.facing) == stepsIn(offset);
    });
}

void dodge(Fighter& fighter) {
    const World& world = fighter.world();
    const Cell danger = fighter.foe()->cell;
    const Cell from = world.party.at.cell;
    fighter.react();
    const bool isAside = fighter.stepTo([&](Cell cell) { return cell.x != danger.x && cell.y != danger.y; });
    if (isAside && fighter.stepTo([&](Cell cell) { return cell != from && stepsIn(danger - cell) == 1; })) return;
    while (fighter.isOn() && fighter.foe()->members.front().attack) fighter.wait();
}

}  // namespace

void fight(Fighter& fighter, Tactic tactic) {
    std::optional<Cell> lastSeenAt;
    while (fighter.isOn()) {
        if (const Cell cell = fighter.foe()->cell; std::exchange(lastSeenAt, cell) != cell) fighter.react();
        if (fighter.isOn()) closeIn(fighter);
        useEverything(fighter);
        fighter.wait();
        if (tactic == Tactic::Dodge && fighter.isOn() && isAimedAtParty(fighter.world(), *fighter.foe()))
            dodge(fighter);
    }
}

}  // namespace cresset
