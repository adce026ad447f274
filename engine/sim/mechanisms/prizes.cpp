#include "sim/mechanisms/prizes.hpp"

#include "sim/inventory.hpp"

namespace cresset {

namespace {

// A prize's count, which is 0 until a wire has worked it.
constexpr int laidOut = 1;
constexpr int withdrawn = 2;

Item itemOfPrize(const World& world, Id<Mechanism> prize) {
    return std::get<mechanism::Prize>(world.level->mechanisms[prize].type).item;
}

bool isOnOffer(const World& world, Id<Mechanism> prize) {
    const MechanismState& state = world.here()[prize];
    if (state.isOn) return false;
    return state.count == 0 ? !std::get<mechanism::Prize>(world.level->mechanisms[prize].type).startsHidden
                            : state.count == laidOut;
}

/// Null if there is none of its kind on the floor of its cell.
const FloorItem* lyingPrize(const World& world, Id<Mechanism> prize) {
    for (const FloorItem& lying : thingsAt(world.here().items, world.level->mechanisms[prize].cell)) {
        if (!lying.holder && lying.item.kind == itemOfPrize(world, prize).kind) return &lying;
    }
    return nullptr;
}

}  // namespace

bool isPrizeTaken(const World& world, Id<Mechanism> prize) {
    return world.here()[prize].isOn || (isOnOffer(world, prize) && lyingPrize(world, prize) == nullptr);
}

bool layPrizeOut(World& world, Id<Mechanism> prize, Events& events) {
    if (isOnOffer(world, prize)) return false;
    const Cell cell = world.level->mechanisms[prize].cell;
    const Item item = itemOfPrize(world, prize);
    world.here()[prize].count = laidOut;
    putDown(*world.content, world.here(), {cell, Slot::Centre, item});
    events.push_back(
        {.kind = Event::Kind::ItemMade, .cell = cell, .amount = item.count, .item = item.kind, .mechanism = prize});
    return true;
}

void withdrawPrize(World& world, Id<Mechanism> prize, Events& events) {
    const FloorItem* lying = isOnOffer(world, prize) ? lyingPrize(world, prize) : nullptr;
    if (lying == nullptr) return;
    world.here()[prize].count = withdrawn;
    events.push_back({.kind = Event::Kind::ItemSpent,
                      .cell = lying->cell,
                      .amount = lying->item.count,
                      .item = lying->item.kind,
                      .mechanism = prize});
    std::vector<FloorItem>& items = world.here().items;
    items.erase(items.begin() + (lying - items.data()));
}

}  // namespace cresset
