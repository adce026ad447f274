// Reads <damage_type>, <condition>, <missile>, <rune> and <spell> definitions.
#pragma once

#include "content/content.hpp"
#include "content/read/databases.hpp"
#include "content/read/picture_finder.hpp"

namespace cresset {

Catalogue<DamageType> readDamageTypes(const Databases& databases);
Catalogue<ConditionKind> readConditions(const Databases& databases, const Content& content);
Catalogue<MissileKind> readMissiles(const Databases& databases, const Content& content, PictureFinder& pictures);
Catalogue<Rune> readRunes(const Databases& databases);
Catalogue<Spell> readSpells(const Databases& databases, const Content& content);

}  // namespace cresset
