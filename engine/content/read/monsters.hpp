// Reads <monster> definitions.
#pragma once

#include "content/content.hpp"
#include "content/read/databases.hpp"
#include "content/read/picture_finder.hpp"

namespace cresset {

/// `content.monsters` holds their names so far.
Catalogue<MonsterKind> readMonsters(const Databases& databases, const Content& content, PictureFinder& pictures);

/// Whether a map's <group> may always set it, whatever its monster declares.
bool isGroupAttribute(std::string_view name);
bool isStat(std::string_view name);

/// Sets the stat that `value` is named after, for a group of a level.
void updateStat(Stats& stats, const xml::Value& value);

}  // namespace cresset
