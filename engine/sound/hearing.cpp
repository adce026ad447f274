#include "sound/hearing.hpp"

#include <algorithm>

#include "sim/passage.hpp"
#include "sound/cues.hpp"

namespace cresset::sound {
namespace {

/// Of a sound that varies, so that no two steps need be alike.
constexpr int takeCount = 3;
/// Between the middle and a champion.
constexpr double seatPan = 0.2;

/// Leaves out what was placed on a level that the party has since left.
std::vector<Emission> emissionsHere(const World& world, std::span<const Event> events) {
    const auto entered = std::find_if(events.rbegin(), events.rend(),
                                      [](const Event& event) { return event.kind == Event::Kind::LevelEntered; });
    const auto onThisLevelFrom = static_cast<std::size_t>(events.rend() - entered);
    std::vector<Emission> all;
    for (std::size_t index = 0; index < events.size(); ++index) {
        const bool isHere = index >= onThisLevelFrom;
        if (!isHere && events[index].mechanism) continue;
        for (const Emission& emission : emissionsOf(world, events[index])) {
            if (isHere || !emission.origin) all.push_back(emission);
        }
    }
    return all;
}

/// How far it is worth looking for ways. Mostly it is not at all, as a big level is full of steps out of earshot.
int rangeToSearch(const World& world, const std::vector<Emission>& emissions) {
    int furthest = 0;
    for (const Emission& emission : emissions) {
        if (!emission.origin) continue;
        const int range = world.content->sounds[emission.sound].range;
        const Cell offset = world.level->offsetBetween(world.party.at.cell, emission.origin->cell);
        // One more, for the far side of a door.
        if (stepsIn(offset) <= range + 1) furthest = std::max(furthest, range);
    }
    return furthest;
}

Arrival amongTheParty(std::optional<Seat> seat) {
    if (!seat) return {};
    return {.pan = indexOf(*seat) % 2 == 0 ? -seatPan : seatPan};
}

/// Its luck comes from the time, as the world's generator is for the rules alone.
Heard performed(const World& world, Id<Sound> id, Arrival arrival) {
    const Sound& sound = world.content->sounds[id];
    Random luck{hashOf(world.now.count(), id.index)};
    arrival.gain *= sound.volume;
    return {id, arrival, sound.speed * (1 + sound.vary * swing(luck)),
            sound.vary > 0 ? luck.between(0, takeCount - 1) : 0};
}

/// The same sound twice from one place is only louder, and may clip.
bool isDoubleOf(const Heard& a, const Heard& b) {
    constexpr double leastPanApart = 0.7;
    return a.sound == b.sound && std::abs(a.arrival.pan - b.arrival.pan) < leastPanApart;
}

}  // namespace

std::vector<Heard> hear(const World& world, std::span<const Event> events) {
    const std::vector<Emission> emissions = emissionsHere(world, events);
    if (emissions.empty()) return {};
    const Earshot earshot(world, rangeToSearch(world, emissions));
    std::vector<Heard> arrived;
    for (const auto& [sound, origin, seat] : emissions) {
        const std::optional<Arrival> arrival =
            origin ? earshot.arrivalFrom(*origin, world.content->sounds[sound].range) : amongTheParty(seat);
        if (arrival) arrived.push_back(performed(world, sound, *arrival));
    }
    std::ranges::stable_sort(arrived, std::greater{}, [](const Heard& heard) { return heard.arrival.gain; });

    std::vector<Heard> kept;
    for (const Heard& heard : arrived) {
        const bool isNew = std::ranges::none_of(kept, [&](const Heard& louder) { return isDoubleOf(heard, louder); });
        if (isNew && kept.size() < heardAtOnceLimit) kept.push_back(heard);
    }
    return kept;
}

std::optional<Heard> hear(const Content& content, Cue cue) {
    const auto found = content.rules.sounds.find(cue);
    if (found == content.rules.sounds.end() || !found->second) return std::nullopt;
    const Sound& sound = content.sounds[found->second];
    return Heard{found->second, {.gain = sound.volume}, sound.speed};
}

Id<Sound> ambienceOf(const World& world) { return world.content->themes[world.level->theme].ambience; }

}  // namespace cresset::sound
