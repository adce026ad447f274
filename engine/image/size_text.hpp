// A size as users write it.
#pragma once

#include "image/image.hpp"

namespace cresset {

/// Reads "640x360", within the limits for a frame.
Result<Size> parseSize(std::string_view text);

}  // namespace cresset
