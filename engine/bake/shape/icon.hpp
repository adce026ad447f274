// A square picture that a model fills, for slots and lists.
#pragma once

#include "bake/shape/exposure.hpp"

namespace cresset::bake::shape {

/// Level and from the front, with `seen` spanning `share` of the side.
Camera squareOn(const Bounds& seen, int side, float share = 1);

/// Level, from the front, and as near as shows all of the solid. Gives nothing if nothing shows.
std::optional<Camera> iconCameraOn(const Solid& solid, int side);

/// Brighter than in a sprite, to stand out small on a dark ground, and with all of its glow.
Rgba iconPixelOf(const Sample& sample);

Image iconOf(const Exposure& exposure);

}  // namespace cresset::bake::shape
