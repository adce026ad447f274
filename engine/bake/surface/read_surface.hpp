// Reads a <surface>, and flattens its groups and motifs into plain lists of layers.
#pragma once

#include "bake/surface/surface.hpp"
#include "xml/element.hpp"

namespace cresset::bake::surface {

/// Reports every problem that it finds. The result is only fit to bake if there were no errors.
Surface readSurface(const xml::Element& root);

}  // namespace cresset::bake::surface
