// What the other rules ask of mechanisms.
#pragma once

#include "sim/command.hpp"

namespace cresset {

/// What `command::Use` would work: none if there is nothing, or if the one that it names is out of reach.
Id<Mechanism> mechanismFor(const World& world, command::Use use);

Verdict judgeUse(const World& world, command::Use use);
void useMechanism(World& world, command::Use use, Events& events);

/// As a wire, a monster or a spell does it.
void switchMechanism(World& world, Id<Mechanism> id, bool isOn, Events& events);

/// Harms a door that can be broken.
void batterDoor(World& world, Id<Mechanism> door, int damage, Events& events);

/// Whether a group would refuse to step there: an open pit, unless it flies, stairs or a working teleporter.
bool isHazard(const World& world, Cell cell, const Stats& stats);

/// One tick of the party's level, after all that moves has moved: what stands or lies on plates, pits, stairs,
/// teleporters and spinners, and then the wires.
void advanceMechanisms(World& world, Events& events);

}  // namespace cresset
