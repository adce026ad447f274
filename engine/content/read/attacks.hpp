// Reads a monster's <attack> elements.
#pragma once

#include "content/content.hpp"
#include "xml/element.hpp"

namespace cresset {

/// Takes in the <attack> children of `definition`. The monster's params are already declared.
void updateAttacks(MonsterKind& monster, const xml::Element& definition, const Content& content);

}  // namespace cresset
