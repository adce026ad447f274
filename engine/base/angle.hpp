// Headings between the four directions, with sines that need no libm.
#pragma once

#include "base/fixed.hpp"

namespace cresset {

/// Clockwise from north.
struct Angle {
    Fixed quarterTurns;

    friend constexpr bool operator==(Angle, Angle) = default;
};

constexpr Angle angleOf(Direction direction) { return {Fixed::whole(static_cast<int>(direction))}; }

constexpr Direction nearestDirection(Angle angle) { return static_cast<Direction>(angle.quarterTurns.rounded() & 3); }

/// Exact at every quarter turn, and within 0.0002 between.
Fixed sine(Angle angle);

Point unitTo(Angle angle);

}  // namespace cresset
