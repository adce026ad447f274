// Bakes the flat pictures: walls, floors and panels from height fields, and flames and skies from formulas.
#pragma once

#include "bake/crew.hpp"
#include "xml/element.hpp"

namespace cresset::bake {

/// STEM.png, then STEM_VARIANT.png for each variant. Like those below, it gives nothing if the model has errors.
std::optional<std::vector<BakedImage>> bakeSurface(const xml::Element& root, const std::string& stem, Crew& crew,
                                                   Problems& problems);

/// STEM_1.png and so on: the frames of a loop, on black.
std::optional<std::vector<BakedImage>> bakeFlame(const xml::Element& root, const std::string& stem, Crew& crew,
                                                 Problems& problems);

/// STEM.png: the north, east, south and west faces of a box, from the horizon up.
std::optional<std::vector<BakedImage>> bakeSky(const xml::Element& root, const std::string& stem, Crew& crew,
                                               Problems& problems);

}  // namespace cresset::bake
