// Reads <fixture>.
#pragma once

#include "content/fixture_kind.hpp"
#include "content/read/databases.hpp"
#include "content/read/picture_finder.hpp"

namespace cresset {

Catalogue<FixtureKind> readFixtures(const Databases& databases, const Catalogue<PropKind>& props,
                                    PictureFinder& pictures);

}  // namespace cresset
