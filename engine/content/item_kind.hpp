// What a database says about an item.
#pragma once

#include <optional>

#include "content/art.hpp"
#include "content/cue.hpp"
#include "content/effect.hpp"

namespace cresset {

struct ItemKind;

/// Where an item must be for its boons to count.
enum class Worn : std::uint8_t { Nowhere, Hand, Head, Body, Feet, Neck, Finger };
inline constexpr std::array<std::string_view, 7> wornNames{"nowhere", "hand", "head", "body", "feet", "neck", "finger"};

struct Weapon {
    enum class Range : std::uint8_t {
        Melee,
        Reach,   ///< Strikes past an ally.
        Thrown,  ///< Leaves the hand.
        Shot,    ///< Sends its ammunition.
    };

    Range range = Range::Melee;
    Blow blow;
    Ticks cooldown{90};
    int stamina = 2;
    Id<Skill> skill;
    Id<ItemKind> ammunition;
};
inline constexpr std::array<std::string_view, 4> rangeNames{"melee", "reach", "thrown", "shot"};

struct ItemKind {
    std::string name;
    std::string title;
    std::string about;  ///< For a note, what it says.
    Art art;
    Id<Picture> icon;  ///< None if the front image serves.
    int weight = 500;  ///< Grams.
    bool stacks = false;
    Worn worn = Worn::Nowhere;
    Boons boons;
    std::optional<Weapon> weapon;
    Effects onUse;               ///< If there are any, using the item spends one of it.
    Id<MissileKind> flightLook;  ///< None if it flies looking as it lies.
    Sounds sounds;
};

inline constexpr int itemCountLimit = 999;

/// One item, or several that stack. With no kind, it is nothing.
struct Item {
    Id<ItemKind> kind;
    int count = 1;

    explicit operator bool() const { return static_cast<bool>(kind); }
    friend bool operator==(Item, Item) = default;
};

}  // namespace cresset
