// How the rules' whole steps look while they happen, and the movement that is only for show.
#pragma once

#include "sim/world.hpp"
#include "view/scene.hpp"

namespace cresset {

/// A moment, which may lie between two ticks.
struct Instant {
    Ticks tick{};
    Fixed intoTick;
    bool showsMotion = true;

    /// From 0 to 1.
    Fixed progressOf(Interval interval) const;
    /// From 0 to 1, over and over. Different keys are out of step with each other.
    Fixed phase(Ticks period, std::uint64_t key) const;
};

/// In the scene's cells.
Viewer viewerAt(const Party& party, Instant now);

/// How a monster departs from standing still in its slot.
struct Sway {
    Point offset;
    Fixed stretch = 1_fx;
};
Sway swayOf(const Group& group, const Monster& monster, Instant now, std::uint64_t key);

/// The lamp with its strength as it is now.
Lamp flickered(Lamp lamp, Instant now, std::uint64_t key);

Id<Picture> frameOf(const Flame& flame, Instant now, std::uint64_t key);

}  // namespace cresset
