// What databases say about magic, and about things that fly.
#pragma once

#include <optional>

#include "content/cue.hpp"
#include "content/effect.hpp"
#include "content/prop_kind.hpp"

namespace cresset {

/// So that each has a digit key.
inline constexpr int runeLimit = 9;
inline constexpr std::size_t fewestRunes = 2;
inline constexpr std::size_t mostRunes = 3;

struct Rune {
    std::string name;
    std::string title;
    std::string meaning;
    /// Its shape, as lines through the points of a keypad: 1 is the top left and 9 the bottom right.
    std::vector<std::string> strokes;
};

/// In the order of speaking.
using Runes = std::vector<Id<Rune>>;

struct Spell {
    std::string name;
    std::string title;
    std::string about;
    Runes runes;
    int mana = 5;
    Ticks cooldown{120};
    Id<Skill> skill;
    int level = 0;  ///< Of the skill, that its caster needs.
    Effects effects;
    Sounds sounds;
};

struct MissileKind {
    std::string name;
    Art art;
    std::optional<Lamp> lamp;
    Ticks cellTime{12};  ///< To cross one cell.
    int range = 12;      ///< Cells.
    Blow blow;
    bool bursts = false;       ///< Whether it hits everyone in the cell, and can't miss.
    std::optional<int> noise;  ///< Cells, as it lands. By default, the game's clatter.
    Sounds sounds;
};

}  // namespace cresset
