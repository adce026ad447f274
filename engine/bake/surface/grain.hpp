// The kinds of noise that surfaces are made of. All repeat with the picture, so that it tiles.
#pragma once

#include "bake/noise.hpp"
#include "bake/surface/plane.hpp"
#include "bake/surface/seed.hpp"

namespace cresset::bake::surface {

/// How coarse a noise is.
struct Grain {
    Vec2 frequency;  ///< Features to a unit.
    Period period;
    int octaves = 1;
};

/// Features of about `size`, stretched until a whole number of them fits into `extent`.
Grain grainOf(Vec2 size, Vec2 extent, int octaves);

/// Rolling noise, spread about evenly from 0 to 1.
float bumpsAt(Vec2 at, const Grain& grain, Seed seed);

/// Shallow scoops that meet in sharp ridges, as a chisel leaves them. From about 0 to 1.
float facetsAt(Vec2 at, const Grain& grain, Seed seed);

/// Turns bumps into islands.
struct Threshold {
    float share = 0.5F;  ///< Of the range of the bumps that the islands take. Its ends are rare.
    float soft = 0.2F;   ///< How much of the range of the bumps their shores take; above 0.

    /// 1 on an island and 0 between them.
    constexpr float coverOf(float bumps) const { return saturated((share * (1 + soft) - bumps) / soft); }
};

}  // namespace cresset::bake::surface
