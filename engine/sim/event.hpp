// What the rules tell the outside about what happened.
#pragma once

#include <vector>

#include "sim/world.hpp"

namespace cresset {

struct Event {
    enum class Kind : std::uint8_t {
        PartyStepped,
        PartyTurned,
        PartyBumped,
        DoorMoved,
        GroupNoticedParty,
        GroupStepped,
        MonsterStruck,
    };

    Kind kind = Kind::PartyStepped;
    Cell cell;
    Id<Group> group;  ///< Who did it, or who was bumped into.

    friend bool operator==(const Event&, const Event&) = default;
};

using Events = std::vector<Event>;

}  // namespace cresset
