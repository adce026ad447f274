// The numbers that tune the game as a whole. The shipped ones are in databases/game.xml.
#pragma once

#include "content/champion_kind.hpp"
#include "content/cue.hpp"
#include "content/prop_kind.hpp"
#include "content/theme.hpp"

namespace cresset {

/// Where a blow lands, and on whom.
enum class Exposure : std::uint8_t { Front, Flank, Rear, Unaware };
inline constexpr std::array<std::string_view, 4> exposureNames{"front", "flank", "rear", "unaware"};

enum class Difficulty : std::uint8_t { Easy, Normal, Hard };
inline constexpr std::array<std::string_view, 3> difficultyNames{"easy", "normal", "hard"};

struct CombatRules {
    int hitChance = 80;  ///< Percent, before accuracy and evasion.
    /// Percent of a blow's damage.
    PerKey<Exposure, int, 4> exposure{{100, 150, 200, 400}};
    /// Percent of the damage that the party takes.
    PerKey<Difficulty, int, 3> difficulty{{60, 100, 140}};
    int darkPenalty = 25;  ///< Off the accuracy of those who can't see well.
    Ticks aimTime{24};     ///< For which a shot, a throw or a spell holds the party still.
    Weapon fist;
};

/// In cells, for a monster with ordinary hearing.
struct Noises {
    int step = 3;
    int hoodedStep = 0;
    int door = 5;
    int fight = 6;
    int clatter = 5;  ///< Of a thrown thing that lands.
};

struct Rules {
    std::string firstLevel;  ///< A file stem.
    Id<Theme> theme;         ///< For a level that names none.
    std::vector<Id<ChampionKind>> party;
    Ticks stepTime{1};
    Ticks turnTime{1};
    Ticks bumpTime{1};
    Ticks doorTime{1};
    int backStepPercent = 100;    ///< Of the step time.
    int hoodedStepPercent = 200;  ///< The same.
    Lamp torch;
    Ticks torchTime{36000};  ///< That a fresh torch burns for, unhooded.
    Ticks unhoodTime{60};
    CombatRules combat;
    Noises noises;
    /// The time to get one point of each back. Rest goes `restSpeed` times as fast.
    PerKey<Pool, Ticks, 3> recovery{{Ticks{1200}, Ticks{60}, Ticks{240}}};
    int restSpeed = 60;
    int skillStep = 40;  ///< The experience for a skill's first level. Each further one takes this much more.
    Sounds sounds;       ///< For whatever gives none of its own.
};

}  // namespace cresset
