// What databases say about maps from other programs: what their names stand for, and how their numbers scale.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/monster_kind.hpp"
#include "content/theme.hpp"

namespace cresset {

/// It gives only some of the kinds.
struct Counterpart {
    std::string name;
    std::vector<std::string> phrases;  ///< That a foreign name may hold. "*" makes it the stand-in.
    int layer = 0;                     ///< Of the last mod that had a say.
    Id<MonsterKind> monster;
    Id<ItemKind> item;
    Id<PropKind> prop;
    // Looks, of which the first that the theme has is used.
    std::vector<std::string> walls;
    std::vector<std::string> floors;
    // In place of the monster's.
    std::optional<Rgba> tint;
    std::optional<Fixed> size;
    std::optional<bool> flies;
    std::optional<int> armour;
    std::vector<std::string> without;  ///< Names of its attacks, rules and loot.
    // The same, where the source gives no number.
    std::optional<int> life;
    std::optional<int> damage;
};

/// Straight lines from point to point, and level past the ends. With no points, the number isn't used.
struct Scale {
    struct Knot {
        double foreign = 0;
        double native = 0;
    };

    std::vector<Knot> knots;
};

struct ForeignFormat {
    std::string name;
    Id<Theme> theme;         ///< None for the game's.
    Id<Theme> openAirTheme;  ///< For a level that is under the sky; none for `theme`.
    Id<Theme> caveTheme;     ///< For one that is not, and whose walls wander; none for `theme`.
    Scale life;
    Scale damage;
    Scale experience;
    Scale stepTime;  ///< From a speed.
};

struct Mapping {
    Catalogue<Counterpart> counterparts;
    Catalogue<ForeignFormat> formats;
};

}  // namespace cresset
