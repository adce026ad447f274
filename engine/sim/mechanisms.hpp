// What the other rules ask of mechanisms. They answer events and alarms, so that an idle one costs nothing.
#pragma once

#include "sim/command.hpp"

namespace cresset {

/// What `command::Use` would work: none if there is nothing, or if the one that it names is out of reach.
Id<Mechanism> mechanismFor(const World& world, command::Use use);

Verdict judgeUse(const World& world, command::Use use);
void useMechanism(World& world, command::Use use, Events& events);

/// Whether using a lit cresset would renew the torch and revive the fallen. If not, it would douse it.
bool needsFire(const World& world);

/// As a wire, a monster or a spell does it. Nothing else changes until the events are answered.
void switchMechanism(World& world, Id<Mechanism> id, bool isOn, Events& events);

/// Harms an obstacle, or a door that can be broken.
void batter(World& world, Id<Mechanism> barrier, int damage, Events& events);

/// Raises a party that has fallen, if its level gives it another life.
bool spendLife(World& world, Events& events);

/// Whether a group would refuse to step there: an open pit, unless it flies, stairs or a working teleporter.
bool isHazard(const World& world, Cell cell, const Stats& stats);

/// Makes the mechanisms of the party's level agree with what is on them and with their signals: on each entry, and
/// after a load into a level whose file has changed.
void wakeMechanisms(World& world, Events& events);

/// Ends a command: plates, regions and wires take in the events from `first` on, and all that those lead to.
void answerEvents(World& world, Events& events, std::size_t first);

/// Ends a tick whose events start at `first`: answers them, and then rings the alarms that are due.
void advanceMechanisms(World& world, Events& events, std::size_t first);

struct SecretCount {
    int found = 0;
    int total = 0;
};

/// On all levels.
SecretCount secretsOf(const World& world);

}  // namespace cresset
