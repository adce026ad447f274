// What holds of any world, whatever the party does.
#pragma once

#include "sim/event.hpp"

namespace cresset {

/// The first way in which a level's cells, slots or items are out of order; empty if there is none.
std::string_view disorderIn(const World& world, Id<Level> id);

/// Holds the items of a world to what its events say was made and spent.
class ItemLedger {
public:
    explicit ItemLedger(const World& world);

    /// Must be given all events. Gives the name of a kind whose count they don't explain; empty if there is none.
    std::string_view unexplainedAfter(const World& world, const Events& events);

private:
    std::vector<int> expected_;  ///< By the index of the kind.
};

}  // namespace cresset
