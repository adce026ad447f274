// Reads <game> and the <champion> definitions that it makes the party from.
#pragma once

#include "content/content.hpp"
#include "content/read/databases.hpp"

namespace cresset {

Catalogue<ChampionKind> readChampions(const Databases& databases);

/// `content` has its themes and champions by now.
Rules readRules(const Databases& databases, const Content& content, Problems& problems);

}  // namespace cresset
