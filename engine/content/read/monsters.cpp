#include "content/read/monsters.hpp"

#include <algorithm>

#include "content/read/art.hpp"
#include "content/read/attacks.hpp"
#include "content/read/behaviour.hpp"
#include "content/read/cues.hpp"
#include "content/read/effects.hpp"
#include "content/read/entries.hpp"
#include "content/read/fields.hpp"
#include "content/read/loot.hpp"
#include "formats/formats.hpp"

namespace cresset {

namespace {

struct StatField {
    std::string_view name;
    void (*read)(Stats&, const xml::Value&);
};

template <int Stats::*Member>
void readCount(Stats& stats, const xml::Value& value) {
    update(stats.*Member, value.integer());
}

template <Ticks Stats::*Member>
void readTime(Stats& stats, const xml::Value& value) {
    update(stats.*Member, readDuration(value));
}

template <bool Stats::*Member>
void readFlag(Stats& stats, const xml::Value& value) {
    update(stats.*Member, value.flag());
}

constexpr std::array statFields{
    StatField{"life", readCount<&Stats::life>},
    StatField{"armour", readCount<&Stats::armour>},
    StatField{"evasion", readCount<&Stats::evasion>},
    StatField{"shield", readCount<&Stats::shield>},
    StatField{"experience", readCount<&Stats::experience>},
    StatField{"sight", readCount<&Stats::sight>},
    StatField{"hearing", readCount<&Stats::hearing>},
    StatField{"seeks_light", readFlag<&Stats::seeksLight>},
    StatField{"step_time", readTime<&Stats::stepTime>},
    StatField{"turn_time", readTime<&Stats::turnTime>},
    StatField{"strike_time", readTime<&Stats::strikeTime>},
    StatField{"recover_time", readTime<&Stats::recoverTime>},
    StatField{"rest_time", readTime<&Stats::restTime>},
    StatField{"memory", readTime<&Stats::memory>},
    StatField{"call", readCount<&Stats::call>},
    StatField{"opens_doors", readFlag<&Stats::opensDoors>},
    StatField{"turns_and_strikes", readFlag<&Stats::turnsAndStrikes>},
    StatField{"flies", readFlag<&Stats::flies>},
};

/// The earlier rules and attacks have read its values as numbers, which must keep their meaning.
bool wouldMislead(const MonsterKind& monster, const Param& param) {
    const Id<Param> id = monster.params.find(param.name);
    const auto tests = [&](const auto& entry) { return entry.when.param == id; };
    if (!id || (std::ranges::none_of(monster.rules, tests) && std::ranges::none_of(monster.attacks, tests)))
        return false;
    const Param& old = monster.params[id];
    return old.type != param.type || std::ranges::mismatch(old.values, param.values).in1 != old.values.end();
}

void declareParam(MonsterKind& monster, const xml::Element& element) {
    const xml::Value typeName = element["type"];
    if (!typeName || sameWord(typeName.text(), "stack")) return;  // every group has a stack
    const auto type = typeName.oneOf({"int", "enum", "bool", "stack"});
    const auto name = element.text().word();
    if (!type || !name || isGroupAttribute(*name)) return;
    Param param{*name, static_cast<Param::Type>(*type)};
    if (param.type == Param::Type::Enum) {
        const xml::Value values = element.required("values");
        for (const std::string_view value : split(values.text(), ";")) param.values.emplace_back(value);
        if (param.values.empty()) values.mustBe("choices parted by semicolons");
    }
    if (wouldMislead(monster, param)) {
        return element.error(fmt::format(
            "an earlier rule or attack tests {}, so its type must stay, and new values go last", inQuotes(param.name)));
    }
    monster.params.add(std::move(param));
}

void removeEntries(MonsterKind& monster, const xml::Element& element) {
    if (!element["attack"] && !element["rule"] && !element["loot"]) {
        element.error(R"(<remove> needs attack, rule or loot, set to a name or to "all")");
    }
    removeEntry(monster.attacks, element["attack"]);
    removeEntry(monster.rules, element["rule"]);
    removeEntry(monster.loot, element["loot"]);
}

void updateLists(MonsterKind& monster, const xml::Element& element, const Content& content, RuleOrigins& origins) {
    for (const xml::Element& child : element.children()) {
        if (child.is("remove")) removeEntries(monster, child);
    }
    for (const xml::Element& child : element.children()) {
        if (child.is("param")) declareParam(monster, child);
        if (child.is("attack")) warnOfNearName(monster.attacks, child["name"]);
        if (child.is("when")) warnOfNearName(monster.rules, child["name"]);
        if (child.is("loot")) warnOfNearName(monster.loot, child["name"]);
    }
    updateAttacks(monster, element, content);
    updateRules(monster, element, content, origins);
    updateLoot(monster.loot, element, content);
}

}  // namespace

Catalogue<MonsterKind> readMonsters(const Databases& databases, const Content& content, PictureFinder& pictures) {
    RuleOrigins origins;
    const auto apply = [&](MonsterKind& monster, const Part& part) {
        const xml::Element& element = *part.element;
        update(monster.title, element.childText("title").word());
        update(monster.about, readProse(element.childText("about")));
        update(monster.tint, element.childText("tint").colour());
        update(monster.size, element.childText("size").fixed());
        updateLight(monster.lamp, element);
        updateResistances(monster.resistances, element, content);
        updateArt(monster.art, part, "monsters", pictures);
        updateWalk(monster.art, part, pictures);
        updateSounds(monster.sounds, element, content.sounds);
        for (const StatField& stat : statFields) stat.read(monster.stats, element.childText(stat.name));
        updateLists(monster, element, content, origins);
    };
    Catalogue<MonsterKind> monsters = databases.resolve<MonsterKind>("monster", apply, requireFrontImage<MonsterKind>);
    requireBreedingToEnd(monsters, origins);
    return monsters;
}

bool isGroupAttribute(std::string_view name) {
    constexpr auto own =
        std::to_array<std::string_view>({"monster", "x", "y", "nbMonsters", "Dir", "name", "orders", "when"});
    return xml::Names(own).has(name);
}

bool isStat(std::string_view name) {
    return std::ranges::any_of(statFields, [&](const StatField& stat) { return sameWord(stat.name, name); });
}

void updateStat(Stats& stats, const xml::Value& value) {
    const xml::Form& monster = *formats::named("database").roots.front()->child("monster");
    for (const StatField& stat : statFields) {
        if (sameWord(stat.name, value.name())) stat.read(stats, value.describedBy(*monster.child(stat.name)));
    }
}

}  // namespace cresset
