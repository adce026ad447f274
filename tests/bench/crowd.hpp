// A big level full of monsters, with a party that walks among them and is hunted.
#pragma once

#include "sim/event.hpp"

namespace cresset {

/// Groups of the frozen game's monsters, with every kind of orders, two to a room. 2,000 fill 256x256 cells.
class Crowd {
public:
    /// Throws unless the party comes to be hunted, and keeps moving.
    explicit Crowd(int groups);
    Crowd(const Crowd&) = delete;
    Crowd& operator=(const Crowd&) = delete;

    /// One tick, and the party's next move if it is due. Every 20 seconds of play it starts again.
    void advance();

private:
    Level level_;
    World start_;
    World world_;
    Events events_;
};

}  // namespace cresset
