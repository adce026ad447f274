// Each function takes its value apart with a structured binding, so a field that it forgets doesn't compile.
#include "sim/agenda.hpp"
#include "sim/field_walk.hpp"
#include "sim/fields.hpp"
#include "sim/senses.hpp"

namespace cresset {

namespace {

constexpr int cellsLimit = 16;
constexpr int percentLimit = 10'000;
constexpr int indexLimit = std::numeric_limits<int>::max();

class MechanismNames : public Vocabulary {
public:
    explicit MechanismNames(const Level& level) : mechanisms_(level.mechanisms) {}

    std::string_view nameOf(int index) const override { return mechanisms_[{index}].key; }

    int find(std::string_view name) const override {
        if (indices_.empty()) {
            for (int index = 0; index < mechanisms_.size(); ++index) indices_[nameOf(index)] = index;
        }
        const auto found = indices_.find(name);
        return found == indices_.end() ? -1 : found->second;
    }

private:
    const Table<Mechanism>& mechanisms_;
    mutable std::map<std::string_view, int> indices_;  ///< Only a reader needs them.
};

/// A save holds only those that differ from `usual`, so the rest follow a mod that changes them.
void visitStats(const FieldWalk& walk, Stats& stats, const Stats& usual) {
    auto& [life, armour, evasion, shield, experience, sight, hearing, stepTime, turnTime, strikeTime, recoverTime,
           restTime, memory, call, seeksLight, opensDoors, turnsAndStrikes, flies] = stats;
    constexpr Ticks shortest{1};
    walk.visitor().enterPart("stats");
    walk.number("life", life, {1, amountLimit, usual.life});
    walk.number("armour", armour, {0, percentLimit, usual.armour});
    walk.number("evasion", evasion, {-100, 100, usual.evasion});
    walk.number("shield", shield, {0, 100, usual.shield});
    walk.number("experience", experience, {0, 100'000, usual.experience});
    walk.number("sight", sight, {0, longestSight, usual.sight});
    walk.number("hearing", hearing, {0, keenestHearing, usual.hearing});
    walk.duration("step_time", stepTime, shortest, usual.stepTime);
    walk.duration("turn_time", turnTime, shortest, usual.turnTime);
    walk.duration("strike_time", strikeTime, shortest, usual.strikeTime);
    walk.duration("recover_time", recoverTime, shortest, usual.recoverTime);
    walk.duration("rest_time", restTime, shortest, usual.restTime);
    walk.duration("memory", memory, shortest, usual.memory);
    walk.number("call", call, {0, cellsLimit, usual.call});
    walk.flag("seeks_light", seeksLight, usual.seeksLight);
    walk.flag("opens_doors", opensDoors, usual.opensDoors);
    walk.flag("turns_and_strikes", turnsAndStrikes, usual.turnsAndStrikes);
    walk.flag("flies", flies, usual.flies);
    walk.visitor().leave();
}

void visitShift(const FieldWalk& walk, Shift& shift) {
    auto& [from, time] = shift;
    walk.slot("from", from);
    walk.interval("time", time);
}

void visitMonster(const FieldWalk& walk, Monster& monster, const Group& group) {
    auto& [slot, facing, life, turnsAt, strikesAt, strike, attack, recovery, flinch, shift, conditions] = monster;
    walk.slot("slot", slot);
    walk.direction("facing", facing);
    walk.number("life", life, {1, group.stats.life, group.stats.life});
    walk.moment("turns_at", turnsAt);
    walk.moment("strikes_at", strikesAt);
    int attackIndex = attack.value_or(-1);
    walk.number("attack", attackIndex, {-1, std::ssize(attacksOf(walk.content().monsters[group.kind])) - 1, -1});
    if (walk.isReading()) attack = attackIndex < 0 ? std::nullopt : std::optional(attackIndex);
    walk.interval("strike", strike);
    walk.interval("recovery", recovery);
    walk.interval("flinch", flinch);
    walk.part("shift", visitShift, shift);
    walk.conditions(conditions);
}

void visitStride(const FieldWalk& walk, Stride& stride) {
    auto& [from, heading, time] = stride;
    walk.cell(from);
    walk.direction("heading", heading);
    walk.interval("time", time);
}

void visitCell(const FieldWalk& walk, Cell& cell) { walk.cell(cell); }
void visitPlacement(const FieldWalk& walk, Placement& placement) { walk.placement(placement); }

void visitMind(const FieldWalk& walk, Mind& mind) {
    auto& [alertness, since, lead, leadAt, plansAt, way, leg, wasHurt, hurtAt, errand] = mind;
    walk.choice("alertness", alertness, alertnessNames);
    walk.past("since", since);
    walk.past("lead_at", leadAt);
    walk.moment("plans_at", plansAt);
    walk.direction("way", way);
    walk.number("leg", leg, {0, indexLimit});
    walk.flag("hurt", wasHurt);
    walk.past("hurt_at", hurtAt);
    bool hasErrand = errand.has_value();
    walk.flag("on_errand", hasErrand);
    walk.part("lead", visitCell, lead);
    if (walk.isReading()) errand = hasErrand ? std::optional(Cell{}) : std::nullopt;
    if (errand) walk.part("errand", visitCell, *errand);
    walk.dropUnread("errand");
}

/// Of a list of `entries` rules or attacks. A reader drops the uses of those that a changed mod no longer has.
void visitUses(const FieldWalk& walk, std::string_view name, std::vector<Usage>& uses, std::size_t entries) {
    walk.list(name, uses, [&](Usage& use) {
        auto& [entry, count, latest] = use;
        walk.number("index", entry, {0, indexLimit});
        walk.number("count", count, {0, useCountLimit});
        walk.past("latest", latest);
    });
    if (walk.isReading())
        std::erase_if(uses, [&](const Usage& use) { return std::cmp_greater_equal(use.entry, entries); });
}

void visitParam(const FieldWalk& walk, ParamValue& paramValue, const MonsterKind& kind) {
    auto& [param, value] = paramValue;
    walk.reference("param", param, kind.params);
    if (!param) return;
    if (kind.params[param].type == Param::Type::Int) return walk.number("value", value, {-indexLimit - 1, indexLimit});
    if (kind.params[param].type == Param::Type::Bool) return walk.number("value", value, {0, 1});
    const std::vector<std::string>& values = kind.params[param].values;
    walk.visitor().choice("value", value, std::vector<std::string_view>(values.begin(), values.end()), 0);
}

/// A route that is still the level's is left to the level, which may be edited.
void visitRoute(const FieldWalk& walk, std::vector<Cell>& route, const GroupStart* start) {
    bool isOwn = start == nullptr || route != start->route;
    walk.flag("own_route", isOwn, start == nullptr);
    if (isOwn) walk.list("waypoint", route, [&](Cell& cell) { walk.cell(cell); });
    walk.dropUnread("waypoint");
}

/// `start` is null for a group that the level didn't start with.
void visitGroup(const FieldWalk& walk, Group& group, const GroupStart* start, const Vocabulary& mechanisms) {
    auto& [kind, cell, stats, startingSize, members, params, stack, stride, mind, orders, post, route, lair, tally,
           ruleUses, attackUses, isBrood, generation, band] = group;
    walk.reference("monster", kind, walk.content().monsters);
    if (!kind) return;
    const MonsterKind& definition = walk.content().monsters[kind];
    walk.cell(cell);
    walk.number("starting_size", startingSize, {1, groupSizeLimit, 1});
    walk.choice("orders", orders, ordersNames, start != nullptr ? start->orders : Orders::Guard);
    walk.visitor().reference("lair", lair.index, mechanisms, Need::Optional);
    if (start == nullptr) walk.visitor().reference("tally", tally.index, mechanisms, Need::Optional);
    walk.flag("brood", isBrood);
    walk.number("generation", generation, {0, generationLimit});
    walk.number("band", band, {0, indexLimit});
    visitStats(walk, stats, start != nullptr && start->kind == kind ? start->stats : definition.stats);
    walk.list(
        "member", members, [&](Monster& member) { visitMonster(walk, member, group); }, groupSizeLimit);
    walk.dropUnread("member");
    walk.list("param", params, [&](ParamValue& param) { visitParam(walk, param, definition); });
    walk.list("item", stack, [&](Item& item) { walk.item(item); });
    visitUses(walk, "rule_use", ruleUses, definition.rules.size());
    visitUses(walk, "attack_use", attackUses, definition.attacks.size());
    walk.part("stride", visitStride, stride);
    walk.part("mind", visitMind, mind);
    walk.part("post", visitPlacement, post);
    visitRoute(walk, route, start);
}

/// All else about the occupants follows from the groups' cells.
void visitClaim(const FieldWalk& walk, const Group& group, Id<Group> id, Grid<Id<Group>>& occupants) {
    const Cell from = group.stride.from;
    bool isLeaving = from != group.cell && occupants.contains(from) && occupants[from] == id;
    walk.flag("leaving", isLeaving);
    if (walk.isReading() && isLeaving) occupants[from] = id;
}

void visitGroups(const FieldWalk& walk, Table<Group>& groups, Grid<Id<Group>>& occupants,
                 std::span<const std::string> keys) {
    FieldVisitor& visitor = walk.visitor();
    const MechanismNames mechanisms(walk.level());
    const std::vector<GroupStart>& starts = walk.level().groups;
    const auto startCount = std::min(static_cast<int>(starts.size()), groups.size());
    for (Id<Group> id{0}; id.index < startCount; ++id.index) {
        if (!visitor.enterKeyed("group", keys.empty() ? std::string_view() : keys[id.index])) continue;
        visitGroup(walk, groups[id], &starts[id.index], mechanisms);
        visitClaim(walk, groups[id], id, occupants);
        if (!visitor.leave()) groups[id] = startGroup(starts[id.index]);
    }
    const std::size_t newcomers = visitor.rowCount("newcomer", groups.size() - startCount);
    for (std::size_t row = 0; row < newcomers; ++row) {
        const Id<Group> id{walk.isReading() ? groups.size() : startCount + static_cast<int>(row)};
        Group read;
        Group& group = walk.isReading() ? read : groups[id];
        visitor.enterRow("newcomer", row);
        visitGroup(walk, group, nullptr, mechanisms);
        if (group.kind) visitClaim(walk, group, id, occupants);
        if (visitor.leave() && walk.isReading()) groups.add(std::move(read));
    }
}

void visitMechanism(const FieldWalk& walk, MechanismState& state, const Mechanism& mechanism) {
    auto& [isOn, change, isLocked, isBroken, wasSeen, count, alarm] = state;
    walk.flag("on", isOn, mechanism.startsOn);
    walk.flag("locked", isLocked, mechanism.keyItem() && !mechanism.startsOn);
    walk.flag("broken", isBroken);
    walk.flag("seen", wasSeen);
    walk.number("count", count, {-amountLimit, amountLimit});
    walk.moment("alarm", alarm);
    walk.interval("change", change);
}

void visitFloorItem(const FieldWalk& walk, FloorItem& lying, const Vocabulary& mechanisms) {
    auto& [cell, slot, item, holder] = lying;
    walk.item(item);
    walk.cell(cell);
    walk.slot("slot", slot);
    walk.visitor().reference("holder", holder.index, mechanisms, Need::Optional);
}

void visitCulprit(const FieldWalk& walk, Culprit& culprit) {
    auto& [champion, group, skill] = culprit;
    walk.reference("champion", champion, walk.content().champions, Need::Optional);
    walk.number("group", group.index, {-1, indexLimit, -1});
    walk.reference("skill", skill, walk.content().skills, Need::Optional);
}

void visitMissile(const FieldWalk& walk, Missile& missile) {
    auto& [kind, item, weapon, cell, slot, heading, hop, hopsLeft, power, accuracy, culprit, hasLeftHome] = missile;
    walk.reference("missile", kind, walk.content().missiles, Need::Optional);
    bool carries = static_cast<bool>(item);
    walk.flag("carries", carries);
    if (carries) walk.item(item);
    walk.reference("weapon", weapon, walk.content().items, Need::Optional);
    walk.cell(cell);
    walk.slot("slot", slot);
    walk.direction("heading", heading);
    walk.number("hops_left", hopsLeft, {0, percentLimit});
    walk.number("power", power, {0, amountLimit, 100});
    walk.number("accuracy", accuracy, {-amountLimit, amountLimit});
    walk.flag("left_home", hasLeftHome);
    walk.interval("hop", hop);
    walk.part("culprit", visitCulprit, culprit);
}

void visitRemains(const FieldWalk& walk, Remains& remains) {
    auto& [kind, cell, slot, facing, time, generation] = remains;
    walk.reference("monster", kind, walk.content().monsters);
    walk.cell(cell);
    walk.slot("slot", slot);
    walk.direction("facing", facing);
    walk.number("generation", generation, {0, generationLimit});
    walk.interval("time", time);
}

void visitNote(const FieldWalk& walk, MapNote& note) {
    auto& [cell, text] = note;
    walk.cell(cell);
    walk.visitor().text("text", text);
}

}  // namespace

void visitLevel(FieldVisitor& visitor, const World& world, const Level& level, LevelState& state,
                std::span<const std::string> groupKeys) {
    auto& [groups, occupants, mechanisms, items, missiles, remains, seen, unmasked, notes, wasEntered, agenda, naps] =
        state;
    const FieldWalk walk(visitor, world, level);
    const MechanismNames holders(level);
    walk.flag("entered", wasEntered);
    visitor.marks("seen", seen);
    visitor.marks("unmasked", unmasked);
    visitGroups(walk, groups, occupants, groupKeys);
    for (Id<Mechanism> id{0}; id.index < level.mechanisms.size(); ++id.index) {
        if (!visitor.enterKeyed("mechanism", level.mechanisms[id].key)) continue;
        visitMechanism(walk, mechanisms[id.index], level.mechanisms[id]);
        visitor.leave();
    }
    walk.list("item", items, [&](FloorItem& lying) { visitFloorItem(walk, lying, holders); });
    walk.list("missile", missiles, [&](Missile& missile) { visitMissile(walk, missile); });
    walk.list("remains", remains, [&](Remains& each) { visitRemains(walk, each); });
    walk.list("note", notes, [&](MapNote& note) { visitNote(walk, note); });
    if (walk.isReading()) rebuildAgenda(state);
}

}  // namespace cresset
