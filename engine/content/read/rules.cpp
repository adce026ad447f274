#include "content/read/rules.hpp"

#include "content/level_file.hpp"
#include "content/read/cues.hpp"
#include "content/read/fields.hpp"
#include "content/read/items.hpp"

namespace cresset {

namespace {

std::vector<Id<ChampionKind>> readParty(const xml::Element& element, const Catalogue<ChampionKind>& champions) {
    std::vector<Id<ChampionKind>> party;
    for (const xml::Element& member : element.children()) {
        party.push_back(lookUp(champions, member["ref"], "champion"));
    }
    if (party.empty() || std::ssize(party) > partySizeLimit) {
        element.error(fmt::format("a party has 1 to {} champions, not {}", partySizeLimit, party.size()));
    }
    return party;
}

/// Takes in one attribute for each of `names`.
template <std::size_t Count>
void updatePercents(std::array<int, Count>& percents, const xml::Element* element, xml::Names names) {
    if (element == nullptr) return;
    for (std::size_t index = 0; index < Count; ++index) update(percents[index], (*element)[names[index]].integer());
}

void updateCombat(CombatRules& combat, const xml::Element& game, const Content& content) {
    update(combat.hitChance, game.childText("hit_chance").integer());
    update(combat.darkPenalty, game.childText("dark_penalty").integer());
    update(combat.aimTime, readDuration(game.childText("aim_time")));
    updatePercents(combat.exposure.values, game.child("exposure"), exposureNames);
    updatePercents(combat.difficulty.values, game.child("difficulty"), difficultyNames);
    if (const xml::Element* fist = game.child("fist")) {
        updateWeapon(combat.fist, *fist, content);
        if (combat.fist.range > Weapon::Range::Reach) fist->error("a fist can't be thrown or shot");
    }
}

void updateNoises(Noises& noises, const xml::Element& element) {
    const auto cells = [&](std::string_view name) { return element[name].integer(); };
    update(noises.step, cells("step"));
    update(noises.hoodedStep, cells("hooded_step"));
    update(noises.door, cells("door"));
    update(noises.fight, cells("fight"));
    update(noises.clatter, cells("clatter"));
}

void updatePace(Rules& rules, const xml::Element& game) {
    update(rules.backStepPercent, game.childText("back_step").integer());
    update(rules.hoodedStepPercent, game.childText("hooded_step").integer());
    update(rules.torchTime, readDuration(game.childText("torch_time")));
    update(rules.unhoodTime, readDuration(game.childText("unhood_time")));
    update(rules.restSpeed, game.childText("rest_speed").integer());
    update(rules.skillStep, game.childText("skill_step").integer());
    if (const xml::Element* recovery = game.child("recovery")) {
        for (const Pool pool : allPools) update(rules.recovery[pool], readDuration((*recovery)[nameOf(pool)]));
    }
}

void updateRules(Rules& rules, const xml::Element& game, const Content& content) {
    updatePace(rules, game);
    updateCombat(rules.combat, game, content);
    updateSounds(rules.sounds, game, content.sounds);
    if (const xml::Element* noise = game.child("noise")) updateNoises(rules.noises, *noise);
    update(rules.firstLevel, game.childText("first_level").word());
    if (const xml::Value theme = game.childText("theme")) rules.theme = lookUp(content.themes, theme, "theme");
    if (const xml::Element* party = game.child("party")) rules.party = readParty(*party, content.champions);
    update(rules.stepTime, readDuration(game.childText("step_time")));
    update(rules.turnTime, readDuration(game.childText("turn_time")));
    update(rules.bumpTime, readDuration(game.childText("bump_time")));
    update(rules.doorTime, readDuration(game.childText("door_time")));
    if (const xml::Element* torch = game.child("torch")) {
        updateLamp(rules.torch, *torch);
    }
}

void requireLevel(const xml::Value& name, const Mods& mods, Problems& problems) {
    const auto file = fileWithStem(levelFiles(mods, problems), name.text());
    if (!file) name.error(fmt::format("no level {}{}", inQuotes(name.text()), file.error()));
}

}  // namespace

Rules readRules(const Databases& databases, const Content& content, Problems& problems) {
    Rules rules;
    xml::Value firstLevel;
    for (const Part& part : databases.partsNamed("game")) {
        updateRules(rules, *part.element, content);
        if (const xml::Value named = part.element->childText("first_level")) firstLevel = named;
    }
    if (!firstLevel.text().empty()) requireLevel(firstLevel, content.mods, problems);
    if (!problems.hasErrors() && (!rules.theme || rules.party.empty() || rules.firstLevel.empty())) {
        problems.error({content.mods.folder(0) / "databases"}, "no <game> gives a first level, a theme and a party");
    }
    return rules;
}

}  // namespace cresset
