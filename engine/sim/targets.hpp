// One name for a champion or a monster, so that a rule is written once for both sides.
#pragma once

#include <variant>

#include "sim/event.hpp"

namespace cresset {

/// Names a monster for as long as none of its group moves or dies.
struct Member {
    Id<Group> group;
    Slot slot = Slot::Centre;
};

using Target = std::variant<Seat, Member>;

/// Null if it is dead.
Monster* monsterAt(World& world, Member member);
const Monster* monsterAt(const World& world, Member member);
bool isAlive(const World& world, Target target);
Slot slotOf(const World& world, Target target);

/// An event about a target, with all that says who and where it is.
Event eventAbout(const World& world, Event::Kind kind, Target target);

/// Whom a blow from that side meets in a cell, if anyone is there.
std::optional<Target> targetIn(const World& world, Cell cell, Direction from, Side lane);

/// Those alive, in order.
std::vector<Target> partyTargets(const World& world);
std::vector<Target> groupTargets(const World& world, Id<Group> id);
std::vector<Target> everyoneIn(const World& world, Cell cell);

}  // namespace cresset
