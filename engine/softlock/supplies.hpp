// The items that a level asks for, and those that it has.
#pragma once

#include <map>

#include "content/level.hpp"

namespace cresset::softlock {

/// Items that are taken together.
struct Lot {
    Item item;
    Cell cell;
    Id<Mechanism> holder;  ///< The chest or the alcove that they are in, or the prize that they are.
    Id<GroupStart> group;  ///< That has them.
};

/// Of what monsters may leave, only what they are sure to.
std::vector<Lot> lotsOf(const Content& content, const Level& level);

/// What the game's own party starts with.
std::vector<Item> startingKit(const Content& content);

/// A key, or what an alcove wants.
Id<ItemKind> itemWantedBy(const Mechanism& mechanism);

struct Demand {
    int places = 0;      ///< That want one.
    int supply = 0;      ///< That there is to be had.
    bool isKey = false;  ///< Whether any of those places uses it up.
};

using Demands = std::map<Id<ItemKind>, Demand>;

/// Adds all that the level wants or has.
void addDemands(Demands& demands, const Content& content, const Level& level);

}  // namespace cresset::softlock
