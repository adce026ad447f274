#include "sim/settling.hpp"

#include <algorithm>

#include "sim/missiles.hpp"
#include "sim/passage.hpp"

namespace cresset {
namespace {

bool isUponTheParty(const World& world, const Missile& missile) {
    const Cell party = world.party.at.cell;
    if (missile.cell == party) return missile.hasLeftHome;
    return isOnSide(missile.slot, missile.heading) && reachFrom(world, missile.cell, missile.heading) == party;
}

/// As if it had begun a tick sooner. Nothing begins before the game does.
void moveOn(Interval& time, Ticks now) {
    if (time.isOverAt(now)) return;
    --(time.start > Ticks{} ? time.start : time.length);
}

}  // namespace

bool isSettled(const World& world) {
    const LevelState& here = world.here();
    const auto waits = [&](const Missile& missile) { return isUponTheParty(world, missile); };
    const auto flinches = [&](const Monster& monster) { return !monster.flinch.isOverAt(world.now); };
    const auto hasFlinching = [&](const Group& group) { return std::ranges::any_of(group.members, flinches); };
    return here.remains.empty() && world.party.jolt.time.isOverAt(world.now) &&
           std::ranges::all_of(here.missiles, waits) && std::ranges::none_of(here.groups, hasFlinching);
}

void settle(World& world, Events& events) {
    LevelState& here = world.here();
    moveOn(world.party.jolt.time, world.now);
    for (Group& group : here.groups) {
        for (Monster& monster : group.members) moveOn(monster.flinch, world.now);
    }
    for (Remains& remains : here.remains) moveOn(remains.time, world.now);
    std::erase_if(here.remains, [&](const Remains& remains) { return remains.time.isOverAt(world.now); });
    for (Missile& missile : here.missiles) {
        if (!isUponTheParty(world, missile)) moveOn(missile.hop, world.now);
    }
    advanceMissiles(world, events);
}

}  // namespace cresset
