// Where pits, teleporters and stairs take things, on whichever level that is.
#pragma once

#include "sim/world.hpp"

namespace cresset {

struct Spot {
    Id<Level> level;
    Cell cell;

    friend auto operator<=>(Spot, Spot) = default;
};

/// The open pit, the working teleporter or the stairs of a cell. Null if there is none, or the world lacks its level.
const Mechanism* carrierAt(const World& world, Spot spot);

enum class Traveller : std::uint8_t { Party, Walker, Flier, Item };

struct Route {
    Spot end;
    std::optional<Direction> facing;  ///< None to keep it.
    const Mechanism* first = nullptr;
    int harm = 0;  ///< Of all its pits.
};

/// Follows carrier after carrier, and stops short of a cell that it has been through. So a ring ends, and two
/// teleporters may lead to each other. Only the party takes stairs, and only those that it starts on. None if nothing
/// in that cell of the party's level takes such a traveller.
std::optional<Route> routeFrom(const World& world, Cell start, Traveller traveller);

/// The cells a short walk from `start`, nearest first: not through a shut door, nor onto a carrier.
std::vector<Cell> cellsNear(const World& world, Spot start);

/// With no group in it, and no party.
bool isVacant(const World& world, Spot spot);

/// `spot` if it is vacant, or else the nearest cell that is.
std::optional<Spot> roomNear(const World& world, Spot spot);

}  // namespace cresset
