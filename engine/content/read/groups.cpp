// Reads a level's <group> and <lair> elements.

#include "content/read/circumstances.hpp"
#include "content/read/fields.hpp"
#include "content/read/level_draft.hpp"
#include "content/read/monsters.hpp"
#include "xml/advice.hpp"

namespace cresset {

namespace {

void reportUndeclared(const MonsterKind& monster, const xml::Element& group, const xml::Value& value) {
    std::string hint = didYouMean(value.name(), monster.params.names());
    if (hint.empty()) hint = xml::adviceOnAttribute(group.form(), value.name(), value.text());
    if (hint.empty()) hint = fmt::format(R"(; its definition needs <param type="int">{}</param>)", value.name());
    value.error(fmt::format("{} has no param {}{}", monster.name, inQuotes(value.name()), hint));
}

void readParams(GroupStart& group, const MonsterKind& monster, const xml::Element& element) {
    group.stats = monster.stats;
    for (const xml::Value& value : element.attributes()) {
        if (isGroupAttribute(value.name())) continue;
        const Id<Param> param = monster.params.find(value.name());
        if (!param) {
            reportUndeclared(monster, element, value);
        } else if (isStat(value.name())) {
            updateStat(group.stats, value);
        } else if (const auto number = readParam(monster.params[param], value)) {
            group.params.push_back({param, *number});
        }
    }
}

void readOrders(const LevelDraft& draft, GroupStart& group, const xml::Element& element) {
    bool hasRoute = false;
    for (const xml::Element& waypoint : element.children()) {
        if (!waypoint.is("waypoint")) continue;
        hasRoute = true;
        if (const auto cell = draft.roomyCellOf(waypoint)) group.route.push_back(*cell);
    }
    group.orders = element["orders"].choice<Orders>(ordersNames).value_or(hasRoute ? Orders::Patrol : Orders::Guard);
    if (hasRoute != (group.orders == Orders::Patrol)) {
        element["orders"].error(hasRoute ? "only a patrol has waypoints" : "a patrol needs at least one <waypoint>");
    }
}

Id<Mechanism> tallyOf(LevelDraft& draft, const xml::Element& group) {
    const auto name = signalName(group["name"]);
    if (!name) return {};
    Origin& tally = draft.tallies[lowered(*name)];
    if (!tally.id)
        tally = {draft.add({.key = fmt::format("dead({})", lowered(*name)), .type = mechanism::Tally{}}), &group};
    return tally.id;
}

/// Null for none.
mechanism::Tally* tallyAt(LevelDraft& draft, Id<Mechanism> id) {
    return id ? std::get_if<mechanism::Tally>(&draft.level.mechanisms[id].type) : nullptr;
}

/// All but its cell.
GroupStart groupOf(LevelDraft& draft, const xml::Element& element) {
    GroupStart group;
    group.kind = lookUp(draft.content.monsters, element["monster"], "monster");
    update(group.size, element["nbMonsters"].integer(1, groupSizeLimit));
    update(group.at.facing, element["Dir"].direction());
    if (group.kind) readParams(group, draft.content.monsters[group.kind], element);
    group.stack = readContents(draft, element);
    readOrders(draft, group, element);
    group.tally = tallyOf(draft, element);
    return group;
}

}  // namespace

void readGroup(LevelDraft& draft, const xml::Element& element) {
    GroupStart group = groupOf(draft, element);
    const auto cell = draft.roomyCellOf(element);
    if (!cell) return;
    group.at.cell = *cell;
    const auto [first, isNew] = draft.groupLines.try_emplace(*cell, element.line());
    if (!isNew) {
        element.error(
            fmt::format("two groups in the cell {},{}: the other is on line {}", cell->x, cell->y, first->second));
    }
    if (auto* tally = tallyAt(draft, group.tally)) {
        tally->groups.push_back(static_cast<std::int32_t>(draft.level.groups.size()));
    }
    if (element["when"]) draft.sleepers[draft.level.groups.size()] = &element;
    draft.level.groups.push_back(std::move(group));
}

void readLair(LevelDraft& draft, const xml::Element& element) {
    mechanism::Lair lair{.period = readDuration(element["every"]).value_or(std::chrono::seconds{20})};
    update(lair.mostAlive, element["alive"].integer());
    update(lair.total, element["total"].integer());
    lair.crowd = element["crowd"].integer();
    draft.lairGroups += lair.total;
    if (draft.lairGroups > levelThingLimit) {
        element.error(fmt::format("lairs send out more than the limit of {} groups", levelThingLimit));
    }
    if (const xml::Element* group = element.child("group")) {
        lair.group = groupOf(draft, *group);
        update(lair.group.at.cell, draft.roomyCellOf(*group));
        if ((*group)["when"]) group->error(R"(put "when" on the <lair>, not on its group)");
        if (!lair.group.stack.empty()) group->error("a lair's groups carry nothing; give their monster some <loot>");
    }
    const Id<Mechanism> id =
        draft.install(element, {.cell = lair.group.at.cell, .startsOn = startsOn(element, "on", true), .type = lair});
    if (auto* tally = tallyAt(draft, lair.group.tally)) tally->lairs.push_back(id);
}

}  // namespace cresset
