#include "sim/mechanisms/switching.hpp"

#include "sim/agenda.hpp"
#include "sim/champions.hpp"
#include "sim/mechanisms.hpp"
#include "sim/monster_attacks.hpp"
#include "sim/passage.hpp"

namespace cresset {

namespace {

/// Each edge of the door from both of its cells, facing the door.
std::vector<Placement> thresholdsOf(const Level& level, const Mechanism& door) {
    std::vector<Placement> thresholds = std::get<mechanism::Door>(door.type).leaves;
    thresholds.push_back({door.cell, door.side.value_or(Direction::North)});
    for (std::size_t index = thresholds.size(); index-- > 0;) {
        const auto [cell, side] = thresholds[index];
        thresholds.push_back({level.beside(cell, side).value_or(cell), opposite(side)});
    }
    return thresholds;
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
    const bool isInAFace = std::ranges::any_of(thresholdsOf(*world.level, door), [&](Placement at) {
        return at.cell == world.party.at.cell &&
               groupAt(world, world.level->beside(at.cell, at.facing).value_or(at.cell));
    });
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
    if (armed.isAny<Launcher, Lair, Mover>()) setAlarm(world.here(), id, world.now + Ticks{1});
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
    // What is broken stays so, as somebody may be standing in its place.
    if (!isOn && mechanism.isAny<mechanism::Obstacle>()) return;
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

void batter(World& world, Id<Mechanism> barrier, int damage, Events& events) {
    const Mechanism& struck = world.level->mechanisms[barrier];
    const auto* door = struck.as<mechanism::Door>();
    const int life = door != nullptr ? door->life : std::get<mechanism::Obstacle>(struck.type).life;
    MechanismState& state = world.here()[barrier];
    if (life == 0 || state.isOn) return;
    state.count += std::min(damage, life - state.count);
    report(world, Event::Kind::DoorHit, barrier, events);
    events.back().amount = damage;
    if (state.count < life) return;
    state = {.isOn = true, .isBroken = true, .count = life};
    report(world, Event::Kind::DoorBroke, barrier, events);
}

bool spendLife(World& world, Events& events) {
    for (Id<Mechanism> id{0}; id.index < world.level->mechanisms.size(); ++id.index) {
        const auto* lives = world.level->mechanisms[id].as<mechanism::Lives>();
        if (lives == nullptr) continue;
        MechanismState& state = world.here()[id];
        // Until it is back at the start, whatever else hits the party is part of the same fall.
        if (!state.alarm && ++state.count >= lives->count) return false;
        setAlarm(world.here(), id, world.now + Ticks{1});
        reviveParty(world, events);
        return true;
    }
    return false;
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
