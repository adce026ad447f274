// Reads <fixture>.
#pragma once

#include "content/content.hpp"
#include "content/read/databases.hpp"
#include "content/read/picture_finder.hpp"

namespace cresset {

Catalogue<FixtureKind> readFixtures(const Databases& databases, const Content& content, PictureFinder& pictures);

}  // namespace cresset
