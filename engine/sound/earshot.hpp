// How sound gets to the party: along passages, round corners and through doors, but never through rock.
#pragma once

#include <map>
#include <optional>

#include "sim/world.hpp"
#include "sound/clip.hpp"

namespace cresset::sound {

/// Where a sound is made.
struct Origin {
    Cell cell;
    Slot slot = Slot::Centre;
    std::optional<Direction> side;  ///< The wall or the edge that it is on. An edge is heard from both its cells.
};

class Earshot {
public:
    /// Finds the ways to the party from as far as `range` cells, with the doors as they are now.
    Earshot(const World& world, int range);

    /// Of a sound that has died away past `range` cells. None if it doesn't get there.
    std::optional<Arrival> arrivalFrom(const Origin& origin, int range) const;

private:
    /// The easiest way from one cell.
    struct Way {
        int length = 0;  ///< In cells, with more for whatever it passes through.
        Cell offset;     ///< From the party, with any wrapping laid flat.
        /// The offset of its furthest cell that lies straight from the party: where the sound seems to come from.
        Cell opening;
        double clarity = 1;  ///< What doors and walls leave of it.
    };

    std::optional<Way> continued(const Way& way, Cell cell, Direction side, int range) const;
    std::optional<Arrival> arrivalFromOwnCell(const Origin& origin, int range) const;

    const World& world_;
    std::map<Cell, Way> ways_;
};

}  // namespace cresset::sound
