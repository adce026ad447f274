#include "content/read/monsters.hpp"

#include <algorithm>

#include "content/read/art.hpp"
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

constexpr std::array statFields{
    StatField{"life", readCount<&Stats::life, 1, 1'000'000>},
    StatField{"sight", readCount<&Stats::sight, 0, 16>},
    StatField{"step_time", readTime<&Stats::stepTime>},
    StatField{"turn_time", readTime<&Stats::turnTime>},
    StatField{"strike_time", readTime<&Stats::strikeTime>},
    StatField{"rest_time", readTime<&Stats::restTime>},
    StatField{"memory", readTime<&Stats::memory>},
};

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

Catalogue<MonsterKind> readMonsters(const Databases& databases, PictureFinder& pictures) {
    std::vector<std::string_view> children = withArtElements({"title", "param"});
    for (const StatField& stat : statFields) children.push_back(stat.name);

    const auto apply = [&](MonsterKind& monster, const Part& part) {
        const xml::Element& element = *part.element;
        element.allowChildren(children);
        update(monster.title, element.childText("title").word());
        updateArt(monster.art, part, "monsters", pictures);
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
