// From traced light to the images that the game loads.
#pragma once

#include "bake/shape/exposure.hpp"

namespace cresset::bake::shape {

struct Sprite {
    Image image;
    /// Opaque, and half the size of `image`. Absent if nothing glows.
    std::optional<Image> glow;
    /// How many rows of the model lie below the image's bottom edge.
    int rowsCutOff = 0;
};

/// How far a glow spreads, in pixels. The camera has to leave this much room.
int bloomReach(const Lens& lens);

/// Cropped at the top and equally at both sides. Gives nothing if nothing shows.
std::optional<Sprite> spriteOf(const Exposure& exposure, const Camera& camera, const Lens& lens);

}  // namespace cresset::bake::shape
