// How GoogleTest shows the game's small values when a test fails.
#pragma once

#include <ostream>

#include "base/slot.hpp"
#include "base/ticks.hpp"
#include "content/level.hpp"

namespace cresset {

inline void PrintTo(Cell cell, std::ostream* out) { *out << cell.x << ',' << cell.y; }
inline void PrintTo(Direction direction, std::ostream* out) { *out << nameOf(direction); }
inline void PrintTo(Slot slot, std::ostream* out) { *out << nameOf(slot); }
inline void PrintTo(Fixed value, std::ostream* out) { *out << value.toDouble(); }
inline void PrintTo(Placement at, std::ostream* out) {
    *out << at.cell.x << ',' << at.cell.y << ' ' << nameOf(at.facing);
}

}  // namespace cresset
