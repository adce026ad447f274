// Seeded noise, the same on every run.
#pragma once

#include <cstdint>

#include "bake/lanes.hpp"
#include "bake/vec3.hpp"

namespace cresset::bake {

/// After how many lattice steps noise repeats along x and along y, for pictures that tile. 0 is never.
struct Period {
    int x = 0;
    int y = 0;
};

/// Any index as one from 0 up to `period`. A period of 0 leaves it as it is.
constexpr int wrapped(int index, int period) { return period == 0 ? index : (index % period + period) % period; }

/// From 0 to 1, unrelated from one lattice point to the next.
float latticeValue(int x, int y, int z, std::uint32_t seed);

/// Four of those at once: at `y` and `nextY` for `z`, and then the same for `z` + 1.
Floats latticeSquare(int x, int y, int nextY, int z, std::uint32_t seed);

/// From 0 to 1, smooth, with bumps about one unit across.
float noise(Vec3 at, std::uint32_t seed = 0, Period period = {});

/// From 0 to 1: each octave of noise is twice as fine and half as strong as the one before.
float fractalNoise(Vec3 at, int octaves, std::uint32_t seed = 0, Period period = {});

}  // namespace cresset::bake
