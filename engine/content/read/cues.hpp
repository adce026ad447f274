// Reads the <sounds> of a definition.
#pragma once

#include "content/catalogue.hpp"
#include "content/cue.hpp"
#include "xml/element.hpp"

namespace cresset {

/// None for the name "none", which asks for silence. Reports an unknown name.
Id<Sound> lookUpSound(const Catalogue<Sound>& known, const xml::Value& name);

/// Takes in the <sounds> child of a <monster>, <item>, <missile>, <spell>, <fixture> or <game>, if it has one.
void updateSounds(Sounds& sounds, const xml::Element& definition, const Catalogue<Sound>& known);

}  // namespace cresset
