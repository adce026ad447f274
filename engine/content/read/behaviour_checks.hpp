// Finds the rules that can't do what their author meant.
#pragma once

#include "content/monster_kind.hpp"
#include "xml/element.hpp"

namespace cresset {

/// Reports what the rule's conduct lacks or has no use for, and an occasion on which it can't be done. `element` has
/// just been taken in, and `isWhole` if it is all that there is of the rule.
void checkDetails(const BehaviourRule& rule, const xml::Element& element, bool isWhole);

/// Warns of a rule that an earlier one hides, or that waits for what never comes. `elements` has one for each rule,
/// which is null for those that the part being read leaves alone.
void warnOfIdleRules(std::span<const BehaviourRule> rules, std::span<const xml::Element* const> elements);

/// Where a rule that names a monster was written.
struct RuleOrigin {
    std::string owner;
    BehaviourRule rule;
    const xml::Element* element = nullptr;
};
using RuleOrigins = std::vector<RuleOrigin>;

/// Reports each circle of monsters that bring each other without end.
void requireBreedingToEnd(const Catalogue<MonsterKind>& monsters, const RuleOrigins& origins);

}  // namespace cresset
