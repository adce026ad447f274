// One playing of a sound: all that a sound card needs to be told.
#pragma once

#include "base/id.hpp"
#include "sound/clip.hpp"

namespace cresset::sound {

struct Heard {
    Id<Sound> sound;
    Arrival arrival;  ///< Its gain includes the sound's own volume.
    double speed = 1;
    int take = 0;
};

}  // namespace cresset::sound
