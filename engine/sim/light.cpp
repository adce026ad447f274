#include "sim/light.hpp"

#include <algorithm>

#include "sim/passage.hpp"

namespace cresset {

namespace {

/// Cells. A light that is further off never gives the party away.
constexpr int glareReach = 4;
constexpr Fixed cressetRadius = 4_fx;

/// Lit within the nearer half of a light's radius, and dim in the rest.
Visibility visibilityBy(Fixed radius, Cell offset) {
    const Fixed steps = Fixed::whole(stepsIn(offset));
    if (steps * 2 < radius) return Visibility::Lit;
    return steps < radius ? Visibility::Dim : Visibility::Dark;
}

Fixed widestLightIn(const World& world, Cell cell) {
    Fixed radius;
    for (const Light& light : thingsAt(world.level->lights, cell)) radius = std::max(radius, light.lamp.radius);
    for (const MechanismAt& at : thingsAt(world.level->mechanismCells, cell)) {
        const bool isCresset = world.level->mechanisms[at.id].as<mechanism::Cresset>() != nullptr;
        if (isCresset && world.here()[at.id].isOn) radius = std::max(radius, cressetRadius);
    }
    return radius;
}

Visibility visibilityIn(Rgba ambient) {
    const int brightness = (ambient.r + ambient.g + ambient.b) / 3;
    if (brightness >= 128) return Visibility::Lit;
    return brightness >= 64 ? Visibility::Dim : Visibility::Dark;
}

}  // namespace

bool isTorchShining(const World& world) {
    const Torch& torch = world.party.torch;
    return torch.fuel > Ticks{} && !torch.isHooded && torch.hooding.isOverAt(world.now);
}

bool isTorchLow(const World& world) { return world.party.torch.fuel <= world.content->rules.torchTime / 10; }

Visibility visibilityOf(const World& world) {
    if (isTorchShining(world)) return Visibility::Lit;
    Visibility visibility = visibilityIn(world.level->ambient);
    const Cell party = world.party.at.cell;
    for (int y = -glareReach; y <= glareReach; ++y) {
        for (int x = -glareReach; x <= glareReach; ++x) {
            const auto cell = world.level->wrapped(party + Cell{x, y});
            if (!cell) continue;
            const Visibility by = visibilityBy(widestLightIn(world, *cell), {x, y});
            if (by > visibility && isInPlainView(world, party, {x, y})) visibility = by;
        }
    }
    return visibility;
}

bool isPartyBlind(const World& world) {
    const auto sees = [&](const Champion& each) { return each.isAlive() && !isBlind(*world.content, each.conditions); };
    return world.outcome != Outcome::Dead && std::ranges::none_of(world.party.champions, sees);
}

void toggleHood(World& world, Events& events) {
    constexpr Ticks hoodTime{15};
    Torch& torch = world.party.torch;
    torch.isHooded = !torch.isHooded;
    torch.hooding = {world.now, torch.isHooded ? hoodTime : world.content->rules.unhoodTime};
    events.push_back({torch.isHooded ? Event::Kind::TorchHooded : Event::Kind::TorchUnhooded, world.party.at.cell});
}

void addFuel(World& world, Ticks time, Events& events) {
    Ticks& fuel = world.party.torch.fuel;
    fuel = std::min(fuel + time, world.content->rules.torchTime);
    events.push_back({Event::Kind::TorchRenewed, world.party.at.cell});
}

void advanceTorch(World& world, Events& events) {
    if (!isTorchShining(world)) return;
    const bool wasLow = isTorchLow(world);
    if (--world.party.torch.fuel == Ticks{}) {
        events.push_back({Event::Kind::TorchWentOut, world.party.at.cell});
    } else if (!wasLow && isTorchLow(world)) {
        events.push_back({Event::Kind::TorchLow, world.party.at.cell});
    }
}

}  // namespace cresset
