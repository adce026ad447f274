// Which sounds the simulation's events make, by the databases, and where.
#pragma once

#include <optional>
#include <vector>

#include "sim/event.hpp"
#include "sound/earshot.hpp"

namespace cresset::sound {

struct Emission {
    Id<Sound> sound;
    std::optional<Origin> origin;  ///< None if it comes from among the party.
    std::optional<Seat> seat;      ///< Of the champion that it comes from.
};

/// The event must have happened on the party's level.
std::vector<Emission> emissionsOf(const World& world, const Event& event);

}  // namespace cresset::sound
