// What a key comes to in the world, and who does it when the key names no champion.
#pragma once

#include "sim/command.hpp"
#include "sim/world.hpp"
#include "ui/input/action.hpp"

namespace cresset::ui {

/// For an action that `isMove`.
Command commandForMove(Action move);
/// None for a move, for what is not done in the world, and for a recast when nobody has cast.
std::optional<Command> commandFor(const World& world, Action action, Id<ChampionKind> lastCaster);
/// What the party picks up unasked as it steps on it: arrows for a bow in hand, and knives like those in hand.
/// Never from a plate, which they may be holding down.
std::optional<command::Take> missileUnderfoot(const World& world);

/// The last caster while alive, or else whoever has the most mana.
Seat casterIn(const World& world, Id<ChampionKind> lastCaster);
/// The same, if that champion has a spell to repeat.
std::optional<Seat> recasterIn(const World& world, Id<ChampionKind> lastCaster);

}  // namespace cresset::ui
