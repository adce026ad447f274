// Reads <skill>, <champion> and <strength> definitions.
#pragma once

#include "content/content.hpp"
#include "content/read/databases.hpp"
#include "content/read/picture_finder.hpp"

namespace cresset {

Catalogue<Skill> readSkills(const Databases& databases);
Catalogue<ChampionKind> readChampions(const Databases& databases, const Content& content, PictureFinder& pictures);
Catalogue<Strength> readStrengths(const Databases& databases, const Content& content);

}  // namespace cresset
