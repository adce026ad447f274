// Composes the floor and the ceiling.
#pragma once

#include "view/composer.hpp"

namespace cresset {

void addFlats(const Composition& work);

/// Whether a picture that is one cell wide is pixel art: no finer than the classic lens's nearest row.
bool isPixelArt(const Texture& texture);

}  // namespace cresset
