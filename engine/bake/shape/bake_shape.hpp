// Bakes a shape model into lit sprites. docs/models.md describes the format.
#pragma once

#include "bake/crew.hpp"
#include "xml/element.hpp"

namespace cresset::bake {

/// STEM_VIEW.png for each view, then STEM_POSE.png for each pose, each followed by its _glow.png if anything glows,
/// then STEM_icon.png. Gives nothing if the model has errors.
std::optional<std::vector<BakedImage>> bakeShape(const xml::Element& root, const std::string& stem, Crew& crew,
                                                 Problems& problems);

/// Checks a library of materials, which has no pictures of its own.
std::optional<std::vector<BakedImage>> bakeMaterials(const xml::Element& root, Problems& problems);

}  // namespace cresset::bake
