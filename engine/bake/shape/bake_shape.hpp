// Bakes a shape model into lit sprites. docs/models.md describes the format.
#pragma once

#include "bake/crew.hpp"
#include "xml/element.hpp"

namespace cresset::bake {

/// STEM_VIEW.png for each view, then STEM_POSE.png for each pose, each followed by its _glow.png if anything glows,
/// then STEM_icon.png. Gives nothing if the model has errors.
std::optional<std::vector<BakedImage>> bakeShape(const xml::Element& root, const std::string& stem, Crew& crew,
                                                 Problems& problems);

}  // namespace cresset::bake
