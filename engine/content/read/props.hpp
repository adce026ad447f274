// Reads <prop> definitions.
#pragma once

#include "content/prop_kind.hpp"
#include "content/read/databases.hpp"
#include "content/read/picture_finder.hpp"

namespace cresset {

Catalogue<PropKind> readProps(const Databases& databases, PictureFinder& pictures);

}  // namespace cresset
