// Plays a level's solution.
#pragma once

#include "bot/combatant.hpp"
#include "bot/wishes.hpp"

namespace cresset::bot {

/// The party is at its start. If the puzzle is not solved by the end, the error says what went wrong.
Result<void> playSolution(const Hands& hands, Combatant& fighter, const Kit& kit, const Briefing& briefing, int index);

}  // namespace cresset::bot
