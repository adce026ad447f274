// The light that a surface gives of itself, which the game adds to it even in the dark.
#pragma once

#include "bake/surface/relief.hpp"

namespace cresset::bake::surface {

/// What is luminous, and the light that it spills on the stone round it. `picture` is the relief as it was lit. Gives
/// nothing if no texel is luminous.
std::optional<Image> glowOf(const Relief& relief, const Image& picture, const Sheet& sheet);

}  // namespace cresset::bake::surface
