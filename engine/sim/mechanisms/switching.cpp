#include "sim/mechanisms/switching.hpp"

#include "sim/agenda.hpp"
#include "sim/mechanisms.hpp"
#include "sim/monster_attacks.hpp"
#include "sim/passage.hpp"

namespace cresset {

namespace {

/// The door's edge from each of its cells, facing the door.
std::array<Placement, 2> thresholdsOf(const Level& level, const Mechanism& door) {
    const Direction side = door.side.value_or(Direction::North);
    return {Placement{door.cell, side}, Placement{level.beside(door.cell, side).value_or(door.cell), opposite(side)}};
}

/// How long a mechanism that is on stays so, if it turns itself off.
std::optional<Ticks> holdOf(const Mechanism& mechanism) {
    if (const auto* button = mechanism.as<mechanism::Button>()) return button->hold;
    if (const auto* timer = mechanism.as<mechanism::Timer>()) return timer->length;
    return std::nullopt;
}

/// One that is turned back in mid-swing goes on from where it is.
Interval nextChange(const World& world, const Mechanism& mechanism, Interval last) {
    const Ticks length = mechanism.isAny<mechanism::Door>() ? world.content->rules.doorTime : throwTime;
    return {world.now - std::clamp(last.end() - world.now, Ticks{}, length), length};
}

/// False if it must stay open, for good or until its way is clear.
bool beginToShut(World& world, Id<Mechanism> id, Events& events) {
    const Mechanism& door = world.level->mechanisms[id];
    if (world.here()[id].isBroken) return false;
    if (const auto clear = doorClearAt(world, door)) {
        setAlarm(world.here(), id, *clear);
        return false;
    }
    const auto [near, far] = thresholdsOf(*world.level, door);
    const Cell party = world.party.at.cell;
    const bool isInAFace =
        (near.cell == party && groupAt(world, far.cell)) || (far.cell == party && groupAt(world, near.cell));
    if (isInAFace) partingBlows(world, events);
    return true;
}

}  // namespace

void report(const World& world, Event::Kind kind, Id<Mechanism> id, Events& events) {
    events.push_back({.kind = kind, .cell = world.level->mechanisms[id].cell, .mechanism = id});
}

void arm(World& world, Id<Mechanism> id) {
    using namespace mechanism;
    const Mechanism& armed = world.level->mechanisms[id];
    if (const auto hold = holdOf(armed)) return setAlarm(world.here(), id, world.now + *hold);
    if (armed.isAny<Pit, Teleporter>()) return setAlarm(world.here(), id, world.now + throwTime);
    if (armed.isAny<Launcher, Lair>()) setAlarm(world.here(), id, world.now + Ticks{1});
}

std::optional<Ticks> doorClearAt(const World& world, const Mechanism& door) {
    const Party& party = world.party;
    std::optional<Ticks> clear;
    const auto consider = [&](Interval passage) {
        if (!passage.isOverAt(world.now)) clear = std::max(clear.value_or(Ticks{}), passage.end());
    };
    // A mover is in its new cell from the first tick, so it is one that has its back to the door.
    for (const auto [cell, towardsDoor] : thresholdsOf(*world.level, door)) {
        const bool partyCame = party.move.kind == Move::Kind::Step && party.at.cell == cell &&
                               turned(party.at.facing, party.move.side) == opposite(towardsDoor);
        if (partyCame) consider(party.move.time);
        if (const Id<Group> id = groupAt(world, cell)) {
            const Stride& stride = world.here().groups[id].stride;
            if (stride.heading == opposite(towardsDoor)) consider(stride.time);
        }
    }
    return clear;
}

void switchMechanism(World& world, Id<Mechanism> id, bool isOn, Events& events) {
    const Mechanism& mechanism = world.level->mechanisms[id];
    MechanismState& state = world.here()[id];
    const bool isDoor = mechanism.isAny<mechanism::Door>();
    if (!isOn || isDoor) clearAlarm(world.here(), id);
    if (isOn && (!state.isOn || holdOf(mechanism))) arm(world, id);
    if (state.isOn == isOn || (isDoor && !isOn && !beginToShut(world, id, events))) return;

    state.isOn = isOn;
    // A lock that a wire turns back wants its key again.
    state.isLocked = !isOn && mechanism.isAny<mechanism::Lock>();
    state.change = nextChange(world, mechanism, state.change);
    if (mechanism.isAny<mechanism::Secret>()) {
        events.push_back({.kind = Event::Kind::SecretFound, .cell = world.party.at.cell});
    } else if (!mechanism.isLogic()) {
        report(world, isOn ? Event::Kind::MechanismOn : Event::Kind::MechanismOff, id, events);
    }
}

void batterDoor(World& world, Id<Mechanism> door, int damage, Events& events) {
    const int life = std::get<mechanism::Door>(world.level->mechanisms[door].type).life;
    MechanismState& state = world.here()[door];
    if (life == 0 || state.isOn) return;
    state.count += std::min(damage, life - state.count);
    report(world, Event::Kind::DoorHit, door, events);
    events.back().amount = damage;
    if (state.count < life) return;
    state = {.isOn = true, .isBroken = true, .count = life};
    report(world, Event::Kind::DoorBroke, door, events);
}

SecretCount secretsOf(const World& world) {
    SecretCount secrets;
    for (std::size_t index = 0; index < world.levels.size(); ++index) {
        const Table<Mechanism>& mechanisms = world.levels[index].mechanisms;
        for (Id<Mechanism> id{0}; id.index < mechanisms.size(); ++id.index) {
            if (!mechanisms[id].isAny<mechanism::Secret>()) continue;
            ++secrets.total;
            if (world.states[index][id].isOn) ++secrets.found;
        }
    }
    return secrets;
}

}  // namespace cresset
