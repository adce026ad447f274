// Where two pictures differ. Both functions cover `actual`; a pixel that `expected` doesn't reach differs.
#pragma once

#include "regress/outcome.hpp"

namespace cresset::regress {

PixelDifference differenceBetween(const Image& expected, const Image& actual);

/// `actual` in dim grey, with each differing pixel from magenta, for the slightest change, to yellow.
Image differenceImage(const Image& expected, const Image& actual);

}  // namespace cresset::regress
