// Casting, and learning by trying.
#pragma once

#include "sim/command.hpp"

namespace cresset {

/// None if the runes make no spell.
Id<Spell> spellOf(const Content& content, const Runes& runes);
bool knows(const Party& party, Id<Spell> spell);
void learn(World& world, Id<Spell> spell, Events& events);

/// Percent of a spell's harm and healing.
int spellPower(const Content& content, const Champion& champion, const Spell& spell);

Verdict judgeCast(const World& world, const command::Cast& cast);
void castSpell(World& world, const command::Cast& cast, Events& events);

}  // namespace cresset
