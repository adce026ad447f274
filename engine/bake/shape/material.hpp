// What things are made of: a plain coat, and details laid over it one after another.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "bake/shape/transform.hpp"

namespace cresset::bake::shape {

/// How one point of a surface answers light. Colours are linear.
struct Coat {
    Vec3 colour{0.4F, 0.4F, 0.4F};
    Vec3 glow;
    float gloss = 0;
    float metal = 0;
    float clear = 0;  ///< How far light gets inside, in units. 0 is opaque.
    Vec3 slope;       ///< Of relief that is too fine to be part of the shape.
};

Coat mixed(const Coat& from, const Coat& to, float share);

/// Covers some of a surface, where it changes what it names and leaves the rest.
struct Detail {
    enum class Kind : std::uint8_t { Mottle, Spots, Veins, Cracks, Warts, Edges, Grime, Dust, Belly };

    Kind kind = Kind::Mottle;
    Vec3 size{1, 1, 1};
    float share = 0.5F;
    float opacity = 1;
    float height = 0;
    std::optional<Vec3> colour;
    std::optional<Vec3> glow;
    std::optional<float> gloss;
    std::optional<float> metal;
};

struct Material {
    Coat coat;
    std::vector<Detail> details;
};

/// A point on a surface, and the lie of the land around it.
struct Site {
    Vec3 at;
    Vec3 normal;
    float curvature = 0;  ///< 1 over the radius; negative in hollows.
    float openness = 1;   ///< From 0 in a deep crack to 1 under open sky.
};

/// `toPattern` takes the site into the space of its part, so that patterns move with a pose.
Coat coatAt(const Material& material, const Site& site, const Transform& toPattern);

}  // namespace cresset::bake::shape
