#include "sim/mechanisms.hpp"

#include <algorithm>

#include "sim/monster_attacks.hpp"
#include "sim/noise.hpp"
#include "sim/passage.hpp"

namespace cresset {

Id<Mechanism> mechanismFor(const World& world, command::Use use) {
    const Id<Mechanism> door = doorAt(*world.level, world.party.at.cell, world.party.at.facing);
    return !use.mechanism || use.mechanism == door ? door : Id<Mechanism>{};
}

Verdict judgeUse(const World& world, command::Use use) {
    const Id<Mechanism> door = mechanismFor(world, use);
    if (!door) return Verdict::Pointless;
    return world.here()[door].change.isOverAt(world.now) ? Verdict::Allowed : Verdict::NotYet;
}

void useMechanism(World& world, command::Use use, Events& events) {
    const Id<Mechanism> door = mechanismFor(world, use);
    if (world.here()[door].isOn) partingBlows(world, events);
    switchMechanism(world, door, !world.here()[door].isOn, events);
    makeNoise(world, world.party.at.cell, world.content->rules.noises.door, events);
}

void switchMechanism(World& world, Id<Mechanism> id, bool isOn, Events& events) {
    world.here()[id] = {isOn, {world.now, world.content->rules.doorTime}};
    events.push_back({.kind = isOn ? Event::Kind::MechanismOn : Event::Kind::MechanismOff,
                      .cell = world.level->mechanisms[id].cell,
                      .mechanism = id});
}

void batterDoor(World& /*world*/, Id<Mechanism> /*door*/, int /*damage*/, Events& /*events*/) {}
bool isHazard(const World& /*world*/, Cell /*cell*/, const Stats& /*stats*/) { return false; }
void advanceMechanisms(World& /*world*/, Events& /*events*/) {}

}  // namespace cresset
