#include "bot/arms.hpp"

#include <algorithm>

#include "bot/hands.hpp"
#include "bot/worth.hpp"
#include "sim/champions.hpp"
#include "sim/combat.hpp"
#include "sim/magic.hpp"

namespace cresset::bot {

namespace {

/// Cells. What is shot further often falls short, and is a long way to fetch.
constexpr int furthestShot = 5;

bool launches(const Effects& effects) {
    return std::ranges::any_of(effects,
                               [](const Effect& each) { return std::holds_alternative<effect::Launch>(each.does); });
}

void addWeapon(const World& world, Seat seat, const Group& foe, int steps, std::vector<Stroke>& strokes) {
    const Champion& champion = world.party[seat];
    const Weapon& weapon = weaponIn(*world.content, champion, Pocket::MainHand);
    const bool flies = weapon.range >= Weapon::Range::Thrown;
    if (steps > (flies ? furthestShot : 1)) return;
    const Prowess prowess = prowessWith(world, champion, weapon);
    strokes.push_back({command::Attack{seat}, harmOf(world, weapon.blow, prowess.power, foe), prowess.cooldown, flies});
}

void addSpells(const World& world, Seat seat, const Group& foe, int steps, std::vector<Stroke>& strokes) {
    const Champion& champion = world.party[seat];
    for (const Id<Spell> id : world.party.spells) {
        const Spell& spell = world.content->spells[id];
        if (champion.pools[Pool::Mana] < spell.mana) continue;
        const int harm = harmOf(world, spell.effects, spellPower(*world.content, champion, spell), foe, steps);
        if (harm == 0 || !isAbleToCast(world, seat, spell)) continue;
        // Mana counts as time, and for more as it runs out.
        const Ticks price = spell.cooldown * spell.mana * 2 / std::max(champion.pools[Pool::Mana], 1);
        strokes.push_back({command::Cast{seat, spell.runes}, harm, spell.cooldown + price, launches(spell.effects)});
    }
}

void addFlasks(const World& world, Seat seat, const Group& foe, int steps, std::vector<Stroke>& strokes) {
    constexpr Ticks price = std::chrono::seconds(2);
    for (int index = 0; index < packSize; ++index) {
        const Item item = world.party[seat].pockets[packPocket(index)];
        if (!item) continue;
        const Effects& effects = world.content->items[item.kind].onUse;
        strokes.push_back({command::Apply{seat, packPocket(index)}, harmOf(world, effects, 100, foe, steps), price,
                           launches(effects)});
    }
}

}  // namespace

bool isHardFoe(const World& world, const Group& group) {
    return group.mind.alertness == Alertness::Hunting && group.life() * 3 >= world.party.health() * 2;
}

std::optional<Stroke> bestStroke(const World& world, Seat seat, const Group& foe, int steps, bool mayAim) {
    if (!world.party[seat].cooldown.isOverAt(world.now)) return std::nullopt;
    std::vector<Stroke> strokes;
    addWeapon(world, seat, foe, steps, strokes);
    addSpells(world, seat, foe, steps, strokes);
    if (isHardFoe(world, foe)) addFlasks(world, seat, foe, steps, strokes);
    std::erase_if(strokes, [&](const Stroke& stroke) {
        return stroke.harm == 0 || (stroke.isAimed && !mayAim) || judge(world, stroke.command) != Verdict::Allowed;
    });
    if (strokes.empty()) return std::nullopt;
    const auto rateOf = [&](const Stroke& stroke) {
        return std::int64_t{std::min(stroke.harm, foe.life() * 10)} * 1000 /
               std::max(stroke.cooldown, Ticks{1}).count();
    };
    return *std::ranges::max_element(strokes, {}, rateOf);
}

}  // namespace cresset::bot
