// Reads <TileMap> and <IsometricTileMap>, which differ only in how their own game draws them.
#pragma once

#include "import/reader.hpp"

namespace cresset::foreign {

bool isTileMap(const Probe& probe);
void readTileMap(Import& into);

}  // namespace cresset::foreign
