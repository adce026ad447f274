// What a database says about a monster.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/ticks.hpp"
#include "content/behaviour.hpp"
#include "content/catalogue.hpp"
#include "content/cue.hpp"
#include "content/item_kind.hpp"
#include "content/prop_kind.hpp"

namespace cresset {

inline constexpr int groupSizeLimit = 4;
inline constexpr int keenestHearing = 200;

/// What a map may set for each group. The values here are the defaults that the reference promises.
struct Stats {
    int life = 3;  ///< Of each member.
    int armour = 0;
    int evasion = 0;
    int shield = 0;           ///< Percent off what comes from the front.
    int experience = 10;      ///< For all of one member's life.
    int sight = 6;            ///< Cells, for a party that is lit.
    int hearing = 100;        ///< Percent of the distance at which a noise is usually heard.
    Ticks stepTime{60};       ///< To cross one cell.
    Ticks turnTime{30};       ///< For a quarter turn.
    Ticks strikeTime{30};     ///< The wind-up, for which `img_attack` shows.
    Ticks recoverTime{45};    ///< After a blow, for which it can't turn, step or part.
    Ticks restTime{90};       ///< From a blow to the next wind-up, on average.
    Ticks memory{360};        ///< How long it searches for a party that it has lost.
    int call = 0;             ///< Cells within which its cry brings others.
    bool seeksLight = false;  ///< Notices a torch on any side.
    bool opensDoors = false;
    bool turnsAndStrikes = false;  ///< In one move, at a party on its flank.
    bool flies = false;            ///< Over pits and plates.

    bool operator==(const Stats&) const = default;
};

struct MonsterAttack {
    enum class Range : std::uint8_t {
        Melee,
        Reach,  ///< Strikes past an ally.
        Sweep,  ///< Takes in the cells to its sides too.
        Missile,
        Spell,
    };

    std::string name;  ///< For a patch to find it by. May be empty.
    Range range = Range::Melee;
    Blow blow;  ///< A missile or a spell has its own.
    Id<MissileKind> missile;
    Id<Spell> spell;
    int weight = 1;                 ///< Its share of the choices among those that can land.
    std::optional<Ticks> windUp;    ///< In place of the stats' `strikeTime`.
    std::optional<Ticks> recovery;  ///< In place of their `recoverTime`.
    std::optional<Ticks> every;     ///< The least time between two uses by one group.
    Circumstances when;
    Sounds sounds;  ///< In place of the monster's, for the wind-up and the strike.

    bool isByHand() const { return range < Range::Missile; }
};

/// What each member may leave as it dies: one of the choices, by their weights.
struct Loot {
    struct Choice {
        Id<ItemKind> item;
        Amount count{1, 1};
        int weight = 1;
    };

    std::string name;  ///< For a patch to find it by. May be empty.
    int chance = 100;  ///< Percent.
    std::vector<Choice> choices;
};

struct MonsterKind {
    std::string name;
    std::string title;
    std::string about;
    Art art;
    Rgba tint{255, 255, 255};  ///< Multiplies its images' colours.
    Fixed size = 1_fx;         ///< Multiplies their width and height.
    std::optional<Lamp> lamp;
    Stats stats;
    std::vector<MonsterAttack> attacks;  ///< As the databases give them: see `attacksOf`.
    std::vector<BehaviourRule> rules;
    std::vector<Loot> loot;
    std::vector<Resistance> resistances;
    Catalogue<Param> params;
    Sounds sounds;
};

/// A monster that is given no attack has one plain blow.
inline std::span<const MonsterAttack> attacksOf(const MonsterKind& kind) {
    static const MonsterAttack plainBlow;
    return kind.attacks.empty() ? std::span(&plainBlow, 1) : std::span(kind.attacks);
}

}  // namespace cresset
