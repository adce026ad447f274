#include "content/read/monsters.hpp"

#include <algorithm>

#include "content/read/art.hpp"
#include "content/read/cues.hpp"
#include "content/read/effects.hpp"
#include "content/read/fields.hpp"

namespace cresset {

namespace {

struct StatField {
    std::string_view name;
    void (*read)(Stats&, const xml::Value&);
};

template <int Stats::*Member, int Low, int High>
void readCount(Stats& stats, const xml::Value& value) {
    update(stats.*Member, value.integer(Low, High));
}

template <Ticks Stats::*Member>
void readTime(Stats& stats, const xml::Value& value) {
    update(stats.*Member, readDuration(value));
}

template <bool Stats::*Member>
void readFlag(Stats& stats, const xml::Value& value) {
    update(stats.*Member, value.flag());
}

void readLightSense(Stats& stats, const xml::Value& value) {
    update(stats.light, value.choice<LightSense>(lightSenseNames));
}

constexpr std::array statFields{
    StatField{"life", readCount<&Stats::life, 1, 1'000'000>},
    StatField{"armour", readCount<&Stats::armour, 0, 10'000>},
    StatField{"evasion", readCount<&Stats::evasion, -100, 100>},
    StatField{"experience", readCount<&Stats::experience, 0, 100'000>},
    StatField{"sight", readCount<&Stats::sight, 0, 16>},
    StatField{"hearing", readCount<&Stats::hearing, 0, keenestHearing>},
    StatField{"light_sense", readLightSense},
    StatField{"step_time", readTime<&Stats::stepTime>},
    StatField{"turn_time", readTime<&Stats::turnTime>},
    StatField{"strike_time", readTime<&Stats::strikeTime>},
    StatField{"recover_time", readTime<&Stats::recoverTime>},
    StatField{"rest_time", readTime<&Stats::restTime>},
    StatField{"memory", readTime<&Stats::memory>},
    StatField{"flees_below", readCount<&Stats::fleesBelow, 0, 100>},
    StatField{"call", readCount<&Stats::call, 0, 16>},
    StatField{"keeps_away", readCount<&Stats::keepsAway, 0, 8>},
    StatField{"opens_doors", readFlag<&Stats::opensDoors>},
    StatField{"turns_and_strikes", readFlag<&Stats::turnsAndStrikes>},
    StatField{"flies", readFlag<&Stats::flies>},
};

MonsterAttack readAttack(const xml::Element& element, const Content& content) {
    MonsterAttack attack;
    update(attack.weight, element["weight"].integer(1, 1000));
    if (element["missile"]) {
        element.allow({"missile", "weight"});
        attack.range = MonsterAttack::Range::Missile;
        attack.missile = lookUp(content.missiles, element["missile"], "missile");
    } else {
        element.allowAttributes({"range", "damage", "type", "accuracy", "missile", "weight"});
        update(attack.range, element["range"].choice<MonsterAttack::Range>({"melee", "reach", "sweep"}));
        updateBlow(attack.blow, element, content);
    }
    return attack;
}

/// A part's attacks replace all the earlier ones.
void updateAttacks(std::vector<MonsterAttack>& attacks, const xml::Element& monster, const Content& content) {
    constexpr std::size_t attackLimit = 16;
    std::vector<MonsterAttack> given;
    for (const xml::Element& element : monster.children()) {
        if (element.is("attack")) given.push_back(readAttack(element, content));
    }
    if (given.size() > attackLimit) monster.error(fmt::format("past the limit of {} attacks", attackLimit));
    if (!given.empty()) attacks = std::move(given);
}

void declareParam(Catalogue<Param>& params, const xml::Element& element) {
    element.allow({"type", "values"});
    const xml::Value typeName = element.required("type");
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
    params.add(std::move(param));
}

}  // namespace

Catalogue<MonsterKind> readMonsters(const Databases& databases, const Content& content, PictureFinder& pictures) {
    std::vector<std::string_view> children =
        withArtElements({"title", "about", "param", "attack", "resists", "sounds"});
    for (const StatField& stat : statFields) children.push_back(stat.name);

    const auto apply = [&](MonsterKind& monster, const Part& part) {
        const xml::Element& element = *part.element;
        element.allowChildren(children);
        update(monster.title, element.childText("title").word());
        update(monster.about, readProse(element.childText("about")));
        updateAttacks(monster.attacks, element, content);
        updateResistances(monster.resistances, element, content);
        updateArt(monster.art, part, "monsters", pictures);
        updateSounds(monster.sounds, element, content.sounds);
        for (const StatField& stat : statFields) stat.read(monster.stats, element.childText(stat.name));
        for (const xml::Element& child : element.children()) {
            if (child.is("param")) declareParam(monster.params, child);
        }
    };
    return databases.resolve<MonsterKind>("monster", apply, requireFrontImage<MonsterKind>);
}

bool isGroupAttribute(std::string_view name) {
    return std::ranges::any_of(groupAttributes, [&](std::string_view attribute) { return sameWord(attribute, name); });
}

bool isStat(std::string_view name) {
    return std::ranges::any_of(statFields, [&](const StatField& stat) { return sameWord(stat.name, name); });
}

void updateStat(Stats& stats, const xml::Value& value) {
    for (const StatField& stat : statFields) {
        if (sameWord(stat.name, value.name())) stat.read(stats, value);
    }
}

}  // namespace cresset
