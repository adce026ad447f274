// What a monster can tell about the party by looking.
#pragma once

#include "sim/light.hpp"

namespace cresset {

/// Cells. No monster sees further.
inline constexpr int longestSight = 16;

enum class Perception : std::uint8_t {
    Nothing,
    Inkling,  ///< Torchlight falls on it from a side that it isn't looking to.
    Glimpse,  ///< It sees the party, too far off to be sure at once.
    Sight,
};

Perception perceive(const World& world, const Group& group, Visibility visibility);
/// What it would make of the party at `offset` from it.
Perception wouldPerceive(const World& world, const Group& group, Cell offset, Visibility visibility);

}  // namespace cresset
