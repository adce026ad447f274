// Reads the battle maps of Encounter+: a bare <map>, or a module, packed or not.
#pragma once

#include "import/reader.hpp"

namespace cresset::foreign {

bool isEncounterPlus(const Probe& probe);
void readEncounterPlus(Import& import);

}  // namespace cresset::foreign
