#include "sim/inventory.hpp"

#include <algorithm>

#include "sim/champions.hpp"
#include "sim/passage.hpp"

namespace cresset {

namespace {

Worn wornIn(Pocket pocket) {
    constexpr std::array places{Worn::Hand, Worn::Hand, Worn::Head,   Worn::Body,
                                Worn::Feet, Worn::Neck, Worn::Finger, Worn::Finger};
    return pocket < Pocket::FirstOfPack ? places[static_cast<std::size_t>(pocket)] : Worn::Nowhere;
}

}  // namespace

bool fits(const ItemKind& kind, Pocket pocket) {
    return wornIn(pocket) == Worn::Nowhere || wornIn(pocket) == Worn::Hand || wornIn(pocket) == kind.worn;
}

bool isWorn(const ItemKind& kind, Pocket pocket) { return kind.worn != Worn::Nowhere && wornIn(pocket) == kind.worn; }

std::optional<Pocket> pocketToWear(const Content& content, const Champion& champion, Id<ItemKind> kind) {
    const ItemKind& item = content.items[kind];
    if (item.worn == Worn::Hand) return item.weapon ? Pocket::MainHand : Pocket::OffHand;
    std::optional<Pocket> taken;
    for (const Pocket pocket : wornPockets) {
        if (!isWorn(item, pocket)) continue;
        if (!champion.pockets[pocket]) return pocket;
        taken = taken.value_or(pocket);
    }
    return taken;
}

bool stacksOn(const Content& content, Item item, Item other) {
    return item && item.kind == other.kind && content.items[item.kind].stacks &&
           item.count + other.count <= itemCountLimit;
}

std::optional<Pocket> roomInPack(const Content& content, const Champion& champion, Item item) {
    for (int index = 0; index < packSize; ++index) {
        const Item other = champion.pockets[packPocket(index)];
        if (!other || stacksOn(content, item, other)) return packPocket(index);
    }
    return std::nullopt;
}

bool pack(const Content& content, Champion& champion, Item item) {
    const auto bag = std::span(champion.pockets.values).last(packSize);
    const auto like = std::ranges::find_if(bag, [&](Item other) { return stacksOn(content, item, other); });
    if (like != bag.end()) {
        like->count += item.count;
        return true;
    }
    const auto empty = std::ranges::find(bag, Id<ItemKind>{}, &Item::kind);
    if (empty != bag.end()) *empty = item;
    return empty != bag.end();
}

std::optional<Pocket> findItem(const Champion& champion, Id<ItemKind> kind) {
    const auto& items = champion.pockets.values;
    const std::ptrdiff_t index = std::ranges::find(items, kind, &Item::kind) - items.begin();
    return kind && index < pocketCount ? std::optional(static_cast<Pocket>(index)) : std::nullopt;
}

bool isCarried(const Party& party, Id<ItemKind> kind) {
    const auto carries = [&](const Champion& champion) { return findItem(champion, kind).has_value(); };
    return (kind && party.held.kind == kind) || std::ranges::any_of(party.champions, carries);
}

Item takeOne(Item& from) {
    const Item one{from.kind};
    if (--from.count == 0) from = {};
    return one;
}

void spend(World& world, Id<ItemKind> kind, Events& events) {
    Party& party = world.party;
    Event spent{.kind = Event::Kind::ItemSpent, .cell = party.at.cell, .amount = 1, .item = kind};
    Item* from = party.held.kind == kind ? &party.held : nullptr;
    for (const Seat seat : allSeats) {
        const auto pocket = from == nullptr && party.has(seat) ? findItem(party[seat], kind) : std::nullopt;
        if (!pocket) continue;
        from = &party[seat].pockets[*pocket];
        spent.seat = seat;
    }
    if (from == nullptr) return;
    takeOne(*from);
    if (spent.seat) capPools(*world.content, party[*spent.seat]);
    events.push_back(spent);
}

void putDown(const Content& content, LevelState& level, const FloorItem& lying) {
    const auto end = std::ranges::upper_bound(level.items, lying.cell, {}, &FloorItem::cell);
    const auto like = std::find_if(std::ranges::lower_bound(level.items, lying.cell, {}, &FloorItem::cell), end,
                                   [&](const FloorItem& other) {
                                       return other.holder == lying.holder && stacksOn(content, lying.item, other.item);
                                   });
    if (like != end) {
        like->item.count += lying.item.count;
    } else {
        level.items.insert(end, lying);
    }
}

Id<Mechanism> holderAhead(const World& world) {
    for (const MechanismAt& at : thingsAt(world.level->mechanismCells, world.party.at.cell)) {
        const Mechanism& each = world.level->mechanisms[at.id];
        const bool isOpenChest = each.isAny<mechanism::Chest>() && world.here()[at.id].isOn;
        if ((isOpenChest || each.isAny<mechanism::Alcove>()) && each.side == world.party.at.facing) return at.id;
    }
    return {};
}

bool isWithinReach(const World& world, const FloorItem& lying) {
    if (lying.holder) return lying.holder == holderAhead(world);
    const auto [cell, facing] = world.party.at;
    if (lying.cell == cell) return true;
    return lying.cell == world.level->beside(cell, facing) && isOpenEdge(world, cell, facing) &&
           !groupAt(world, lying.cell);
}

std::optional<int> itemFor(const World& world, command::Take take) {
    const std::vector<FloorItem>& items = world.here().items;
    if (take.index) {
        const bool exists = *take.index >= 0 && *take.index < std::ssize(items);
        return exists && isWithinReach(world, items[*take.index]) ? take.index : std::nullopt;
    }
    const auto [cell, facing] = world.party.at;
    for (const Cell near : {cell, world.level->beside(cell, facing).value_or(cell)}) {
        const std::span<const FloorItem> heap = thingsAt(items, near);
        const auto top = std::find_if(heap.rbegin(), heap.rend(),
                                      [&](const FloorItem& lying) { return isWithinReach(world, lying); });
        if (top != heap.rend()) return static_cast<int>(&*top - items.data());
    }
    return std::nullopt;
}

}  // namespace cresset
