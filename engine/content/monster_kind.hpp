// What a database says about a monster.
#pragma once

#include <string>
#include <vector>

#include "base/ticks.hpp"
#include "content/art.hpp"
#include "content/catalogue.hpp"

namespace cresset {

/// The values here are the defaults that docs/databases.md promises.
struct Stats {
    int life = 3;          ///< Of each member.
    int sight = 6;         ///< Cells.
    Ticks stepTime{60};    ///< To cross one cell.
    Ticks turnTime{30};    ///< For a quarter turn.
    Ticks strikeTime{30};  ///< How long `img_attack` shows.
    Ticks restTime{90};    ///< Between two strikes, on average.
    Ticks memory{360};     ///< How long it follows a party that it no longer sees.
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
    Art art;
    Stats stats;
    Catalogue<Param> params;
};

}  // namespace cresset
