#include "ui/words/cards.hpp"

#include <cmath>
#include <set>

#include <fmt/format.h>

#include "sim/champions.hpp"
#include "sim/combat.hpp"
#include "sim/inventory.hpp"
#include "sim/magic.hpp"

namespace cresset::ui {
namespace {

Tone toneOf(double gain) { return gain > 0 ? Tone::Good : Tone::Bad; }

/// `gain` is how much better it is than what is worn, and `change` says by how much it differs.
CardRow comparedRow(std::string label, std::string value, double gain, std::string change) {
    if (gain == 0) return {std::move(label), std::move(value)};
    return {std::move(label), std::move(value), std::move(change), toneOf(gain)};
}

std::string signedTenths(double number) { return fmt::format("{}{:.1f}", number < 0 ? "−" : "+", std::abs(number)); }

int resistanceTo(const std::vector<Resistance>& resistances, Id<DamageType> type) {
    int percent = 0;
    for (const Resistance& each : resistances) percent += each.type == type ? each.percent : 0;
    return percent;
}

/// A boon that only the worn item has is listed too, as something that would be lost.
void addBoons(Card& card, const Content& content, const Boons& boons, const Boons& worn) {
    const auto add = [&](std::string label, int ours, int theirs, std::string_view unit) {
        if (ours == 0 && theirs == 0) return;
        card.rows.push_back(comparedRow(std::move(label), ours == 0 ? "0" : signedText(ours).append(unit),
                                        ours - theirs, signedText(ours - theirs)));
    };
    for (const Trait trait : allTraits) {
        add(capitalised(nameOf(trait)), boons.traits[trait], worn.traits[trait], trait == Trait::Speed ? "%" : "");
    }
    for (Id<DamageType> type{0}; type.index < content.damageTypes.size(); ++type.index) {
        add(fmt::format("Resists {}", lowered(content.damageTypes[type].title)), resistanceTo(boons.resistances, type),
            resistanceTo(worn.resistances, type), "%");
    }
}

void addEffects(Card& card, const Content& content, const Effects& effects, std::string_view lead = {}) {
    for (const Effect& each : effects) card.rows.push_back({fmt::format("{}{}", lead, effectText(content, each))});
}

/// A weapon's numbers in one champion's hands.
struct Wielded {
    Wielded(const World& world, const Champion& champion, const Weapon& weapon)
        : prowess(prowessWith(world, champion, weapon)),
          damage{weapon.blow.harm.amount.least * prowess.power / 100,
                 weapon.blow.harm.amount.most * prowess.power / 100},
          accuracy(prowess.accuracy + weapon.blow.accuracy) {}

    double meanDamage() const { return (damage.least + damage.most) / 2.0; }

