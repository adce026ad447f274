#include "base/random.hpp"
#include "sim/light.hpp"
#include "view/capture/capturing.hpp"

namespace cresset {
namespace {

/// What is left of a torch's strength and reach just before it goes out.
constexpr Fixed lastEmber = 0.4_fx;
constexpr Fixed gutteringFlicker = 0.75_fx;
constexpr Rgba fullLight{255, 248, 236};
constexpr Lamp teleportFlash{{110, 170, 255}, 5_fx, 7_fx};

/// From 0, hooded or out, to 1.
Fixed shineOf(const Torch& torch, Instant now) {
    if (torch.fuel <= Ticks{}) return 0_fx;
    const Fixed moved = now.progressOf(torch.hooding);
    // Little gets out until the hood is nearly off, as by the rules none does.
    return torch.isHooded ? 1_fx - moved : moved * moved * moved;
}

Lamp torchLamp(const Capturing& work, Fixed shine) {
    const Rules& rules = work.content.rules;
    Lamp lamp = rules.torch;
    if (isTorchLow(work.world)) {
        const Fixed left =
            std::min(Fixed::ratio(work.world.party.torch.fuel.count() * 10, rules.torchTime.count()), 1_fx);
        const Fixed share = lastEmber + (1_fx - lastEmber) * left;
        lamp.strength = lamp.strength * share;
        lamp.radius = lamp.radius * (1_fx + share) / 2;
        lamp.flicker = std::max(lamp.flicker, gutteringFlicker * (1_fx - left / 2));
        lamp.colour.g = static_cast<std::uint8_t>(((2_fx + share) / 3 * lamp.colour.g).rounded());
        lamp.colour.b = static_cast<std::uint8_t>(((1_fx + share) / 2 * lamp.colour.b).rounded());
    }
    lamp.strength = lamp.strength * shine;
    return flickered(lamp, work.now, hashOf(Salt::Torch));
}

/// The rules take the party to another place at once, so the view of it comes up out of the dark.
Fixed exposureOf(const Move& move, Instant now) {
    const bool hasLeapt = move.kind == Move::Kind::Fall || move.kind == Move::Kind::Climb ||
                          (move.kind == Move::Kind::Teleport && now.options.reducesFlicker);
    return hasLeapt ? smoothstep(std::min(now.progressOf(move.time) * 3 / 2, 1_fx)) : 1_fx;
}

}  // namespace

void captureEyesight(const Capturing& work) {
    Scene& scene = work.scene;
    const Party& party = work.world.party;
    scene.eyesight = {.brightness = std::clamp(work.now.options.brightness, 0.5_fx, 2_fx),
                      .exposure = exposureOf(party.move, work.now)};
    if (work.world.isExploring) {
        // A lamp on top of it would bleach the walls.
        scene.lights.clear();
        scene.ambient = fullLight;
        return;
    }
    if (isPartyBlind(work.world)) {
        scene.lights.clear();
        scene.ambient = {};
        scene.eyesight.dusk = 1_fx;
        scene.eyesight.isBlind = true;
        return;
    }
    const Fixed shine = shineOf(party.torch, work.now);
    scene.eyesight.dusk = 1_fx - shine;
    if (shine > 0_fx) scene.lights.push_back({scene.viewer.at, torchLamp(work, shine), false});

    const Fixed flash = 1_fx - work.now.progressOf(party.move.time);
    if (party.move.kind == Move::Kind::Teleport && flash > 0_fx && !work.now.options.reducesFlicker) {
        Lamp lamp = teleportFlash;
        lamp.strength = lamp.strength * flash * flash;
        scene.lights.push_back({scene.viewer.at, lamp, false});
    }
}

}  // namespace cresset
