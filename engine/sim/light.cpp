#include "sim/light.hpp"

#include <algorithm>

#include "sim/mechanisms.hpp"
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
    return cressetIn(world, cell) ? std::max(radius, cressetRadius) : radius;
}

Fixed glowOfMonstersIn(const World& world, Cell cell) {
    const Id<Group> id = groupAt(world, cell);
    if (!id) return {};
    const std::optional<Lamp>& lamp = world.content->monsters[world.here().groups[id].kind].lamp;
    return lamp ? lamp->radius : Fixed{};
}

/// The best that the lights round `middle` do for it. `radiusIn` gives the widest in a cell.
template <class RadiusIn>
Visibility visibilityAt(const World& world, Cell middle, Visibility visibility, const RadiusIn& radiusIn) {
    for (int y = -glareReach; y <= glareReach; ++y) {
        for (int x = -glareReach; x <= glareReach; ++x) {
            const auto cell = world.level->wrapped(middle + Cell{x, y});
            if (!cell) continue;
            const Visibility by = visibilityBy(radiusIn(*cell), {x, y});
            if (by > visibility && isInPlainView(world, middle, {x, y})) visibility = by;
        }
    }
    return visibility;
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
    if (isTorchShining(world) || world.isExploring) return Visibility::Lit;
    return visibilityAt(world, world.party.at.cell, visibilityIn(world.level->ambient),
                        [&](Cell cell) { return std::max(widestLightIn(world, cell), glowOfMonstersIn(world, cell)); });
}

bool isVeiled(const World& world) {
    const auto hides = [&](const Condition& each) { return world.content->conditions[each.kind].hides; };
    return std::ranges::any_of(world.party.champions, [&](const Champion& champion) {
        return champion.isAlive() && std::ranges::any_of(champion.conditions, hides);
    });
}

Visibility visibilityToMonsters(const World& world) { return isVeiled(world) ? Visibility::Dark : visibilityOf(world); }

bool isInLight(const World& world, Cell cell) {
    const Cell offset = world.level->offsetBetween(cell, world.party.at.cell);
    if (isTorchShining(world) && stepsIn(offset) <= 1 && isInPlainView(world, cell, offset)) return true;
    const auto radiusIn = [&](Cell near) { return widestLightIn(world, near); };
    return visibilityAt(world, cell, Visibility::Dim, radiusIn) == Visibility::Lit;
}

bool isInFirelight(const World& world, Cell cell) {
    const auto radiusIn = [&](Cell near) { return cressetIn(world, near) ? cressetRadius : Fixed{}; };
    return visibilityAt(world, cell, Visibility::Dark, radiusIn) != Visibility::Dark;
}

Id<Mechanism> cressetIn(const World& world, Cell cell, bool isLit) {
    for (const MechanismAt& at : thingsAt(world.level->mechanismCells, cell)) {
        if (world.level->mechanisms[at.id].isAny<mechanism::Cresset>() && world.here()[at.id].isOn == isLit)
            return at.id;
    }
    return {};
}

void kindleCressets(World& world, Cell cell, bool lights, Events& events) {
    while (const Id<Mechanism> id = cressetIn(world, cell, !lights)) switchMechanism(world, id, lights, events);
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
