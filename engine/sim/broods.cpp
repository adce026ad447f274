#include "sim/broods.hpp"

#include <algorithm>

#include "sim/alertness.hpp"
#include "sim/mechanisms.hpp"
#include "sim/naps.hpp"
#include "sim/passage.hpp"
#include "sim/pursuit.hpp"
#include "sim/quarry.hpp"

namespace cresset {

namespace {

bool isAtBroodLimit(const World& world) {
    const std::span<const Group> newcomers = newcomersOf(world);
    const auto isLivingBrood = [](const Group& group) { return group.isBrood && group.isAlive(); };
    return newcomers.size() >= levelThingLimit || std::ranges::count_if(newcomers, isLivingBrood) >= broodLimit;
}

/// The new kind's, but for those that a map has set on the group and that the change of kind doesn't touch.
Stats statsAs(const Stats& had, const Stats& was, Stats now) {
    const auto keep = [&](auto... stat) { ((now.*stat = now.*stat == was.*stat ? had.*stat : now.*stat), ...); };
    keep(&Stats::life, &Stats::armour, &Stats::evasion, &Stats::shield, &Stats::experience, &Stats::sight,
         &Stats::hearing, &Stats::stepTime, &Stats::turnTime, &Stats::strikeTime, &Stats::recoverTime, &Stats::restTime,
         &Stats::memory, &Stats::call, &Stats::seeksLight, &Stats::opensDoors, &Stats::turnsAndStrikes, &Stats::flies);
    return now;
}

/// Those that the other kind declares too, with the same name and type.
std::vector<ParamValue> paramsAs(const Content& content, const Group& group, Id<MonsterKind> kind) {
    const Catalogue<Param>& declared = content.monsters[kind].params;
    std::vector<ParamValue> kept;
    for (const auto [id, value] : group.params) {
        const Param& was = content.monsters[group.kind].params[id];
        const Id<Param> same = declared.find(was.name);
        if (!same || declared[same].type != was.type) continue;
        const std::vector<std::string>& values = declared[same].values;
        if (was.type != Param::Type::Enum) {
            kept.push_back({same, value});
        } else if (const auto choice = std::ranges::find(values, was.values[value]); choice != values.end()) {
            kept.push_back({same, static_cast<int>(choice - values.begin())});
        }
    }
    return kept;
}

Stats halved(Stats stats) {
    stats.life = (stats.life + 1) / 2;
    stats.experience /= 2;
    return stats;
}

Group broodOf(const World& world, const Group& parent, const BehaviourRule& rule, Cell cell) {
    const bool isCopy = !rule.monster;
    const Id<MonsterKind> kind = isCopy ? parent.kind : rule.monster;
    Group brood = startGroup({.at = {cell, bearingOf(world, parent, quarryOf(world, parent).cell)},
                              .kind = kind,
                              .size = rule.broodSize(),
                              .stats = isCopy ? halved(parent.stats) : world.content->monsters[kind].stats,
                              .params = paramsAs(*world.content, parent, kind),
                              .tally = parent.tally});
    brood.lair = parent.lair;
    brood.band = parent.band;
    brood.isBrood = true;
    brood.generation = isCopy ? parent.generation + 1 : 0;
    for (Monster& member : brood.members) {
        // They spill from the middle of the cell, and give the party a moment to take them in.
        member.shift = {Slot::Centre, {world.now, brood.stats.stepTime / 2}};
        member.strikesAt = world.now + brood.stats.restTime / 2;
    }
    return brood;
}

}  // namespace

std::optional<Cell> roomForBrood(const World& world, const Group& parent, const BehaviourRule& rule) {
    if (!rule.monster && parent.generation >= rule.generations) return std::nullopt;
    const Stats& stats = rule.monster ? world.content->monsters[rule.monster].stats : parent.stats;
    std::vector<Cell> near{parent.cell};
    const auto addNeighbours = [&](Cell cell) {
        for (const Direction side : allDirections) {
            const auto next = stepFrom(world, cell, side);
            if (next && *next != world.party.at.cell) near.push_back(*next);
        }
    };
    addNeighbours(parent.cell);
    for (std::size_t index = 1, neighbours = near.size(); index < neighbours; ++index) addNeighbours(near[index]);
    const auto room = std::ranges::find_if(near, [&](Cell cell) {
        return !world.here().occupants[cell] && cell != world.party.at.cell && !isHazard(world, cell, stats);
    });
    return room == near.end() || isAtBroodLimit(world) ? std::nullopt : std::optional(*room);
}

void breed(World& world, Id<Group> parent, const BehaviourRule& rule, Events& events) {
    LevelState& here = world.here();
    const std::optional<Cell> cell = roomForBrood(world, here.groups[parent], rule);
    if (!cell) return;
    const Mind& mind = here.groups[parent].mind;
    const bool knowsOfTheParty = mind.wasHurt || mind.alertness == Alertness::Hunting;
    const Id<Group> id = here.groups.add(broodOf(world, here.groups[parent], rule, *cell));
    here.occupants[*cell] = id;
    events.push_back({Event::Kind::GroupAppeared, *cell, id, here.groups[id].kind});
    if (knowsOfTheParty) rouse(world, id, events);
}

void become(World& world, Id<Group> id, Id<MonsterKind> kind, Events& events) {
    Group& group = world.here().groups[id];
    const MonsterKind& was = world.content->monsters[group.kind];
    const MonsterKind& now = world.content->monsters[kind];
    const auto atItsSize = [&](Stats whole) {
        for (int generation = 0; generation < group.generation; ++generation) whole = halved(whole);
        return whole;
    };
    const Stats stats = statsAs(group.stats, atItsSize(was.stats), atItsSize(now.stats));
    for (Monster& member : group.members) {
        member.life = std::max(static_cast<int>(std::int64_t{member.life} * stats.life / group.stats.life), 1);
        member.attack.reset();
        member.strike = {};
    }
    for (Usage& use : group.ruleUses) {
        use.entry = static_cast<int>(std::ranges::find(now.rules, was.rules[use.entry]) - now.rules.begin());
    }
    std::erase_if(group.ruleUses, [&](const Usage& use) { return use.entry == std::ssize(now.rules); });
    group.attackUses.clear();
    group.params = paramsAs(*world.content, group, kind);
    group.stats = stats;
    group.kind = kind;
    group.mind.errand.reset();
    endNap(world.here(), id);
    events.push_back({Event::Kind::GroupAppeared, group.cell, id, kind});
}

}  // namespace cresset
