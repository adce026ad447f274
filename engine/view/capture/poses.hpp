// How monsters move. All but the beats of a walk is done by placing and stretching one picture, so it needs no art.
#pragma once

#include "view/motion.hpp"

namespace cresset {

/// How a monster departs from standing still in its slot.
struct Stance {
    Point offset;
    FigurePose pose;
};

/// Monsters with different keys breathe out of step.
Stance stanceOf(const Art& art, const Group& group, const Monster& monster, Instant now, std::uint64_t key);
Stance stanceOf(const Remains& remains, Instant now);

}  // namespace cresset
