#include "base/angle.hpp"

namespace cresset {

Fixed sine(Angle angle) {
    const int quadrant = angle.quarterTurns.floor() & 3;
    const Fixed within = angle.quarterTurns.fraction();
    const Fixed t = quadrant % 2 == 0 ? within : 1_fx - within;
    // An odd polynomial whose coefficients add up to exactly 1.
    constexpr Fixed first = 1.57024_fx;
    constexpr Fixed third = -0.64171_fx;
    constexpr Fixed fifth = 1_fx - first - third;
    const Fixed value = t * (first + t * t * (third + t * t * fifth));
    return quadrant < 2 ? value : -value;
}

Point unitTo(Angle angle) { return {sine(angle), -sine({angle.quarterTurns + 1_fx})}; }

}  // namespace cresset
