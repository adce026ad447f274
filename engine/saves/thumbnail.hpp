// The small picture in a save.
#pragma once

#include "image/image.hpp"

namespace cresset {

/// Keeps its shape, and makes each pixel the mean of those that it covers. A picture that fits stays as it is.
Image shrunkToFit(const Image& picture, Size box);

}  // namespace cresset
