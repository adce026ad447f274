// A level's wires as the overlay shows them: in words, and as lines between the things that have a place.
#pragma once

#include "sim/world.hpp"

namespace cresset::ui {

struct Wiring {
    std::string words;  ///< Like "lever and not plate: gate on".
    bool isLive = false;
    /// In place of a timer or a counter, which are nowhere, these hold what sets it off.
    std::vector<Id<Mechanism>> sources;
    std::vector<Id<Mechanism>> targets;
};

/// The cell of one that has a place: the middle, for a region.
std::optional<Cell> cellOf(const Level& level, Id<Mechanism> id);

/// Those with an end within `reach` of the party each way, nearest first.
std::vector<Wiring> wiringNear(const World& world, Cell reach);

}  // namespace cresset::ui
