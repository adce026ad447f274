// The painter that says what is right: one pixel at a time, far to near, with nothing skipped.
#pragma once

#include "view/draw_list.hpp"

namespace cresset {

/// `frame` has the list's size.
void paintReference(const DrawList& list, const Textures& textures, Image& frame);

}  // namespace cresset
