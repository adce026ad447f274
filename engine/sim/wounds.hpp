// A blow arriving: the chance to hit, armour, resistance, exposure and death, by one rule for both sides.
#pragma once

#include "sim/targets.hpp"

namespace cresset {

/// How a blow is delivered.
struct Delivery {
    Culprit culprit;
    std::optional<Direction> from;  ///< The side that it comes from; none for a fall or a condition.
    int power = 100;                ///< Percent of its damage.
    std::optional<int> accuracy;    ///< None if it can't miss.
};

/// The strength, dexterity or wits that adds nothing.
inline constexpr int ordinaryAttribute = 10;

// In percent.
constexpr int powerFrom(int attribute) { return 100 + 5 * (attribute - ordinaryAttribute); }
constexpr int accuracyOf(const Traits& traits) {
    return traits[Trait::Accuracy] + 2 * (traits[Trait::Dexterity] - ordinaryAttribute);
}
constexpr int evasionOf(const Traits& traits) {
    return traits[Trait::Evasion] + traits[Trait::Dexterity] - ordinaryAttribute;
}

/// `power` percent of a roll.
int rolled(Amount amount, int power, Random& random);

/// With what conditions, and a champion's gear, add.
Boons boonsOf(const World& world, Target target);

/// Where a blow from that side would land. Flank and rear blows get past the target's guard.
Exposure exposureOf(const World& world, Target target, Direction from);

/// Rolls to hit, and then harms and applies what the blow carries. False for a miss.
bool land(World& world, const Blow& blow, Target target, const Delivery& delivery, Events& events);

/// Armour counts only against what comes from a side.
void harm(World& world, effect::Harm harm, Target target, const Delivery& delivery, Events& events);

}  // namespace cresset
