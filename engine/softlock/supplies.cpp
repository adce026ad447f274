#include "softlock/supplies.hpp"

#include <set>

namespace cresset::softlock {

namespace {

constexpr int certainPercent = 100;

void addLotsOfGroup(std::vector<Lot>& lots, const Content& content, const GroupStart& group, Id<GroupStart> id) {
    for (const Item item : group.stack) lots.push_back({item, group.at.cell, {}, id});
    for (const Loot& loot : content.monsters[group.kind].loot) {
        if (loot.chance < certainPercent || loot.choices.size() != 1) continue;
        const Item item{loot.choices.front().item, loot.choices.front().count.least * group.size};
        if (item.count > 0) lots.push_back({item, group.at.cell, {}, id});
    }
}

}  // namespace

std::vector<Lot> lotsOf(const Content& content, const Level& level) {
    std::vector<Lot> lots;
    // A prize that is on show is among the level's items too.
    std::multiset<std::pair<Cell, Id<ItemKind>>> shown;
    for (const auto [cell, id] : level.mechanismCells) {
        const auto* prize = level.mechanisms[id].as<mechanism::Prize>();
        if (prize == nullptr) continue;
        lots.push_back({prize->item, cell, id});
        if (!prize->startsHidden) shown.emplace(cell, prize->item.kind);
    }
    for (const FloorItem& lying : level.items) {
        if (!lying.holder && shown.extract({lying.cell, lying.item.kind})) continue;
        lots.push_back({lying.item, lying.cell, lying.holder});
    }
    for (Id<GroupStart> id{0}; id.index < std::ssize(level.groups); ++id.index) {
        addLotsOfGroup(lots, content, level.groups[id.index], id);
    }
    return lots;
}

std::vector<Item> startingKit(const Content& content) {
    std::vector<Item> kit;
    for (const Id<ChampionKind> id : content.rules.party) {
        kit.insert(kit.end(), content.champions[id].kit.begin(), content.champions[id].kit.end());
    }
    return kit;
}

Id<ItemKind> itemWantedBy(const Mechanism& mechanism) {
    const auto* alcove = mechanism.as<mechanism::Alcove>();
    return alcove != nullptr ? alcove->wants : mechanism.keyItem();
}

void addDemands(Demands& demands, const Content& content, const Level& level) {
    for (const Lot& lot : lotsOf(content, level)) demands[lot.item.kind].supply += lot.item.count;
    for (const Mechanism& each : level.mechanisms) {
        const Id<ItemKind> kind = itemWantedBy(each);
        if (!kind) continue;
        ++demands[kind].places;
        if (each.keyItem()) demands[kind].isKey = true;
    }
}

}  // namespace cresset::softlock
