// The arithmetic that walls, ornaments and steps share, as all are painted in upright columns.
#pragma once

#include "view/draw_list.hpp"

namespace cresset {

/// `share` is kept within 0 to just under 1.
constexpr Fraction toFraction(Fixed share) {
    return std::clamp(share.raw, 0, Fixed::one - 1) >> (Fixed::fractionBits - fractionBits);
}

/// The first row whose middle is at or below `y`.
constexpr int rowFrom(Subpixels y) { return roundedPixels(y - 1); }

/// A column whose picture runs from `top` down to `bottom`. It has no rows yet.
Column stretched(const Mip& mip, Subpixels top, Subpixels bottom, bool isCrisp);

/// Has `column` read its mip at `across`.
void aim(Column& column, TexelPlace across, const Mip& mip, const Textures& textures);

/// How many pixels a cell's length of a face covers. One that is seen at a slant gets fewer.
std::int64_t pixelsAlong(const Camera& camera, Ray ray, Direction side, Fixed depth);

LightRow lightDown(const LightPatch& patch, Fraction across);
Rgba lightOn(const LightRow& row, Fraction along);

/// Makes `area` reach the rows of `column`, if it has any.
void takeIn(PixelRect& area, const Column& column);

}  // namespace cresset
