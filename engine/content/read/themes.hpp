// Reads <theme> definitions.
#pragma once

#include "content/read/databases.hpp"
#include "content/read/picture_finder.hpp"
#include "content/theme.hpp"

namespace cresset {

Catalogue<Theme> readThemes(const Databases& databases, const Catalogue<Sound>& sounds, PictureFinder& pictures);

}  // namespace cresset
