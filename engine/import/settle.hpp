// Turns the sketches of an import into a mod in native XML.
#pragma once

#include "import/reader.hpp"

namespace cresset::foreign {

/// Adds a level for each sketch to the import's files, and a database if they need new definitions.
void settle(Import& into, std::string_view format);

/// Of the level with that stem, in the mod.
std::string levelPathOf(std::string_view stem);

}  // namespace cresset::foreign
