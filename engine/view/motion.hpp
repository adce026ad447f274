// How the rules' whole steps look while they happen, and the movement that is only for show.
#pragma once

#include "sim/world.hpp"
#include "view/options.hpp"
#include "view/scene.hpp"

namespace cresset {

/// A moment, which may lie between two ticks.
struct Instant {
    Ticks tick{};
    Fixed intoTick;
    bool showsMotion = true;
    ViewOptions options;

    /// From 0 to 1.
    Fixed progressOf(Interval interval) const;
    /// From 0 to 1, over and over. Different keys are out of step with each other.
    Fixed phase(Ticks period, std::uint64_t key) const;
};

/// One whole swing as `phase` goes from 0 to 1.
inline Fixed wave(Fixed phase) { return sine({phase * 4}); }

/// Up from 0 to 1 and down again.
inline Fixed arch(Fixed progress) { return sine({progress * 2}); }

/// Mostly even, so that steps in a row run together as a walk.
constexpr Fixed paced(Fixed progress) { return progress * 0.6_fx + smoothstep(progress) * (1_fx - 0.6_fx); }

/// In the scene's cells.
Viewer viewerAt(const Party& party, Instant now);

/// The lamp with its strength as it is now.
Lamp flickered(Lamp lamp, Instant now, std::uint64_t key);

Id<Picture> frameOf(const Flame& flame, Instant now, std::uint64_t key);

}  // namespace cresset
