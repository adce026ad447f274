#include "content/read/attacks.hpp"

#include "content/read/circumstances.hpp"
#include "content/read/cues.hpp"
#include "content/read/effects.hpp"
#include "content/read/entries.hpp"

namespace cresset {

namespace {

void updateMeans(MonsterAttack& attack, const xml::Element& element, const Content& content) {
    const xml::Value missile = element["missile"];
    const xml::Value spell = element["spell"];
    if (missile && spell) spell.error("an attack has a missile or a spell, not both");
    if (missile || spell) {
        attack.range = missile ? MonsterAttack::Range::Missile : MonsterAttack::Range::Spell;
        attack.missile = lookUp(content.missiles, missile, "missile");
        attack.spell = lookUp(content.spells, spell, "spell");
    } else if (const auto range = element["range"].choice<MonsterAttack::Range>({"melee", "reach", "sweep"})) {
        attack.range = *range;
        attack.missile = {};
        attack.spell = {};
    }
    if (attack.isByHand()) return updateBlow(attack.blow, element, content);
    const std::string_view means = attack.range == MonsterAttack::Range::Missile ? "missile" : "spell";
    for (const xml::Element& effect : element.children()) {
        effect.warning(fmt::format("<{}> does nothing here: the <{}> has its own effects", effect.name(), means));
    }
    for (const std::string_view name : {"range", "damage", "type", "accuracy"}) {
        if (const xml::Value value = element[name]) {
            value.warning(fmt::format("{} does nothing here: the <{}> has its own", name, means));
        }
    }
}

void updateAttack(MonsterAttack& attack, const xml::Element& element, const MonsterKind& monster,
                  const Content& content) {
    updateMeans(attack, element, content);
    update(attack.weight, element["weight"].integer());
    update(attack.windUp, readDuration(element["wind_up"]));
    update(attack.recovery, readDuration(element["recovery"]));
    update(attack.every, readDuration(element["every"]));
    if (const xml::Value name = element["wind_up_sound"])
        attack.sounds[Cue::WindUp] = lookUpSound(content.sounds, name);
    if (const xml::Value name = element["strike_sound"]) attack.sounds[Cue::Strike] = lookUpSound(content.sounds, name);
    updateCircumstances(attack.when, element, monster);
    const std::optional<int> reach = reachOf(content, attack);
    if (reach && attack.when.partyBeyond >= *reach) {
        element.error(fmt::format("this can never happen: the attack reaches only {}", counted(*reach, "cell")));
    }
}

}  // namespace

void updateAttacks(MonsterKind& monster, const xml::Element& definition, const Content& content) {
    for (const xml::Element& element : definition.children()) {
        if (!element.is("attack")) continue;
        if (MonsterAttack* attack = entryFor(monster.attacks, element, monster.attacks.size())) {
            updateAttack(*attack, element, monster, content);
        }
    }
}

}  // namespace cresset
