// The studio in which every sprite is lit. It is white and bright, because the game adds colour and darkness.
#pragma once

#include "bake/shape/material.hpp"

namespace cresset::bake::shape {

/// Towards the one light that casts a shadow. Like every direction here, it is in the space of the view.
inline constexpr Vec3 toKeyLight{-0.42F, 0.68F, 0.601F};

struct Illumination {
    Vec3 normal;
    float openness = 1;
    float keyShare = 1;  ///< 0 in full shadow.
};

/// The light that enters a surface and comes out coloured.
Vec3 scattered(const Coat& coat, const Illumination& lit);

/// The light that glances off: highlights, reflections and the rim.
Vec3 reflected(const Coat& coat, const Illumination& lit);

/// Brings any light below 1, so that highlights roll off and don't clip.
Vec3 toneMapped(Vec3 light);

}  // namespace cresset::bake::shape
