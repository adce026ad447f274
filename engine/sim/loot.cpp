#include "sim/loot.hpp"

#include <algorithm>

#include "sim/inventory.hpp"
#include "sim/passage.hpp"

namespace cresset {

namespace {

const Loot::Choice& chooseLoot(const Loot& loot, Random& random) {
    int total = 0;
    for (const Loot::Choice& choice : loot.choices) total += choice.weight;
    int left = random.between(1, std::max(total, 1));
    return *std::ranges::find_if(loot.choices,
                                 [&](const Loot::Choice& choice) { return (left -= choice.weight) <= 0; });
}

Event eventOfItem(Event::Kind kind, Id<Group> id, const Group& group, Item item) {
    return {.kind = kind, .cell = group.cell, .group = id, .amount = item.count, .item = item.kind};
}

std::vector<std::pair<Seat, Pocket>> filledPackPockets(const Party& party) {
    std::vector<std::pair<Seat, Pocket>> pockets;
    for (const Seat seat : allSeats) {
        for (int index = 0; party.has(seat) && index < packSize; ++index) {
            if (party[seat].pockets[packPocket(index)]) pockets.emplace_back(seat, packPocket(index));
        }
    }
    return pockets;
}

}  // namespace

void rollLoot(World& world, Id<Group> id, Events& events) {
    Group& group = world.here().groups[id];
    if (group.generation > 0) return;  // or splitting would multiply it
    for (const Loot& loot : world.content->monsters[group.kind].loot) {
        if (world.random.between(1, 100) > loot.chance) continue;
        const Loot::Choice& choice = chooseLoot(loot, world.random);
        const Item made{choice.item, world.random.between(choice.count.least, choice.count.most)};
        if (made.count == 0) continue;
        if (world.content->items[made.kind].stacks) {
            group.stack.push_back(made);
        } else {
            group.stack.insert(group.stack.end(), made.count, {made.kind});
        }
        events.push_back(eventOfItem(Event::Kind::ItemMade, id, group, made));
    }
}

void dropStack(World& world, Id<Group> id, Slot slot, Events& events) {
    Group& group = world.here().groups[id];
    for (const Item item : std::exchange(group.stack, {})) {
        putDown(*world.content, world.here(), {group.cell, slot, item});
        events.push_back(eventOfItem(Event::Kind::ItemDropped, id, group, item));
    }
}

bool canSteal(const World& world, const Group& group) {
    const auto leadsToParty = [&](Direction side) { return reachFrom(world, group.cell, side) == world.party.at.cell; };
    return std::ranges::any_of(allDirections, leadsToParty) && !filledPackPockets(world.party).empty();
}

void steal(World& world, Id<Group> id, Events& events) {
    const auto pockets = filledPackPockets(world.party);
    const auto [seat, pocket] = pockets[world.random.between(0, static_cast<int>(pockets.size()) - 1)];
    Group& group = world.here().groups[id];
    group.stack.push_back(std::exchange(world.party[seat].pockets[pocket], {}));
    events.push_back(eventOfItem(Event::Kind::ItemStolen, id, group, group.stack.back()));
    events.back().monster = group.kind;
    events.back().seat = seat;
}

}  // namespace cresset
