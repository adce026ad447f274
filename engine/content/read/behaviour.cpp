#include "content/read/behaviour.hpp"

#include "content/read/circumstances.hpp"
#include "content/read/cues.hpp"
#include "content/read/effects.hpp"
#include "content/read/entries.hpp"

namespace cresset {

namespace {

void updateDetails(BehaviourRule& rule, const xml::Element& element, const Content& content) {
    update(rule.chance, element["chance"].integer());
    update(rule.every, readDuration(element["every"]));
    update(rule.times, element["times"].integer());
    if (const xml::Value name = element["sound"]) rule.sound = lookUpSound(content.sounds, name);
    if (element["text"].word()) update(rule.text, readProse(element["text"]));
    update(rule.amount, readAmount(element["amount"]));
    updateId(rule.spell, content.spells, element["spell"], "spell");
    updateId(rule.monster, content.monsters, element[rule.conduct == Conduct::Summon ? "monster" : "into"], "monster");
    update(rule.count, element["count"].integer(1, groupSizeLimit));
    update(rule.generations, element["generations"].integer(1, generationLimit));
}

/// False if it has no conduct, and so can't be judged.
bool updateRule(BehaviourRule& rule, bool isNew, const xml::Element& element, const MonsterKind& monster,
                const Content& content) {
    const xml::Value does = isNew ? element.required("do") : element["do"];
    const auto conduct = does.choice<Conduct>(conductNames);
    const bool startsAfresh = conduct && (isNew || conduct != rule.conduct);
    if (startsAfresh) rule = {.name = rule.name, .conduct = *conduct};
    const auto occasion = element["event"].choice<Occasion>(occasionNames);
    update(rule.occasion, occasion);
    update(rule.when.hunting, element["hunting"].flag());
    updateCircumstances(rule.when, element, monster);
    if ((!conduct && (isNew || does)) || (!occasion && element["event"])) return false;
    updateDetails(rule, element, content);
    checkDetails(rule, element, startsAfresh);
    return true;
}

}  // namespace

void updateRules(MonsterKind& monster, const xml::Element& definition, const Content& content, RuleOrigins& origins) {
    std::vector<BehaviourRule>& rules = monster.rules;
    // What splits into its own young, or has a later phase, would otherwise hand that very rule down to them.
    std::erase_if(rules, [&](const BehaviourRule& rule) {
        return rule.monster && content.monsters[rule.monster].name == monster.name;
    });
    std::size_t added = 0;
    std::vector<const xml::Element*> elements(rules.size());
    for (const xml::Element& element : definition.children()) {
        if (!element.is("when")) continue;
        BehaviourRule* rule = entryFor(rules, element, added);
        if (rule == nullptr) continue;
        const bool isNew = rules.size() > elements.size();
        if (isNew) elements.insert(elements.begin() + static_cast<std::ptrdiff_t>(added++), nullptr);
        if (updateRule(*rule, isNew, element, monster, content)) {
            elements[rule - rules.data()] = &element;
            if (rule->monster) origins.push_back({monster.name, *rule, &element});
        } else if (isNew) {
            elements.erase(elements.begin() + static_cast<std::ptrdiff_t>(--added));
            rules.erase(rules.begin() + static_cast<std::ptrdiff_t>(added));
        }
    }
    warnOfIdleRules(rules, elements);
}

}  // namespace cresset
