// All databases, with mods applied and every name resolved.
#pragma once

#include "content/mods.hpp"
#include "content/monster_kind.hpp"
#include "content/prop_kind.hpp"
#include "content/theme.hpp"

namespace cresset {

struct ChampionKind {
    std::string name;
    int health = 1;
};

/// The numbers that tune the game as a whole.
struct Rules {
    std::string firstLevel;  ///< A file stem.
    Id<Theme> theme;         ///< For a level that names none.
    std::vector<Id<ChampionKind>> party;
    Ticks stepTime{1};
    Ticks turnTime{1};
    Ticks bumpTime{1};
    Ticks doorTime{1};
    Lamp torch;
};

struct Content {
    Mods mods;
    Table<Picture> pictures;
    Catalogue<MonsterKind> monsters;
    Catalogue<PropKind> props;
    Catalogue<ItemKind> items;
    Catalogue<Theme> themes;
    Catalogue<ChampionKind> champions;
    Rules rules;
};

/// Reads the databases of the game's folder, which comes first, and of each mod. If it reports an error, the result
/// is good only for finding the levels' problems too.
Content loadContent(std::vector<std::filesystem::path> folders, Problems& problems);

}  // namespace cresset
