// The small things that happen to someone, from which databases compose blows, potions, conditions and spells.
#pragma once

#include <variant>

#include "base/ticks.hpp"
#include "content/traits.hpp"

namespace cresset {

struct ConditionKind;
struct MissileKind;
struct Spell;

/// Any whole number from `least` to `most`.
struct Amount {
    int least = 0;
    int most = 0;

    friend bool operator==(Amount, Amount) = default;
};

namespace effect {

struct Harm {
    Amount amount;
    Id<DamageType> type;  ///< None for a plain blow.
};

struct Restore {
    Pool pool = Pool::Health;
    Amount amount;
};

struct Afflict {
    Id<ConditionKind> condition;
    Ticks duration{};
};

struct Cure {
    Id<ConditionKind> condition;
};

/// Sends a missile the way that its user faces.
struct Launch {
    Id<MissileKind> missile;
};

/// Adds to the time that the party's torch will burn.
struct Fuel {
    Ticks time{};
};

/// Lights or douses the cressets of the cell where it happens.
struct Kindle {
    bool lights = true;
};

struct Teach {
    Id<Spell> spell;
};

}  // namespace effect

/// Whom an effect is for, where its user has a choice. What a blow or a missile carries is for whoever it hits.
enum class Aim : std::uint8_t { Self, Weakest, Party, Ahead };
inline constexpr std::array<std::string_view, 4> aimNames{"self", "weakest", "party", "ahead"};

struct Effect {
    std::variant<effect::Harm, effect::Restore, effect::Afflict, effect::Cure, effect::Launch, effect::Fuel,
                 effect::Kindle, effect::Teach>
        does;
    Aim aim = Aim::Self;
    int chance = 100;  ///< Percent.
};

using Effects = std::vector<Effect>;

/// What a weapon, a claw or a missile does when it lands.
struct Blow {
    effect::Harm harm{{1, 3}};
    int accuracy = 0;  ///< Added to the percent chance to hit.
    Effects onHit;
};

/// Poison, slowness, a ward: for champions and monsters alike.
struct ConditionKind {
    std::string name;
    std::string title;
    Rgba colour{255, 255, 255};
    Boons boons;
    bool blinds = false;
    bool hides = false;  ///< Whether, on any champion, it keeps all light from giving the party away.
    Ticks period{ticksPerSecond};
    Effects eachPeriod;
};

}  // namespace cresset
