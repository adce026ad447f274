// Keeping the party alive and lit, by its spells, its supplies and rest.
#pragma once

#include "bot/hands.hpp"

namespace cresset::bot {

/// In percent, of the living champion who has least of the most.
int leastShareOf(const World& world, Pool pool);
bool hasFallen(const Party& party);

/// Does at most one thing, and says whether it did. Supplies other than healing are kept for a fight that `isHard`.
bool giveFirstAid(const Hands& hands, bool isHard);
/// Cures, and feeds a torch that is nearly out.
void tendWounds(const Hands& hands);
/// With the torch hooded, until the party is whole or is disturbed.
void rest(const Hands& hands);

}  // namespace cresset::bot
