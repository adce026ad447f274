// Reads .lv maps, and the LevelList.lst that joins them.
#pragma once

#include "import/reader.hpp"

namespace cresset::foreign {

bool isLv(const Probe& probe);
void readLv(Import& into);

bool isLevelList(const Probe& probe);
void readLevelList(Import& into);

}  // namespace cresset::foreign
