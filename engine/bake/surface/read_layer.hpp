// Reads one layer: <lay>, <heap>, <emboss>, <paint>, <stain> or <cut>.
#pragma once

#include "bake/surface/surface.hpp"
#include "xml/element.hpp"

namespace cresset::bake::surface {

/// Nothing if the element is no layer.
std::optional<Action> actionOf(const xml::Element& element);

/// All but the material, which takes the rest of the model to look up. `extent` is the picture's, in units.
Layer readLayer(const xml::Element& element, Action action, Vec2 extent);

}  // namespace cresset::bake::surface
