// What a layer is made of: a colour, and fine details that roughen and mottle it.
#pragma once

#include <string>
#include <vector>

#include "bake/surface/grain.hpp"

namespace cresset::bake::surface {

struct Detail {
    enum class Kind { Bumps, Facets, Spots };

    Kind kind = Kind::Bumps;
    Grain grain;
    Threshold threshold;  ///< For spots.
    float height = 0;
    float shade = 0;  ///< How much lighter it is where it is strongest; negative for darker.
    Vec3 colour;
    float opacity = 0;  ///< Of `colour`.
};

struct Material {
    std::string name;
    Vec3 colour;
    Vec3 second;     ///< Each block takes a colour between the two.
    float vary = 0;  ///< How much lighter or darker a block may be.
    float gloss = 0;
    float luminous = 0;  ///< The share of its colour that shows in the dark.
    std::vector<Detail> details;
};

struct Finish {
    Vec3 colour;
    float height = 0;
};

/// The plain colour of one block.
Vec3 tintOf(const Material& material, Seed block);

/// A block of the colour `tint`, with the material's details on it.
Finish finishAt(Vec2 at, const Material& material, Vec3 tint, Seed block);

}  // namespace cresset::bake::surface
