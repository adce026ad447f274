// Reads a level's <group> elements.

#include <limits>

#include "content/read/fields.hpp"
#include "content/read/items.hpp"
#include "content/read/level_draft.hpp"
#include "content/read/monsters.hpp"

namespace cresset {

namespace {

std::optional<int> readParam(const Param& param, const xml::Value& value) {
    if (param.type == Param::Type::Int) {
        return value.integer(std::numeric_limits<int>::min(), std::numeric_limits<int>::max());
    }
    if (param.type == Param::Type::Bool) return value.flag();
    const std::vector<std::string_view> choices(param.values.begin(), param.values.end());
    return value.choice<int>(choices);
}

void reportUndeclared(const MonsterKind& monster, const xml::Value& value) {
    std::vector<std::string_view> names = monster.params.names();
    names.insert(names.end(), groupAttributes.begin(), groupAttributes.end());
    std::string hint = sameWord(value.name(), "facing") ? R"(; did you mean "Dir"?)" : didYouMean(value.name(), names);
    if (hint.empty()) hint = fmt::format(R"(; its definition needs <param type="int">{}</param>)", value.name());
    value.error(fmt::format("{} has no param {}{}", monster.name, inQuotes(value.name()), hint));
}

void readParams(GroupStart& group, const MonsterKind& monster, const xml::Element& element) {
    group.stats = monster.stats;
    for (const xml::Value& value : element.attributes()) {
        if (isGroupAttribute(value.name())) continue;
        const Id<Param> param = monster.params.find(value.name());
        if (!param) {
            reportUndeclared(monster, value);
        } else if (isStat(value.name())) {
            updateStat(group.stats, value);
        } else if (const auto number = readParam(monster.params[param], value)) {
            group.params.push_back({param, *number});
        }
    }
}

}  // namespace

void readGroup(LevelDraft& draft, const xml::Element& element) {
    element.allowChildren({"item"});
    GroupStart group;
    group.kind = lookUp(draft.content.monsters, element.required("monster"), "monster");
    update(group.size, element["nbMonsters"].integer(1, groupSizeLimit));
    update(group.at.facing, element["Dir"].direction());
    if (group.kind) readParams(group, draft.content.monsters[group.kind], element);
    for (const xml::Element& item : element.children()) {
        if (!item.is("item")) continue;
        item.allow({"ref", "count"});
        group.stack.push_back(readItem(item, draft.content));
    }

    const auto cell = draft.roomyCellOf(element);
    if (!cell) return;
    group.at.cell = *cell;
    const auto [first, isNew] = draft.groupLines.try_emplace(*cell, element.location().line);
    if (!isNew) {
        element.error(
            fmt::format("two groups in the cell {},{}: the other is on line {}", cell->x, cell->y, first->second));
    }
    draft.level.groups.push_back(std::move(group));
}

}  // namespace cresset
