// Seeded worlds that hold a little of everything that the view can show, caught in mid-motion.
#pragma once

#include "support/drawing.hpp"

namespace cresset {

/// The test game with noise for pictures, so that a wrong texel shows: some pixel art and some fine, some with holes.
const Content& noisyContent();

/// With `quarterTurns`, the same world turned clockwise: its level, its party and each monster's slot and facing.
DrawnWorld randomWorld(std::uint64_t seed, int quarterTurns = 0);

}  // namespace cresset
