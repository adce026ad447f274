#include "sim/handling.hpp"

#include <algorithm>

#include "sim/champions.hpp"
#include "sim/effects.hpp"
#include "sim/formation.hpp"
#include "sim/inventory.hpp"

namespace cresset {

namespace {

bool exists(const Party& party, Seat seat, Pocket pocket) {
    return party.has(seat) && static_cast<int>(pocket) < pocketCount;
}

bool hasRoomFor(const Content& content, const Champion& champion, Item item) {
    return roomInPack(content, champion, item).has_value();
}

/// Joins its like, so that arrows go back to the archer.
bool rejoin(const Content& content, Champion& champion, Item item) {
    for (Item& other : champion.pockets.values) {
        if (!stacksOn(content, item, other)) continue;
        other.count += item.count;
        return true;
    }
    return false;
}

/// Goes back to a hand that has thrown its last.
bool rearm(const Content& content, Champion& champion, Item item) {
    const std::optional<Weapon>& weapon = content.items[item.kind].weapon;
    if (!weapon || weapon->range != Weapon::Range::Thrown || champion.pockets[Pocket::MainHand]) return false;
    champion.pockets[Pocket::MainHand] = item;
    capPools(content, champion);
    return true;
}

bool refill(const Content& content, Champion& champion, Item item) {
    const auto shootsIt = [&](Item other) {
        return other && content.items[other.kind].weapon && content.items[other.kind].weapon->ammunition == item.kind;
    };
    return std::ranges::any_of(champion.pockets.values, shootsIt) && pack(content, champion, item);
}

bool packUnburdened(const Content& content, Champion& champion, Item item) {
    const int load = loadOf(content, champion) + item.count * content.items[item.kind].weight;
    return load <= mostLoadOf(content, champion) && pack(content, champion, item);
}

/// Gives it to the living champion whom it suits best. None if nobody has room.
std::optional<Seat> handOut(const Content& content, Party& party, Item item) {
    for (const auto give : {rejoin, rearm, refill, packUnburdened, pack}) {
        for (const Seat seat : allSeats) {
            if (party.has(seat) && party[seat].isAlive() && give(content, party[seat], item)) return seat;
        }
    }
    return std::nullopt;
}

void noteMoved(World& world, Seat seat, Id<ItemKind> kind, Events& events) {
    capPools(*world.content, world.party[seat]);
    events.push_back({.kind = Event::Kind::ItemMoved, .cell = world.party.at.cell, .seat = seat, .item = kind});
}

}  // namespace

Verdict judgeItems(const World& world, command::Take take) {
    const std::optional<int> index = itemFor(world, take);
    if (!index) return take.index ? Verdict::OutOfReach : Verdict::Pointless;
    if (!world.party.held) return Verdict::Allowed;
    Party trial = world.party;
    return handOut(*world.content, trial, world.here().items[*index].item) ? Verdict::Allowed : Verdict::NoRoom;
}

void moveItems(World& world, command::Take take, Events& events) {
    std::vector<FloorItem>& items = world.here().items;
    const auto found = items.begin() + itemFor(world, take).value();
    const FloorItem lying = *found;
    items.erase(found);
    const std::optional<Seat> seat = handOut(*world.content, world.party, lying.item);
    if (!seat) world.party.held = lying.item;
    events.push_back({.kind = Event::Kind::ItemTaken,
                      .cell = lying.cell,
                      .seat = seat,
                      .amount = lying.item.count,
                      .item = lying.item.kind,
                      .mechanism = lying.holder});
}

Verdict judgeItems(const World& world, command::Drop /*drop*/) {
    return world.party.held ? Verdict::Allowed : Verdict::Pointless;
}

void moveItems(World& world, command::Drop drop, Events& events) {
    const Id<Mechanism> holder = holderAhead(world);
    const Item item = drop.isJustOne ? takeOne(world.party.held) : std::exchange(world.party.held, {});
    const Cell cell = holder ? world.level->mechanisms[holder].cell : world.party.at.cell;
    const Side hand = thingsAt(world.here().items, cell).size() % 2 == 0 ? Side::Right : Side::Left;
    putDown(*world.content, world.here(),
            {cell, holder ? Slot::Centre : cornerSlot(world.party.at.facing, hand), item, holder});
    events.push_back(
        {.kind = Event::Kind::ItemDropped, .cell = cell, .amount = item.count, .item = item.kind, .mechanism = holder});
}

Verdict judgeItems(const World& world, command::Swap swap) {
    const Party& party = world.party;
    if (!exists(party, swap.seat, swap.pocket)) return Verdict::Pointless;
    if (!party.held) return party[swap.seat].pockets[swap.pocket] ? Verdict::Allowed : Verdict::Pointless;
    return fits(world.content->items[party.held.kind], swap.pocket) ? Verdict::Allowed : Verdict::DoesNotFit;
}

void moveItems(World& world, command::Swap swap, Events& events) {
    Item& held = world.party.held;
    Item& pocketed = world.party[swap.seat].pockets[swap.pocket];
    if (stacksOn(*world.content, held, pocketed)) {
        pocketed.count += std::exchange(held, {}).count;
    } else {
        std::swap(held, pocketed);
    }
    noteMoved(world, swap.seat, pocketed ? pocketed.kind : held.kind, events);
}

Verdict judgeItems(const World& world, command::Stow stow) {
    const Party& party = world.party;
    if (!party.has(stow.seat) || !party.held) return Verdict::Pointless;
    return hasRoomFor(*world.content, party[stow.seat], party.held) ? Verdict::Allowed : Verdict::NoRoom;
}

void moveItems(World& world, command::Stow stow, Events& events) {
    const Item item = std::exchange(world.party.held, {});
    pack(*world.content, world.party[stow.seat], item);
    noteMoved(world, stow.seat, item.kind, events);
}

Verdict judgeItems(const World& world, command::Apply apply) {
    if (!exists(world.party, apply.seat, apply.pocket)) return Verdict::Pointless;
    const Content& content = *world.content;
    const Champion& champion = world.party[apply.seat];
    const Item item = champion.pockets[apply.pocket];
    if (!item) return Verdict::Pointless;
    const ItemKind& kind = content.items[item.kind];
    if (!kind.onUse.empty()) return champion.isAlive() ? Verdict::Allowed : Verdict::Dead;
    if (apply.pocket < Pocket::FirstOfPack)
        return hasRoomFor(content, champion, item) ? Verdict::Allowed : Verdict::NoRoom;
    return pocketToWear(content, champion, item.kind) ? Verdict::Allowed : Verdict::Pointless;
}

void moveItems(World& world, command::Apply apply, Events& events) {
    const Content& content = *world.content;
    Champion& champion = world.party[apply.seat];
    Item& item = champion.pockets[apply.pocket];
    const Id<ItemKind> kind = item.kind;
    if (!content.items[kind].onUse.empty()) {
        takeOne(item);
        capPools(content, champion);
        events.push_back({.kind = Event::Kind::ItemSpent,
                          .cell = world.party.at.cell,
                          .seat = apply.seat,
                          .amount = 1,
                          .item = kind});
        return useEffects(world, content.items[kind].onUse, apply.seat, {{champion.kind}}, events);
    }
    if (apply.pocket < Pocket::FirstOfPack) {
        pack(content, champion, std::exchange(item, {}));
    } else {
        std::swap(item, champion.pockets[pocketToWear(content, champion, kind).value()]);
    }
    noteMoved(world, apply.seat, kind, events);
}

}  // namespace cresset