    Prowess prowess;
    Amount damage;
    int accuracy;
};

void addWeapon(Card& card, const World& world, const Champion& champion, const Weapon& weapon, const Weapon& worn) {
    const Content& content = *world.content;
    const Wielded ours(world, champion, weapon);
    const Wielded theirs(world, champion, worn);
    const Id<DamageType> type = weapon.blow.harm.type;
    const double harder = ours.meanDamage() - theirs.meanDamage();
    const int surer = ours.accuracy - theirs.accuracy;
    const double slower = std::chrono::duration<double>(ours.prowess.cooldown - theirs.prowess.cooldown).count();
    card.rows.push_back(comparedRow(type ? capitalised(content.damageTypes[type].title) + " damage" : "Damage",
                                    amountText(ours.damage), harder, signedTenths(harder)));
    card.rows.push_back(comparedRow("To hit", signedText(ours.accuracy), surer, signedText(surer)));
    card.rows.push_back(comparedRow("Cooldown", timeText(ours.prowess.cooldown), -slower, signedTenths(slower)));
    card.rows.push_back(comparedRow("Stamina cost", std::to_string(weapon.stamina), worn.stamina - weapon.stamina,
                                    signedText(weapon.stamina - worn.stamina)));
    if (weapon.skill) card.rows.push_back({"Skill", content.skills[weapon.skill].title});
    if (weapon.ammunition) card.rows.push_back({"Shoots", content.items[weapon.ammunition].title});
    addEffects(card, content, weapon.blow.onHit, "On a hit: ");
}

std::string_view sortOf(const ItemKind& kind) {
    constexpr std::array<std::string_view, 4> weapons{"Melee weapon", "Reach weapon", "Thrown weapon",
                                                      "Missile weapon"};
    constexpr std::array<std::string_view, 7> worn{"Carried",          "Held in a hand",   "Worn on the head",
                                                   "Worn on the body", "Worn on the feet", "Worn at the neck",
                                                   "Worn on a finger"};
    if (kind.weapon) return weapons[static_cast<std::size_t>(kind.weapon->range)];
    return kind.onUse.empty() ? worn[static_cast<std::size_t>(kind.worn)] : "Consumable";
}

/// The pocket whose item it would be weighed against: none if it is on already, or is not for wearing.
std::optional<Pocket> rivalPocket(const Content& content, const Champion& champion, Item item,
                                  std::optional<Pocket> in) {
    if (in && *in < Pocket::FirstOfPack) return std::nullopt;
    return content.items[item.kind].weapon ? Pocket::MainHand : pocketToWear(content, champion, item.kind);
}

std::string attackText(const Content& content, const MonsterAttack& attack) {
    if (attack.spell) return "Casts " + content.spells[attack.spell].title;
    const Blow& blow = attack.missile ? content.missiles[attack.missile].blow : attack.blow;
    constexpr std::array<std::string_view, 4> ranges{"Strikes", "Strikes past allies", "Sweeps", "Shoots"};
    std::string words =
        fmt::format("{}: {}", ranges[static_cast<std::size_t>(attack.range)], effectText(content, {blow.harm}));
    for (const Effect& each : blow.onHit) words += ". " + effectText(content, each);
    return words;
}

/// Empty for what isn't worth a line.
std::string_view habitOf(const BehaviourRule& rule) {
    switch (rule.conduct) {
        case Conduct::BackAway: return rule.when.inLight == true ? "Shuns light" : "Keeps its distance";
        case Conduct::Flank: return "Goes for the flanks";
        case Conduct::Freeze: return rule.when.seen == true ? "Moves only while unseen" : "Goes still at times";
        case Conduct::Douse: return "Puts out cressets";
        case Conduct::Harden:
            return rule.when.inFirelight == false ? "Is harmed only near a lit cresset"
                                                  : "Is proof against harm at times";
        case Conduct::Flee: return rule.when.lifeBelow <= 100 ? "Flees when badly hurt" : "Is quick to flee";
        case Conduct::Heal: return "Heals itself";
        case Conduct::Cast:
            return rule.occasion == Occasion::Death ? "Casts a spell as it dies" : "Casts without warning";
        case Conduct::Steal: return "Steals from packs";
        case Conduct::Summon: return "Summons others";
        case Conduct::Become: return rule.occasion == Occasion::Death ? "Rises again" : "Changes its shape";
        case Conduct::Split: return "Splits when killed";
        default: return {};
    }
}

void addHabits(Card& card, const MonsterKind& kind) {
    const Stats& stats = kind.stats;
    const auto add = [&](bool holds, const char* habit) {
        if (holds) card.rows.push_back({habit});
    };
    add(stats.seeksLight, "Is drawn to light");
    add(stats.shield > 0, "Shields its front");
    add(stats.turnsAndStrikes, "Turns and strikes in one move");
    add(stats.opensDoors, "Opens doors");
    add(stats.flies, "Flies over pits");
    add(stats.call > 0, "Calls for help");
    std::set<std::string_view> told{""};
    for (const BehaviourRule& rule : kind.rules) {
        if (told.insert(habitOf(rule)).second) card.rows.push_back({std::string(habitOf(rule))});
    }
}

}  // namespace

Card itemCard(const World& world, Item item, const Champion& champion, std::optional<Pocket> in) {
    const Content& content = *world.content;
    const ItemKind& kind = content.items[item.kind];
    Card card{.title = titleOf(content, item),
              .subtitle = fmt::format("{}  ·  {}", sortOf(kind), weightText(kind.weight * item.count)),
              .about = kind.about};
    const std::optional<Pocket> rival = rivalPocket(content, champion, item, in);
    const Item worn = rival ? champion.pockets[*rival] : Item{};
    if (kind.weapon) {
        addWeapon(card, world, champion, *kind.weapon, rival ? weaponIn(content, champion, *rival) : *kind.weapon);
    }
    const bool replacesBoons = worn && isWorn(content.items[worn.kind], *rival);
    const Boons& unchanged = rival ? Boons{} : kind.boons;
    addBoons(card, content, kind.boons, replacesBoons ? content.items[worn.kind].boons : unchanged);
    addEffects(card, content, kind.onUse);
    if (rival) {
        card.footnote = fmt::format("Against {}'s {}", content.champions[champion.kind].name,
                                    worn ? content.items[worn.kind].title : "bare " + lowered(titleOf(*rival)));
    }
    return card;
}

Card fistCard(const World& world, const Champion& champion) {
    Card card{"Bare hand", "Melee weapon"};
    addWeapon(card, world, champion, world.content->rules.combat.fist, world.content->rules.combat.fist);
    return card;
}

Card spellCard(const Content& content, const Spell& spell, const Champion& caster) {
    Card card{.title = spell.title, .about = spell.about};
    for (const Id<Rune> rune : spell.runes) card.subtitle += content.runes[rune].title + "  ";
    card.rows.push_back({"Mana", std::to_string(spell.mana)});
    card.rows.push_back({"Cooldown", timeText(spell.cooldown)});
    card.rows.push_back({"Power", fmt::format("{}%", spellPower(content, caster, spell))});
    if (spell.skill && spell.level > 0) {
        card.rows.push_back({"Needs", fmt::format("{} {}", content.skills[spell.skill].title, spell.level)});
    }
    addEffects(card, content, spell.effects);
    return card;
}

Card conditionCard(const World& world, const Condition& condition) {
    const ConditionKind& kind = world.content->conditions[condition.kind];
    Card card{kind.title, fmt::format("{} left", timeText(condition.time.end() - world.now))};
    addBoons(card, *world.content, kind.boons, kind.boons);
    if (kind.blinds) card.rows.push_back({"Can't see"});
    if (kind.hides) card.rows.push_back({"No light gives the party away"});
    addEffects(card, *world.content, kind.eachPeriod, fmt::format("Every {}: ", timeText(kind.period)));
    return card;
}

Card skillCard(const Content& content, const Champion& champion, Id<Skill> skill) {
    const int level = levelOf(content, champion, skill);
    Card card{content.skills[skill].title, fmt::format("Level {} of {}", level, skillLevelLimit)};
    if (level < skillLevelLimit) {
        card.rows.push_back({"Experience", fmt::format("{} / {}", champion.experience[skill.index],
                                                       experienceFor(content.rules, level + 1))});
    }
    for (const Trait trait : allTraits) {
        if (const int gain = content.skills[skill].perLevel[trait]; gain != 0) {
            card.rows.push_back({fmt::format("{} per level", capitalised(nameOf(trait))), signedText(gain)});
        }
    }
    card.about = "It grows with use, and makes what uses it stronger.";
    return card;
}

Card traitCard(const Content& content, const Boons& boons, Trait trait) {
    constexpr std::array<std::string_view, allTraits.size()> meanings{
        "With none left, a champion falls. A lit cresset revives the fallen.",
        "Spent by attacking. With too little, blows do half damage.",
        "Spent by casting.",
        "Adds to the damage of blows, and to the load that can be carried.",
        "Adds to accuracy, to evasion, and to the damage of shots and throws.",
        "Adds to the power of spells.",
        "Added to the percent chance to hit.",
        "Taken off a monster's percent chance to hit.",
        "Takes up to this much off each blow.",
        "Percent faster, in attacks and in steps.",
        "Cells less that the party's steps are heard."};
    Card card{.title = capitalised(nameOf(trait)), .about = std::string(meanings[static_cast<std::size_t>(trait)])};
    const Boons resisted{.resistances = boons.resistances};
    if (trait == Trait::Armour) addBoons(card, content, resisted, resisted);
    return card;
}

Card loreCard(const Content& content, const Lore& lore) {
    const MonsterKind& kind = content.monsters[lore.kind];
    Card card{.title = kind.title, .about = kind.about};
    if (lore.kills == 0) {
        card.subtitle = "Seen";
        card.footnote = "Slay one to learn its strengths and weaknesses.";
        return card;
    }
    const Stats& stats = kind.stats;
    card.subtitle = fmt::format("{} slain", lore.kills);
    card.rows = {{"Life", std::to_string(stats.life)},
                 {"Armour", std::to_string(stats.armour)},
                 {"Evasion", std::to_string(stats.evasion)},
                 {"Sight", stats.sight > 0 ? counted(stats.sight, "cell") : "blind"},
                 {"Hearing", stats.hearing > 0 ? fmt::format("{}%", stats.hearing) : "deaf"},
                 {"Wind-up", timeText(stats.strikeTime)},
                 {"Step", timeText(stats.stepTime)},
                 {"Turn", timeText(stats.turnTime)}};
    for (const Resistance& each : kind.resistances) {
        card.rows.push_back(
            {(each.percent < 0 ? "Weak to " : "Resists ") + lowered(content.damageTypes[each.type].title),
             fmt::format("{}%", std::abs(each.percent))});
    }
    for (const MonsterAttack& attack : attacksOf(kind)) card.rows.push_back({attackText(content, attack)});
    addHabits(card, kind);
    return card;
}

}  // namespace cresset::ui
