// Ways for the party to fight any monsters on an open floor.
#pragma once

#include "analysis/fighter.hpp"

namespace cresset {

/// Each walks up to the nearest foe, shoots and casts down a straight line, and heals whoever is below half.
enum class Tactic : std::uint8_t {
    Stand,  ///< Trades blows.
    Dodge,  ///< Steps aside from each wind-up, and comes back at the flank.
};
inline constexpr std::array<std::string_view, 2> tacticNames{"stand", "dodge"};

/// Until the fight is over.
void fight(Fighter& fighter, Tactic tactic);

}  // namespace cresset
