// The party's torch, and how well the party sees and is seen.
#pragma once

#include "sim/event.hpp"

namespace cresset {

/// Cells that the party sees with no light.
inline constexpr int darkSight = 3;

enum class Visibility : std::uint8_t { Dark, Dim, Lit };
inline constexpr std::array<std::string_view, 3> visibilityNames{"dark", "dim", "lit"};

/// Burning, and not hooded.
bool isTorchShining(const World& world);
/// In its last tenth.
bool isTorchLow(const World& world);

/// By its own torch, the level's ambient light, and the lights, lit cressets and glowing monsters near it.
Visibility visibilityOf(const World& world);

/// Whether a champion has a condition that hides the party.
bool isVeiled(const World& world);
Visibility visibilityToMonsters(const World& world);

/// Whether the party's torch, a lit cresset or a level's light is right by that cell. Ambient light doesn't count, as
/// there is no getting out of it.
bool isInLight(const World& world, Cell cell);
/// Whether any of the light of a lit cresset falls on that cell.
bool isInFirelight(const World& world, Cell cell);

/// The first cresset in that cell that burns, or that doesn't.
Id<Mechanism> cressetIn(const World& world, Cell cell, bool isLit = true);
/// Lights or douses all in that cell.
void kindleCressets(World& world, Cell cell, bool lights, Events& events);

/// Whether every living champion is.
bool isPartyBlind(const World& world);

void toggleHood(World& world, Events& events);
/// Up to a fresh torch's time.
void addFuel(World& world, Ticks time, Events& events);
void advanceTorch(World& world, Events& events);

}  // namespace cresset
