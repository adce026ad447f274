#include "support/invariants.hpp"

#include <algorithm>

namespace cresset {
namespace {

bool sharesASlot(const Group& group) {
    return std::ranges::any_of(group.members, [&](const Monster& member) {
        return std::ranges::count(group.members, member.slot, &Monster::slot) > 1 ||
               (member.slot == Slot::Centre && group.members.size() > 1);
    });
}

std::vector<int> itemCensus(const World& world) {
    std::vector<int> counts(world.content->items.size());
    const auto add = [&](Item item) {
        if (item) counts[item.kind.index] += item.count;
    };
    add(world.party.held);
    for (const Champion& champion : world.party.champions) std::ranges::for_each(champion.pockets.values, add);
    for (const LevelState& state : world.states) {
        for (const FloorItem& lying : state.items) add(lying.item);
        for (const Missile& missile : state.missiles) add(missile.item);
        for (const Group& group : state.groups) std::ranges::for_each(group.stack, add);
    }
    return counts;
}

}  // namespace

std::string_view disorderIn(const World& world, Id<Level> id) {
    const Level& level = world.levels[id.index];
    const LevelState& state = world.states[id.index];
    const bool hasParty = id == world.levelId();
    if (hasParty && !level.tiles[world.party.at.cell].hasRoom()) return "the party stands where there is no room";
    for (Id<Group> each{0}; each.index < state.groups.size(); ++each.index) {
        const Group& group = state.groups[each];
        if (!group.isAlive()) continue;
        if (hasParty && group.cell == world.party.at.cell) return "a group shares the party's cell";
        if (state.occupants[group.cell] != each) return "a group is not the occupant of its cell";
        if (!level.tiles[group.cell].hasRoom()) return "a group stands where there is no room";
        if (sharesASlot(group)) return "two monsters share a slot";
    }
    bool hasGhost = false;
    state.occupants.forEachCell([&](Cell cell) {
        if (!state.occupants[cell]) return;
        const Group& group = state.groups[state.occupants[cell]];
        hasGhost = hasGhost || !group.isAlive() || (cell != group.cell && cell != group.stride.from);
    });
    if (hasGhost) return "a cell is held by a group that isn't there";
    return std::ranges::is_sorted(state.items, {}, &FloorItem::cell) ? "" : "the items are not sorted by cell";
}

ItemLedger::ItemLedger(const World& world) : expected_(itemCensus(world)) {}

std::string_view ItemLedger::unexplainedAfter(const World& world, const Events& events) {
    for (const Event& event : events) {
        if (event.kind == Event::Kind::ItemSpent) expected_[event.item.index] -= event.amount;
        if (event.kind == Event::Kind::ItemMade) expected_[event.item.index] += event.amount;
    }
    const std::vector<int> found = itemCensus(world);
    const auto wrong = std::ranges::mismatch(found, expected_).in1;
    if (wrong == found.end()) return {};
    return world.content->items[{static_cast<std::int32_t>(wrong - found.begin())}].name;
}

}  // namespace cresset
