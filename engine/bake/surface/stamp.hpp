// One layer, or one block of it, pressed onto a picture: what it does to each texel.
#pragma once

#include "bake/surface/surface.hpp"

namespace cresset::bake::surface {

struct Texel {
    Vec3 colour;
    float height = 0;
    float gloss = 0;
    float cover = 0;  ///< 0 in a hole.
    float luminous = 0;
};

/// Columns and rows, without `right` and `bottom`.
struct PixelBox {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
};

struct Stamp {
    const Layer* layer = nullptr;
    Placement placement;
    std::optional<Block> block;
    Seed seed;  ///< For wear and for the material's details.
    Seeds patchSeeds;
    Vec3 tint;
    bool avoidsSeams = false;  ///< It belongs to one variant, so it must fade out before it meets the others.
    PixelBox pixels;           ///< All that it can touch.
};

/// `at` is the middle of the texel.
void press(const Stamp& stamp, const Sheet& sheet, Vec2 at, Texel& texel);

}  // namespace cresset::bake::surface
