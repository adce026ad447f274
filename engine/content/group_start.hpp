// A group of monsters as a level describes it.
#pragma once

#include "content/item_kind.hpp"
#include "content/monster_kind.hpp"
#include "content/placement.hpp"

namespace cresset {

struct Mechanism;

struct ParamValue {
    Id<Param> param;
    int value = 0;  ///< For an enum, the index of the choice.
};

/// What a group does while it knows of no party.
enum class Orders : std::uint8_t {
    Guard,
    Patrol,  ///< Walks its route, round and round.
    Wander,  ///< Strays near its post.
    Ambush,  ///< Stays still until the party is close, and then strikes with no delay.
};
inline constexpr std::array<std::string_view, 4> ordersNames{"guard", "patrol", "wander", "ambush"};

struct GroupStart {
    Placement at;
    Id<MonsterKind> kind;
    int size = 1;
    Stats stats;
    std::vector<ParamValue> params;
    std::vector<Item> stack;
    Orders orders = Orders::Guard;
    std::vector<Cell> route;  ///< A patrol's, after its post.
    Id<Mechanism> tally;      ///< That waits for its death, if it has a name.
    Id<Mechanism> waker;      ///< A wire without which it keeps still, until it is hurt.
};

}  // namespace cresset
