// What the party does to mechanisms by hand.

#include "sim/agenda.hpp"
#include "sim/champions.hpp"
#include "sim/handling.hpp"
#include "sim/inventory.hpp"
#include "sim/light.hpp"
#include "sim/mechanisms.hpp"
#include "sim/mechanisms/routes.hpp"
#include "sim/mechanisms/switching.hpp"
#include "sim/noise.hpp"
#include "sim/passage.hpp"

namespace cresset {

namespace {

/// For which the party stands blowing on a cresset's embers, when it has no other fire.
constexpr Ticks coaxingTime = std::chrono::seconds{3};
/// A torch with more than this left is as good as fresh.
constexpr int freshPercent = 90;

bool answersToHand(const World& world, Id<Mechanism> id) {
    using namespace mechanism;
    const Mechanism& found = world.level->mechanisms[id];
    if (const auto* door = found.as<Door>()) return !door->isSecret || door->worksByHand || world.isExploring;
    if (found.isAny<Alcove>()) return found.side == world.party.at.facing;
    return found.isAny<Lever, Button, Lock, Chest, Cresset, Inscription, Stairs>();
}

Id<ItemKind> keyOf(const World& world, Id<Mechanism> id) {
    const Mechanism& found = world.level->mechanisms[id];
    const bool isWaived = world.isExploring && found.isAny<mechanism::Door>();
    return world.here()[id].isLocked && !isWaived ? found.keyItem() : Id<ItemKind>{};
}

bool isFireNear(const World& world) {
    return std::ranges::any_of(cellsNear(world, {world.levelId(), world.party.at.cell}),
                               [&](Cell cell) { return static_cast<bool>(cressetIn(world, cell)); });
}

bool isTorchOut(const World& world) { return world.party.torch.fuel <= Ticks{}; }

Verdict judgeLighting(const World& world) {
    if (isTorchOut(world)) return isFireNear(world) ? Verdict::NoFlame : Verdict::Allowed;
    if (world.party.torch.isHooded) return Verdict::NoFlame;
    return isTorchShining(world) ? Verdict::Allowed : Verdict::NotYet;
}

Verdict judgeDoor(const World& world, const Mechanism& door, const MechanismState& state) {
    if (state.isBroken) return Verdict::Pointless;
    const bool yields = state.isLocked || std::get<mechanism::Door>(door.type).worksByHand || world.isExploring;
    if (!yields) return Verdict::Stuck;
    return state.isOn && doorClearAt(world, door) ? Verdict::NotYet : Verdict::Allowed;
}

/// The last thing that was put in it.
std::optional<command::Take> takeFrom(const World& world, Id<Mechanism> alcove) {
    const std::vector<FloorItem>& items = world.here().items;
    std::optional<command::Take> take;
    for (const FloorItem& lying : thingsAt(items, world.party.at.cell)) {
        if (lying.holder == alcove) take = command::Take{static_cast<int>(&lying - items.data())};
    }
    return take;
}

Verdict judgeAlcove(const World& world, Id<Mechanism> alcove) {
    if (world.party.held) return judgeItems(world, command::Drop{});
    const auto take = takeFrom(world, alcove);
    return take ? judgeItems(world, *take) : Verdict::Pointless;
}

void useAlcove(World& world, Id<Mechanism> alcove, Events& events) {
    if (world.party.held) return moveItems(world, command::Drop{}, events);
    if (const auto take = takeFrom(world, alcove)) moveItems(world, *take, events);
}

void useCresset(World& world, Id<Mechanism> id, Events& events) {
    const bool isLit = world.here()[id].isOn;
    if (isLit && needsFire(world)) {
        addFuel(world, world.content->rules.torchTime, events);
        return reviveParty(world, events);
    }
    switchMechanism(world, id, !isLit, events);
    if (isLit || !isTorchOut(world)) return;
    world.here()[id].change.length = coaxingTime;
    world.party.stillUntil = world.now + coaxingTime;
}

void unlock(World& world, Id<Mechanism> id, Id<ItemKind> key, Events& events) {
    spend(world, key, events);
    world.here()[id].isLocked = false;
    report(world, Event::Kind::Unlocked, id, events);
    events.back().item = key;
}

}  // namespace

Id<Mechanism> mechanismFor(const World& world, command::Use use) {
    const auto [cell, facing] = world.party.at;
    const auto isMeant = [&](Id<Mechanism> id, bool isAhead) {
        return id && (use.mechanism ? id == use.mechanism : isAhead) && answersToHand(world, id);
    };
    for (const Direction side : allDirections) {
        if (const Id<Mechanism> door = doorAt(*world.level, cell, side); isMeant(door, side == facing)) return door;
    }
    for (const MechanismAt& at : thingsAt(world.level->mechanismCells, cell)) {
        if (isMeant(at.id, world.level->mechanisms[at.id].side == world.party.at.facing)) return at.id;
    }
    return {};
}

bool needsFire(const World& world) {
    const Torch& torch = world.party.torch;
    if (isTorchOut(world)) return true;
    const bool isFresh = torch.fuel * 100 > world.content->rules.torchTime * freshPercent;
    return !torch.isHooded && !(isFresh && std::ranges::all_of(world.party.champions, &Champion::isAlive));
}

Verdict judgeUse(const World& world, command::Use use) {
    using namespace mechanism;
    const Id<Mechanism> id = mechanismFor(world, use);
    if (!id) return use.mechanism ? Verdict::OutOfReach : Verdict::Pointless;
    const Mechanism& used = world.level->mechanisms[id];
    const MechanismState& state = world.here()[id];
    if (used.isAny<Inscription>()) return Verdict::Allowed;
    if (used.isAny<Alcove>()) return judgeAlcove(world, id);
    if (used.isAny<Lock>() && state.isOn) return Verdict::Pointless;
    if (!state.change.isOverAt(world.now)) return Verdict::NotYet;
    if (const Id<ItemKind> key = keyOf(world, id); key && !isCarried(world.party, key)) return Verdict::Locked;
    if (used.isAny<Door>()) return judgeDoor(world, used, state);
    return used.isAny<Cresset>() && !state.isOn ? judgeLighting(world) : Verdict::Allowed;
}

void useMechanism(World& world, command::Use use, Events& events) {
    using namespace mechanism;
    const Id<Mechanism> id = mechanismFor(world, use);
    const Mechanism& used = world.level->mechanisms[id];
    if (used.isAny<Alcove>()) return useAlcove(world, id, events);
    if (used.isAny<Cresset>()) return useCresset(world, id, events);
    if (used.isAny<Stairs>()) {
        world.here()[id].change = {world.now, Ticks{1}};
        return setAlarm(world.here(), id, world.here()[id].change.end());
    }
    if (used.isAny<Inscription>()) {
        world.here()[id].isOn = true;
        return report(world, Event::Kind::Read, id, events);
    }
    if (const Id<ItemKind> key = keyOf(world, id)) unlock(world, id, key, events);
    switchMechanism(world, id, used.isAny<Button>() || !world.here()[id].isOn, events);
    if (used.isAny<Door>()) makeNoise(world, world.party.at.cell, world.content->rules.noises.door, events);
}

}  // namespace cresset
