// Lights a height field with one white lamp: soft shadows, occlusion, gloss and worn edges.
#pragma once

#include "bake/surface/relief.hpp"

namespace cresset::bake::surface {

/// A flat, open, matt surface comes out in just its own colour, and so does everything if there is no light.
Image lit(const Relief& relief, const Sheet& sheet, const std::optional<Light>& light, Crew& crew);

}  // namespace cresset::bake::surface
