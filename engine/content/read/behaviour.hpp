// Reads a monster's <when> rules.
#pragma once

#include "content/content.hpp"
#include "content/read/behaviour_checks.hpp"

namespace cresset {

/// Takes in the <when> children of `definition`, ahead of the rules that the monster has. Its params are already
/// declared.
void updateRules(MonsterKind& monster, const xml::Element& definition, const Content& content, RuleOrigins& origins);

}  // namespace cresset
