// Reads a <surface>, and flattens its groups and motifs into plain lists of layers.
#pragma once

#include "bake/surface/surface.hpp"
#include "xml/element.hpp"

namespace cresset::bake::surface {

/// Reports every problem that it finds. The result is only fit to bake if there were no errors.
Surface readSurface(const xml::Element& root, Problems& problems);

/// Reports the problems of a <library>, which holds materials and motifs for the surfaces beside it.
void checkLibrary(const xml::Element& root);

}  // namespace cresset::bake::surface
