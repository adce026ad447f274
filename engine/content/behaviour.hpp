// A monster's "when this, do that" rules, and the circumstances that they and its attacks ask for.
#pragma once

#include <limits>
#include <optional>
#include <string>

#include "content/effect.hpp"
#include "content/sound.hpp"

namespace cresset {

struct MonsterKind;

/// Something that a map may set on a group. One that it doesn't set is 0, no, or the first choice.
struct Param {
    enum class Type : std::uint8_t { Int, Enum, Bool };

    std::string name;
    Type type = Type::Int;
    std::vector<std::string> values;  ///< An enum's choices.
};

/// All of these must hold. The defaults always do.
struct Circumstances {
    static constexpr int unbounded = std::numeric_limits<int>::max();

    int lifeBelow = unbounded;    ///< Percent of the life that the group began with.
    int lifeAbove = -1;           ///< The same.
    int partyWithin = unbounded;  ///< Steps, as if nothing were in the way.
    int partyBeyond = 0;          ///< The same.
    std::optional<bool> hunting;
    std::optional<bool> hurt;
    std::optional<bool> inLight;
    std::optional<bool> inFirelight;
    std::optional<bool> seen;
    std::optional<bool> alone;
    Id<Param> param;  ///< If there is one, its value must be from `paramLeast` to `paramMost`.
    int paramLeast = -unbounded - 1;
    int paramMost = unbounded;

    friend bool operator==(const Circumstances&, const Circumstances&) = default;
};

/// What a rule can wait for.
enum class Occasion : std::uint8_t { Alert, Wounded, BlowLands, Theft, Death };
inline constexpr std::array<std::string_view, 5> occasionNames{"alert", "wounded", "blow_lands", "theft", "death"};

enum class Conduct : std::uint8_t {
    // Manners
    Fight,
    BackAway,
    Flank,
    Freeze,
    Douse,
    Harden,
    // Deeds
    Flee,
    Say,
    Heal,
    Cast,
    Steal,
    Summon,
    Become,
    Split,
};
inline constexpr std::array<std::string_view, 14> conductNames{"fight",  "back_away", "flank",  "freeze", "douse",
                                                               "harden", "flee",      "say",    "heal",   "cast",
                                                               "steal",  "summon",    "become", "split"};

constexpr std::string_view nameOf(Occasion occasion) { return occasionNames[static_cast<std::size_t>(occasion)]; }
constexpr std::string_view nameOf(Conduct conduct) { return conductNames[static_cast<std::size_t>(conduct)]; }

/// A manner lasts while its circumstances do, and only the first that holds counts. Anything else is a deed, which
/// takes no time.
constexpr bool isManner(Conduct conduct) { return conduct < Conduct::Flee; }

inline constexpr int generationLimit = 4;

struct BehaviourRule {
    std::string name;  ///< For a patch to find it by. May be empty.
    std::optional<Occasion> occasion;
    Circumstances when;
    Conduct conduct = Conduct::Fight;

    int chance = 100;            ///< Percent.
    std::optional<Ticks> every;  ///< The least time between two deeds.
    std::optional<int> times;    ///< See `mostTimes`.
    Id<Sound> sound;

    std::string text;          ///< That it says.
    Amount amount;             ///< That each member heals.
    Id<Spell> spell;           ///< That it casts.
    Id<MonsterKind> monster;   ///< That it summons, becomes or splits into; none for smaller copies of itself.
    std::optional<int> count;  ///< See `broodSize`.
    int generations = 1;       ///< Of smaller copies.

    /// With none, there is no end to it.
    std::optional<int> mostTimes() const {
        constexpr int usualSummonings = 4;
        if (times) return times;
        if (!occasion && !every) return 1;
        return conduct == Conduct::Summon ? std::optional(usualSummonings) : std::nullopt;
    }

    /// Members of the group that it brings.
    int broodSize() const { return count.value_or(conduct == Conduct::Split ? 2 : 1); }

    /// Whether it brings a new group. To become something else on death is to rise again as that.
    bool breeds() const {
        return conduct == Conduct::Summon || conduct == Conduct::Split ||
               (conduct == Conduct::Become && occasion == Occasion::Death);
    }

    /// Whether the group must be hunting, or not be. Most rules with no occasion wait for the hunt.
    std::optional<bool> needsHunt() const {
        const bool isAlwaysOn = conduct == Conduct::Freeze || conduct == Conduct::Douse || conduct == Conduct::Harden;
        if (when.hunting || occasion || isAlwaysOn) return when.hunting;
        return true;
    }

    friend bool operator==(const BehaviourRule&, const BehaviourRule&) = default;
};

}  // namespace cresset
