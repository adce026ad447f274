// The five places in a cell where something can stand.
#pragma once

#include "base/fixed.hpp"

namespace cresset {

enum class Slot : std::uint8_t { NorthWest, NorthEast, SouthWest, SouthEast, Centre };

inline constexpr std::array<std::string_view, 5> slotNames{"NW", "NE", "SW", "SE", "centre"};

constexpr std::string_view nameOf(Slot slot) { return slotNames[static_cast<std::size_t>(slot)]; }

/// From the middle of the cell.
constexpr Point offsetOf(Slot slot) {
    if (slot == Slot::Centre) return {};
    const bool west = slot == Slot::NorthWest || slot == Slot::SouthWest;
    const bool north = slot == Slot::NorthWest || slot == Slot::NorthEast;
    return {west ? -0.25_fx : 0.25_fx, north ? -0.25_fx : 0.25_fx};
}

}  // namespace cresset
