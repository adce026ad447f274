#include "bot/care.hpp"

#include <algorithm>

#include "bot/kit.hpp"
#include "bot/worth.hpp"
#include "sim/champions.hpp"

namespace cresset::bot {

namespace {

// Percent of the most.
constexpr int potionHealth = 35;
constexpr int spellHealth = 55;
constexpr int potionMana = 20;

using Suits = std::function<bool(const Effects&)>;

int shareOf(const World& world, Seat seat, Pool pool) {
    const int most = mostOf(*world.content, world.party[seat], pool);
    return most > 0 ? world.party[seat].pools[pool] * 100 / most : 100;
}

bool isForOthers(const Effects& effects) {
    return std::ranges::any_of(effects, [](const Effect& effect) { return effect.aim != Aim::Self; });
}

/// The dearest that suits, by someone who is ready.
bool castFor(const Hands& hands, Seat patient, const Suits& suits) {
    const World& world = hands.world();
    std::vector<Id<Spell>> spells = world.party.spells;
    std::ranges::stable_sort(spells, std::greater{}, [&](Id<Spell> id) { return world.content->spells[id].mana; });
    for (const Id<Spell> id : spells) {
        const Spell& spell = world.content->spells[id];
        if (!suits(spell.effects)) continue;
        for (const Seat seat : livingOf(world.party)) {
            const bool reaches = seat == patient || isForOthers(spell.effects) || fuelFrom(spell.effects) > Ticks{};
            if (reaches && isAbleToCast(world, seat, spell) && hands.order(command::Cast{seat, spell.runes}))
                return true;
        }
    }
    return false;
}

bool supply(const Hands& hands, Seat patient, const Suits& suits) {
    const World& world = hands.world();
    for (const Stowage at : stowagesOf(world.party)) {
        const Item item = itemIn(world.party, at);
        if (!item || !suits(world.content->items[item.kind].onUse)) continue;
        const std::optional<Stowage> given = handOver(hands, at, patient);
        return given && hands.order(command::Apply{given->seat, given->pocket});
    }
    return false;
}

Suits restoring(Pool pool, int least) {
    return [=](const Effects& effects) { return restoredBy(effects, pool) >= least; };
}

Suits curing(const World& world, Seat seat) {
    return [&world, seat](const Effects& effects) { return cures(*world.content, effects, world.party[seat]); };
}

bool brace(const Hands& hands, Seat seat) {
    const World& world = hands.world();
    const Suits blessing = [&](const Effects& effects) { return blesses(*world.content, effects, world.party[seat]); };
    if (indexOf(seat) < 2 && (castFor(hands, seat, blessing) || supply(hands, seat, blessing))) return true;
    constexpr int realCaster = 20;  // mana
    const bool isDry = shareOf(world, seat, Pool::Mana) < potionMana &&
                       mostOf(*world.content, world.party[seat], Pool::Mana) >= realCaster;
    if (isDry && supply(hands, seat, restoring(Pool::Mana, 1))) return true;
    return shareOf(world, seat, Pool::Stamina) < potionMana && supply(hands, seat, restoring(Pool::Stamina, 1));
}

}  // namespace

int leastShareOf(const World& world, Pool pool) {
    int least = world.outcome == Outcome::Dead ? 0 : 100;
    for (const Seat seat : livingOf(world.party)) least = std::min(least, shareOf(world, seat, pool));
    return least;
}

bool hasFallen(const Party& party) { return !std::ranges::all_of(party.champions, &Champion::isAlive); }

bool giveFirstAid(const Hands& hands, bool isHard) {
    const World& world = hands.world();
    if (!hands.isPlaying()) return false;
    const std::vector<Seat> living = livingOf(world.party);
    const Seat worst = std::ranges::min(living, {}, [&](Seat seat) { return shareOf(world, seat, Pool::Health); });
    const int share = shareOf(world, worst, Pool::Health);
    constexpr int realPotion = 15;  // health
    if (share < potionHealth && (supply(hands, worst, restoring(Pool::Health, realPotion)) ||
                                 supply(hands, worst, restoring(Pool::Health, 1)))) {
        return true;
    }
    if (share < spellHealth && castFor(hands, worst, restoring(Pool::Health, 1))) return true;
    return isHard && std::ranges::any_of(living, [&](Seat seat) { return brace(hands, seat); });
}

void tendWounds(const Hands& hands) {
    const World& world = hands.world();
    for (const Seat seat : livingOf(world.party)) {
        if (world.party[seat].conditions.empty() || castFor(hands, seat, curing(world, seat))) continue;
        if (shareOf(world, seat, Pool::Health) < spellHealth) supply(hands, seat, curing(world, seat));
    }
    constexpr Ticks guttering = std::chrono::seconds(30);
    if (!hands.isPlaying() || world.party.torch.fuel > guttering) return;
    const Suits burns = [](const Effects& effects) { return fuelFrom(effects) > Ticks{}; };
    const Seat anyone = livingOf(world.party).front();
    if (!castFor(hands, anyone, burns)) supply(hands, anyone, burns);
}

void rest(const Hands& hands) {
    constexpr Ticks longestRest = std::chrono::minutes(5);
    if (judge(hands.world(), command::Rest{}) != Verdict::Allowed) return;
    hands.setHood(true);
    hands.begin(command::Rest{});
    hands.waitWhile(longestRest, [&] { return hands.world().party.isResting; });
    hands.setHood(false);
}

}  // namespace cresset::bot
