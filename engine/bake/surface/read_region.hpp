// Reads the attributes that give a layer its shape.
#pragma once

#include "bake/surface/region.hpp"
#include "xml/element.hpp"

namespace cresset::bake::surface {

/// A layer with no shape covers `extent`.
Region readRegion(const xml::Element& layer, Vec2 extent);

}  // namespace cresset::bake::surface
