// What a database says about a champion.
#pragma once

#include "content/item_kind.hpp"

namespace cresset {

inline constexpr int partySizeLimit = 4;
inline constexpr int packSize = 12;

struct StartingSkill {
    Id<Skill> skill;
    int level = 0;
};

struct ChampionKind {
    std::string name;
    std::string calling;  ///< Such as "Archer".
    std::string about;
    Id<Picture> portrait;  ///< Optional.
    Traits traits{{30, 30, 0, 10, 10, 10}};
    std::vector<StartingSkill> skills;
    std::vector<Item> kit;  ///< Worn where it can be, in this order, and else packed.
    std::vector<Id<Spell>> spells;
};

/// How far along a party is, for trying a monster against it.
struct Strength {
    struct Gear {
        int seat = 0;  ///< From 0.
        Item item;
    };

    std::string name;
    int levels = 0;  ///< Added to each skill that a champion starts with.
    std::vector<Gear> gear;
};

}  // namespace cresset
