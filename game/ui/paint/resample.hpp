// Pictures at other sizes.
#pragma once

#include "image/image.hpp"
#include "ui/paint/pixels.hpp"

namespace cresset::ui {

/// Smooth whether it grows or shrinks. It takes straight alpha, and gives premultiplied.
Image resampled(const Image& image, Size size);

/// Fills `frame` with the opaque `view`, fast enough for every frame.
void stretchOver(const Image& view, Image& frame);

/// Centres `view` in `frame`, magnified by a whole number so that all its pixels are of one size. Gives where it lies.
PixelRect magnifyInto(const Image& view, Image& frame);

}  // namespace cresset::ui
