// Reads a monster's <loot> elements.
#pragma once

#include "content/content.hpp"
#include "xml/element.hpp"

namespace cresset {

/// Takes in the <loot> children of `definition`.
void updateLoot(std::vector<Loot>& loot, const xml::Element& definition, const Content& content);

}  // namespace cresset
