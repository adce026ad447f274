// What a database says about a monster.
#pragma once

#include <string>
#include <vector>

#include "base/ticks.hpp"
#include "content/art.hpp"
#include "content/catalogue.hpp"
#include "content/cue.hpp"
#include "content/effect.hpp"

namespace cresset {

enum class LightSense : std::uint8_t { Indifferent, Shuns, Seeks };
inline constexpr std::array<std::string_view, 3> lightSenseNames{"indifferent", "shuns", "seeks"};

inline constexpr int keenestHearing = 200;

/// What a map may set for each group. The values here are the defaults that docs/databases.md promises.
struct Stats {
    int life = 3;  ///< Of each member.
    int armour = 0;
    int evasion = 0;
    int experience = 10;  ///< For all of one member's life.
    int sight = 6;        ///< Cells, for a party that is lit.
    int hearing = 100;    ///< Percent of the distance at which a noise is usually heard.
    LightSense light = LightSense::Indifferent;
    Ticks stepTime{60};     ///< To cross one cell.
    Ticks turnTime{30};     ///< For a quarter turn.
    Ticks strikeTime{30};   ///< The wind-up, for which `img_attack` shows.
    Ticks recoverTime{45};  ///< After a blow, for which it can't turn, step or part.
    Ticks restTime{90};     ///< From a blow to the next wind-up, on average.
    Ticks memory{360};      ///< How long it searches for a party that it has lost.
    int fleesBelow = 0;     ///< Percent of the group's life.
    int call = 0;           ///< Cells within which its cry brings others.
    int keepsAway = 0;      ///< Cells that it tries to keep from the party.
    bool opensDoors = false;
    bool turnsAndStrikes = false;  ///< In one move, at a party on its flank.
    bool flies = false;            ///< Over pits and plates.
};

struct MonsterAttack {
    enum class Range : std::uint8_t {
        Melee,
        Reach,  ///< Strikes past an ally.
        Sweep,  ///< Takes in the cells to its sides too.
        Missile,
    };

    Range range = Range::Melee;
    Blow blow;  ///< A missile has its own.
    Id<MissileKind> missile;
    int weight = 1;  ///< Its share of the choices among those that can land.
};

/// Something that a map may set on a group.
struct Param {
    enum class Type : std::uint8_t { Int, Enum, Bool };

    std::string name;
    Type type = Type::Int;
    std::vector<std::string> values;  ///< An enum's choices.
};

struct MonsterKind {
    std::string name;
    std::string title;
    std::string about;
    Art art;
    Stats stats;
    std::vector<MonsterAttack> attacks{MonsterAttack{}};
    std::vector<Resistance> resistances;
    Catalogue<Param> params;
    Sounds sounds;
};

}  // namespace cresset
