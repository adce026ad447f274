#include "content/read/magic.hpp"

#include <algorithm>

#include "content/read/art.hpp"
#include "content/read/cues.hpp"
#include "content/read/effects.hpp"
#include "content/read/fields.hpp"

namespace cresset {

namespace {

std::optional<std::vector<std::string>> readStrokes(const xml::Value& value) {
    if (!value) return std::nullopt;
    const std::vector<std::string_view> strokes = split(value.text(), " \t\n,");
    const auto isLine = [](std::string_view stroke) {
        return stroke.size() >= 2 && stroke.find_first_not_of("123456789") == std::string_view::npos;
    };
    constexpr std::size_t longest = 64;
    if (value.text().size() > longest || !std::ranges::all_of(strokes, isLine)) {
        return value.mustBe("a few lines through the digits 1 to 9, such as 729 46");
    }
    return std::vector<std::string>(strokes.begin(), strokes.end());
}

std::optional<Runes> readSpellRunes(const xml::Value& value, const Catalogue<Rune>& known) {
    if (!value) return std::nullopt;
    if (sameWord(value.text(), "none")) return Runes{};  // only monsters cast it
    const std::vector<std::string_view> names = split(value.text(), " \t\n,");
    if (names.size() < fewestRunes || names.size() > mostRunes) return value.mustBe("two or three runes");
    Runes runes;
    for (const std::string_view name : names) {
        if (runes.emplace_back(known.find(name)) || !known.isWhole) continue;
        value.error(fmt::format("no rune {}{}", inQuotes(name), didYouMean(name, known.names())));
    }
    return runes;
}

/// Reports each spell that an earlier one would always be cast in place of.
void requireDistinctRunes(const Catalogue<Spell>& spells, const std::map<std::string, const xml::Element*>& elements) {
    std::map<Runes, const Spell*> spoken;
    for (const Spell& spell : spells) {
        const auto [first, isNew] = spoken.try_emplace(spell.runes, &spell);
        if (isNew || spell.runes.empty()) continue;
        elements.at(spell.name)
            ->error(fmt::format("{} has the same runes as {}", inQuotes(spell.name), inQuotes(first->second->name)));
    }
}

}  // namespace

Catalogue<DamageType> readDamageTypes(const Databases& databases) {
    return databases.resolve<DamageType>("damage_type", [](DamageType& type, const Part& part) {
        const xml::Element& element = *part.element;
        update(type.title, element.childText("title").word());
        update(type.colour, element.childText("colour").colour());
        update(type.piercesArmour, element.childText("pierces_armour").flag());
    });
}

Catalogue<ConditionKind> readConditions(const Databases& databases, const Content& content) {
    return databases.resolve<ConditionKind>("condition", [&](ConditionKind& condition, const Part& part) {
        const xml::Element& element = *part.element;
        update(condition.title, element.childText("title").word());
        update(condition.colour, element.childText("colour").colour());
        updateBoons(condition.boons, element, content);
        update(condition.blinds, element.childText("blinds").flag());
        update(condition.hides, element.childText("hides").flag());
        if (const xml::Element* each = element.child("each")) {
            update(condition.period, readDuration((*each)["time"]));
            condition.eachPeriod = readEffects(*each, content, Effected::OnTarget);
        }
    });
}

Catalogue<MissileKind> readMissiles(const Databases& databases, const Content& content, PictureFinder& pictures) {
    const auto apply = [&](MissileKind& missile, const Part& part) {
        const xml::Element& element = *part.element;
        updateArt(missile.art, part, "missiles", pictures);
        updateSounds(missile.sounds, element, content.sounds);
        updateLight(missile.lamp, element);
        update(missile.cellTime, readDuration(element.childText("cell_time")));
        update(missile.range, element.childText("range").integer());
        update(missile.bursts, element.childText("bursts").flag());
        if (const auto noise = element.childText("noise").integer()) missile.noise = noise;
        if (const xml::Element* blow = element.child("blow")) {
            updateBlow(missile.blow, *blow, content);
        }
    };
    return databases.resolve<MissileKind>("missile", apply, requireFrontImage<MissileKind>);
}

Catalogue<Rune> readRunes(const Databases& databases) {
    Catalogue<Rune> runes = databases.resolve<Rune>("rune", [](Rune& rune, const Part& part) {
        const xml::Element& element = *part.element;
        update(rune.title, element.childText("title").word());
        update(rune.meaning, element.childText("meaning").word());
        update(rune.strokes, readStrokes(element.childText("strokes")));
    });
    if (runes.size() > runeLimit) {
        databases.partsNamed("rune").back().element->error(fmt::format("past the limit of {} runes", runeLimit));
    }
    return runes;
}

Catalogue<Spell> readSpells(const Databases& databases, const Content& content) {
    std::map<std::string, const xml::Element*> elements;
    const auto apply = [&](Spell& spell, const Part& part) {
        const xml::Element& element = *(elements[spell.name] = part.element);
        update(spell.title, element.childText("title").word());
        update(spell.about, readProse(element.childText("about")));
        update(spell.runes, readSpellRunes(element.childText("runes"), content.runes));
        update(spell.mana, element.childText("mana").integer());
        update(spell.cooldown, readDuration(element.childText("cooldown")));
        updateId(spell.skill, content.skills, element.childText("skill"), "skill");
        update(spell.level, element.childText("level").integer(0, skillLevelLimit));
        updateSounds(spell.sounds, element, content.sounds);
        if (const xml::Element* list = element.child("effects")) {
            spell.effects = readEffects(*list, content, Effected::ByUser);
        }
        if (spell.level > 0 && !spell.skill && !element.childText("skill")) {
            element.error("a spell with a <level> needs a <skill>");
        }
    };
    const auto finish = [](const Spell& spell, const NewDefinition& definition) {
        if (spell.runes.empty() && !definition.first.childText("runes")) definition.reportLack("<runes>");
    };
    Catalogue<Spell> spells = databases.resolve<Spell>("spell", apply, finish);
    requireDistinctRunes(spells, elements);
    return spells;
}

}  // namespace cresset
