// The numbers that describe a fighter, and what items and conditions add to them.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/colour.hpp"
#include "base/id.hpp"

namespace cresset {

/// One value for each enumerator of `Key`.
template <class Key, class T, std::size_t Count>
struct PerKey {
    std::array<T, Count> values{};

    constexpr T& operator[](Key key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const T& operator[](Key key) const { return values[static_cast<std::size_t>(key)]; }
};

/// What a champion spends and gets back.
enum class Pool : std::uint8_t { Health, Stamina, Mana };
inline constexpr std::array allPools{Pool::Health, Pool::Stamina, Pool::Mana};
inline constexpr std::array<std::string_view, 3> poolNames{"health", "stamina", "mana"};
using Pools = PerKey<Pool, int, allPools.size()>;

/// docs/rules.md says what each does. The first three are the most of each pool.
enum class Trait : std::uint8_t {
    Health,
    Stamina,
    Mana,
    Strength,
    Dexterity,
    Wits,
    Accuracy,
    Evasion,
    Armour,
    Speed,    ///< Percent faster.
    Stealth,  ///< Cells less that the party's steps are heard.
};
inline constexpr std::array allTraits{Trait::Health,    Trait::Stamina, Trait::Mana,     Trait::Strength,
                                      Trait::Dexterity, Trait::Wits,    Trait::Accuracy, Trait::Evasion,
                                      Trait::Armour,    Trait::Speed,   Trait::Stealth};
inline constexpr std::array<std::string_view, allTraits.size()> traitNames{
    "health", "stamina", "mana", "strength", "dexterity", "wits", "accuracy", "evasion", "armour", "speed", "stealth"};
using Traits = PerKey<Trait, int, allTraits.size()>;

constexpr std::string_view nameOf(Pool pool) { return poolNames[static_cast<std::size_t>(pool)]; }
constexpr std::string_view nameOf(Trait trait) { return traitNames[static_cast<std::size_t>(trait)]; }
constexpr Trait capacityOf(Pool pool) { return static_cast<Trait>(pool); }

struct DamageType {
    std::string name;
    std::string title;
    Rgba colour{255, 255, 255};
    bool piercesArmour = false;
};

struct Resistance {
    Id<DamageType> type;
    int percent = 0;  ///< Taken off the damage. Negative for a weakness.
};

/// What wearing an item, or being in a condition, adds.
struct Boons {
    Traits traits;
    std::vector<Resistance> resistances;  ///< Those of one type add up.

    Boons& operator+=(const Boons& more) {
        for (const Trait trait : allTraits) traits[trait] += more.traits[trait];
        resistances.insert(resistances.end(), more.resistances.begin(), more.resistances.end());
        return *this;
    }
};

inline constexpr int skillLevelLimit = 10;

/// Grows with use.
struct Skill {
    std::string name;
    std::string title;
    Traits perLevel;  ///< What each level adds to its champion for good.
};

}  // namespace cresset
