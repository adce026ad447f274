// Reads a map of Warlock's Gauntlet, version 3, and all the maps that it leads to.
#pragma once

#include "import/reader.hpp"

namespace cresset::foreign {

bool isWarlocksGauntlet(const Probe& probe);
void readWarlocksGauntlet(Import& into);

}  // namespace cresset::foreign
