// Reads a <material> and the noises in it.
#pragma once

#include "bake/surface/material.hpp"
#include "xml/element.hpp"

namespace cresset::bake::surface {

/// `extent` is the picture's, in units.
Material readMaterial(const xml::Element& element, Vec2 extent);

/// From the attributes `size` and `octaves`.
Grain readGrain(const xml::Element& element, Vec2 extent);

/// From the attributes `share` and `soft`.
Threshold readThreshold(const xml::Element& element);

}  // namespace cresset::bake::surface
