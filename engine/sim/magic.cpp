#include "sim/magic.hpp"

#include <algorithm>

#include "sim/champions.hpp"
#include "sim/effects.hpp"

namespace cresset {

namespace {

constexpr int fizzleMana = 1;
constexpr Ticks fizzleTime{30};
constexpr int spellPowerPerLevel = 10;  // percent
constexpr int manaPerExperience = 3;

/// None for runes that make no spell, or for a recast with nothing to recast.
Id<Spell> spellFor(const World& world, const command::Cast& cast) {
    return cast.runes.empty() ? world.party[cast.seat].lastSpell : spellOf(*world.content, cast.runes);
}

bool isWithinSkill(const Content& content, const Champion& champion, Id<Spell> id) {
    return id && levelOf(content, champion, content.spells[id].skill) >= content.spells[id].level;
}

}  // namespace

Id<Spell> spellOf(const Content& content, const Runes& runes) {
    const auto found = std::ranges::find(content.spells, runes, &Spell::runes);
    if (found == content.spells.end()) return {};
    return {static_cast<std::int32_t>(found - content.spells.begin())};
}

bool knows(const Party& party, Id<Spell> spell) { return std::ranges::count(party.spells, spell) > 0; }

void learn(World& world, Id<Spell> spell, Events& events) {
    if (knows(world.party, spell)) return;
    world.party.spells.push_back(spell);
    events.push_back({.kind = Event::Kind::SpellLearnt, .cell = world.party.at.cell, .spell = spell});
}

int spellPower(const Content& content, const Champion& champion, const Spell& spell) {
    const int wits = boonsOf(content, champion).traits[Trait::Wits];
    return std::max(powerFrom(wits) + spellPowerPerLevel * levelOf(content, champion, spell.skill), 0);
}

Verdict judgeCast(const World& world, const command::Cast& cast) {
    const Content& content = *world.content;
    const auto isRune = [&](Id<Rune> rune) { return rune && rune.index < content.runes.size(); };
    if (!world.party.has(cast.seat) || !std::ranges::all_of(cast.runes, isRune)) return Verdict::Pointless;
    const Champion& champion = world.party[cast.seat];
    if (!champion.isAlive()) return Verdict::Dead;
    const Id<Spell> id = spellFor(world, cast);
    if (!id && (cast.runes.size() < fewestRunes || cast.runes.size() > mostRunes)) return Verdict::Pointless;
    const int mana = isWithinSkill(content, champion, id) ? content.spells[id].mana : fizzleMana;
    if (champion.pools[Pool::Mana] < mana) return Verdict::NoMana;
    return champion.cooldown.isOverAt(world.now) ? Verdict::Allowed : Verdict::NotYet;
}

void castSpell(World& world, const command::Cast& cast, Events& events) {
    const Content& content = *world.content;
    Champion& champion = world.party[cast.seat];
    const Id<Spell> id = spellFor(world, cast);
    const bool works = isWithinSkill(content, champion, id);
    events.push_back({.kind = works ? Event::Kind::SpellCast : Event::Kind::SpellFizzled,
                      .cell = world.party.at.cell,
                      .seat = cast.seat,
                      .spell = id});
    if (!works) {
        champion.pools[Pool::Mana] -= fizzleMana;
        champion.cooldown = {world.now, fizzleTime};
        return;
    }
    const Spell& spell = content.spells[id];
    const Traits traits = boonsOf(content, champion).traits;
    champion.pools[Pool::Mana] -= spell.mana;
    champion.cooldown = {world.now, hastened(spell.cooldown, traits[Trait::Speed])};
    champion.lastSpell = id;
    learn(world, id, events);
    const Delivery delivery{
        {champion.kind, {}, spell.skill}, {}, spellPower(content, champion, spell), accuracyOf(traits)};
    useEffects(world, spell.effects, cast.seat, delivery, events);
    gainExperience(world, cast.seat, spell.skill, spell.mana / manaPerExperience, events);
}

}  // namespace cresset
