#include "sim/tick.hpp"

#include <algorithm>

#include "sim/alertness.hpp"
#include "sim/champions.hpp"
#include "sim/effects.hpp"
#include "sim/exploration.hpp"
#include "sim/groups.hpp"
#include "sim/mechanisms.hpp"
#include "sim/missiles.hpp"
#include "sim/naps.hpp"

namespace cresset {

namespace {

/// Shorter than any move, so that the map misses nothing.
constexpr Ticks glanceTime{6};

void advanceMonsters(World& world, Events& events) {
    LevelState& here = world.here();
    const Visibility visibility = visibilityToMonsters(world);
    endNapsNearParty(world);
    for (Id<Group> id{0}; id.index < here.groups.size(); ++id.index) {
        if (isNapping(here, id, world.now) || !here.groups[id].isAlive() || isDormant(world, id)) continue;
        advanceGroup(world, id, visibility, events);
        if (mayNap(world, here.groups[id])) nap(here, id, idleUntil(world, id));
    }
}

}  // namespace

void tick(World& world, Events& events) {
    ++world.now;
    std::erase_if(world.here().remains, [&](const Remains& remains) { return remains.time.isOverAt(world.now); });
    if (world.outcome != Outcome::Playing) return;
    const std::size_t firstEvent = events.size();
    if (!world.isExploring) advanceTorch(world, events);
    for (const Seat seat : allSeats) {
        if (world.party.has(seat)) advanceConditions(world, seat, events);
    }
    if (!world.isExploring) advanceMonsters(world, events);
    advanceMissiles(world, events);
    advanceMechanisms(world, events, firstEvent);
    advanceChampions(world, events);
    if (world.now % glanceTime == Ticks{}) lookAround(world, events);
}

}  // namespace cresset
