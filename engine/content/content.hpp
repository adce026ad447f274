// All databases, with mods applied and every name resolved.
#pragma once

#include "content/fixture_kind.hpp"
#include "content/mapping.hpp"
#include "content/mods.hpp"
#include "content/monster_kind.hpp"
#include "content/prop_kind.hpp"
#include "content/rules.hpp"
#include "content/sound.hpp"
#include "content/spell.hpp"
#include "content/theme.hpp"

namespace cresset {

struct Content {
    Mods mods;
    Table<Picture> pictures;
    Catalogue<Sound> sounds;
    Catalogue<DamageType> damageTypes;
    Catalogue<Skill> skills;
    Catalogue<ConditionKind> conditions;
    Catalogue<MissileKind> missiles;
    Catalogue<Rune> runes;
    Catalogue<Spell> spells;
    Catalogue<MonsterKind> monsters;
    Catalogue<FixtureKind> fixtures;
    Catalogue<PropKind> props;
    Catalogue<ItemKind> items;
    Catalogue<Theme> themes;
    Catalogue<ChampionKind> champions;
    Catalogue<Strength> strengths;
    Rules rules;
    Mapping mapping;
    bool isSound = true;  ///< False if it was loaded with errors. No level is then given for it.
};

/// Cells. None for a spell that is only for the caster's own side, and so needs no line to the party.
std::optional<int> reachOf(const Content& content, const MonsterAttack& attack);

/// Reads the databases of the game's folder, which comes first, and of each mod. If it reports an error, the result
/// is good only for finding the levels' problems too.
Content loadContent(const std::vector<std::filesystem::path>& folders, Problems& problems);
Content loadContent(Mods mods, Problems& problems);

}  // namespace cresset
