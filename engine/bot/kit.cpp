#include "bot/kit.hpp"

#include <algorithm>

#include "bot/worth.hpp"
#include "sim/champions.hpp"
#include "sim/combat.hpp"
#include "sim/inventory.hpp"
#include "sim/magic.hpp"

namespace cresset::bot {

namespace {

constexpr int mostSupplies = 8;
constexpr int mostAmmunition = 40;
/// For plates: how many things that are good for nothing else, and how many grams each at most.
constexpr int mostWeights = 4;
constexpr int heaviestWeight = 2000;
constexpr int fewestFreePockets = 3;

// How much a pocket's load would be missed.
constexpr int supplyValue = 100;
constexpr int gearValue = 10'000;
constexpr int keyValue = 100'000;

bool isInPack(Stowage at) { return at.pocket >= Pocket::FirstOfPack; }

int countOf(const Party& party, Id<ItemKind> kind) {
    int count = 0;
    for (const Champion& champion : party.champions) {
        for (const Item item : champion.pockets.values) count += item.kind == kind ? item.count : 0;
    }
    return count;
}

bool isAmmunition(const Content& content, Id<ItemKind> kind) {
    return std::ranges::any_of(content.items,
                               [&](const ItemKind& each) { return each.weapon && each.weapon->ammunition == kind; });
}

Id<Spell> spellIn(const ItemKind& item) {
    for (const Effect& effect : item.onUse) {
        if (const auto* teach = std::get_if<effect::Teach>(&effect.does)) return teach->spell;
    }
    return {};
}

int spareLoadOf(const World& world, Seat seat) {
    return mostLoadOf(*world.content, world.party[seat]) - loadOf(*world.content, world.party[seat]);
}

/// Whether the champion could walk freely with it on, given an empty pack.
bool canBear(const World& world, Stowage at, Id<ItemKind> kind) {
    const Champion& champion = world.party[at.seat];
    int grams = world.content->items[kind].weight;
    for (const Pocket pocket : wornPockets) {
        const Item item = champion.pockets[pocket];
        if (item && pocket != at.pocket) grams += item.count * world.content->items[item.kind].weight;
    }
    constexpr int essentials = 1500;  // grams
    return grams + essentials <= mostLoadOf(*world.content, champion);
}

struct Upgrade {
    Stowage to;
    int gain = 0;
};

Upgrade bestUseOf(const World& world, Id<ItemKind> kind) {
    const ItemKind& item = world.content->items[kind];
    Upgrade best;
    if (item.worn == Worn::Nowhere && !item.weapon) return best;
    for (const Seat seat : livingOf(world.party)) {
        for (const Pocket pocket : wornPockets) {
            if (!fits(item, pocket)) continue;
            const int gain = worthAsGear(world, seat, pocket, kind) -
                             worthAsGear(world, seat, pocket, world.party[seat].pockets[pocket].kind);
            if (gain > best.gain && canBear(world, {seat, pocket}, kind)) best = {{seat, pocket}, gain};
        }
    }
    return best;
}

void exchange(const Hands& hands, Stowage one, Stowage other) {
    hands.order(command::Swap{one.seat, one.pocket});
    hands.order(command::Swap{other.seat, other.pocket});
    if (hands.world().party.held) hands.order(command::Swap{one.seat, one.pocket});
    hands.putAway();
}

bool putOnSomethingBetter(const Hands& hands) {
    const World& world = hands.world();
    Stowage from;
    Upgrade best;
    for (const Stowage at : stowagesOf(world.party)) {
        const Item item = itemIn(world.party, at);
        const Upgrade upgrade = item && isInPack(at) ? bestUseOf(world, item.kind) : Upgrade{};
        if (upgrade.gain <= best.gain) continue;
        best = upgrade;
        from = at;
    }
    if (best.gain > 0) exchange(hands, from, best.to);
    return best.gain > 0;
}

void readScrolls(const Hands& hands) {
    const World& world = hands.world();
    for (const Stowage at : stowagesOf(world.party)) {
        const Item item = itemIn(world.party, at);
        const Id<Spell> spell = item ? spellIn(world.content->items[item.kind]) : Id<Spell>{};
        if (spell && !knows(world.party, spell)) hands.order(command::Apply{at.seat, at.pocket});
    }
}

bool shoots(const World& world, Seat seat, Id<ItemKind> kind) {
    return weaponIn(*world.content, world.party[seat], Pocket::MainHand).ammunition == kind;
}

void armArchers(const Hands& hands) {
    const World& world = hands.world();
    for (const Stowage at : stowagesOf(world.party)) {
        const Id<ItemKind> kind = itemIn(world.party, at).kind;
        if (!kind || shoots(world, at.seat, kind)) continue;
        for (const Seat seat : livingOf(world.party)) {
            if (shoots(world, seat, kind) && handOver(hands, at, seat)) break;
        }
    }
}

void shareLoad(const Hands& hands) {
    const World& world = hands.world();
    for (const Stowage at : stowagesOf(world.party)) {
        const Item item = itemIn(world.party, at);
        if (!item || !isInPack(at) || spareLoadOf(world, at.seat) >= 0 || shoots(world, at.seat, item.kind)) continue;
        for (const Seat seat : livingOf(world.party)) {
            const bool isLight = spareLoadOf(world, seat) >= item.count * world.content->items[item.kind].weight;
            if (Champion trial = world.party[seat];
                isLight && pack(*world.content, trial, item) && handOver(hands, at, seat))
                break;
        }
    }
}

}  // namespace

std::optional<Stowage> handOver(const Hands& hands, Stowage from, Seat to) {
    const Party& party = hands.world().party;
    const Id<ItemKind> kind = itemIn(party, from).kind;
    if (from.seat == to) return from;
    if (party.held || !hands.order(command::Swap{from.seat, from.pocket})) return std::nullopt;
    if (!hands.order(command::Stow{to})) {
        hands.order(command::Swap{to, packPocket(packSize - 1)});
        hands.putAway();
    }
    const std::optional<Pocket> pocket = findItem(party[to], kind);
    return pocket ? std::optional(Stowage{to, *pocket}) : std::nullopt;
}

Kit::Kit(const World& world) {
    for (const Level& level : world.levels) {
        for (const Mechanism& each : level.mechanisms) {
            keep(each.keyItem());
            if (const auto* alcove = each.as<mechanism::Alcove>()) keep(alcove->wants);
            if (const auto* prize = each.as<mechanism::Prize>()) keep(prize->item.kind);
        }
    }
}

int Kit::valueOf(const World& world, Stowage at) const {
    const Item item = itemIn(world.party, at);
    const ItemKind& kind = world.content->items[item.kind];
    if (isKey(item.kind)) return keyValue;
    if (!isInPack(at)) return gearValue + worthAsGear(world, at.seat, at.pocket, item.kind);
    if (!kind.onUse.empty() && !spellIn(kind))
        return (supplyValue + 4 * restoredBy(kind.onUse, Pool::Health)) * item.count;
    if (isAmmunition(*world.content, item.kind)) return supplyValue * (2 + item.count);
    return -kind.weight / item.count;
}

bool Kit::wants(const World& world, Id<ItemKind> kind) const {
    const ItemKind& item = world.content->items[kind];
    if (isKey(kind)) return true;
    if (const Id<Spell> spell = spellIn(item)) return !knows(world.party, spell);
    if (!item.onUse.empty()) return countOf(world.party, kind) < mostSupplies;
    if (isAmmunition(*world.content, kind)) return countOf(world.party, kind) < mostAmmunition;
    if (bestUseOf(world, kind).gain > 0) return true;
    const auto isWeight = [&](Stowage at) { return itemIn(world.party, at) && valueOf(world, at) <= 0; };
    return item.weight <= heaviestWeight && std::ranges::count_if(stowagesOf(world.party), isWeight) < mostWeights;
}

std::vector<Id<ItemKind>> Kit::bySpareness(const World& world) const {
    std::vector<std::pair<int, Id<ItemKind>>> valued;
    for (const Stowage at : stowagesOf(world.party)) {
        if (const Item item = itemIn(world.party, at)) valued.emplace_back(valueOf(world, at), item.kind);
    }
    std::ranges::sort(valued);
    std::vector<Id<ItemKind>> kinds;
    kinds.reserve(valued.size());
    for (const auto& [value, kind] : valued) kinds.push_back(kind);
    return kinds;
}

void Kit::arrange(const Hands& hands) const {
    hands.putAway();
    readScrolls(hands);
    constexpr Ticks dressingTime = std::chrono::seconds(2);
    for (int changes = 0; changes < pocketCount && putOnSomethingBetter(hands); ++changes) hands.wait(dressingTime);
    armArchers(hands);
    shareLoad(hands);
}

Id<ItemKind> Kit::shed(const Hands& hands) const {
    const World& world = hands.world();
    const std::vector<Stowage> stowages = stowagesOf(world.party);
    const auto isFree = [&](Stowage at) { return isInPack(at) && !itemIn(world.party, at); };
    const bool isFull = std::ranges::count_if(stowages, isFree) < fewestFreePockets;
    std::optional<Stowage> least;
    for (const Stowage at : stowages) {
        const Item item = itemIn(world.party, at);
        if (!item || !isInPack(at) || isKey(item.kind) || (!isFull && spareLoadOf(world, at.seat) >= 0)) continue;
        if (!least || valueOf(world, at) < valueOf(world, *least)) least = at;
    }
    if (!least) return {};
    const Id<ItemKind> kind = itemIn(world.party, *least).kind;
    return hands.order(command::Swap{least->seat, least->pocket}) && hands.order(command::Drop{}) ? kind
                                                                                                  : Id<ItemKind>{};
}

}  // namespace cresset::bot
