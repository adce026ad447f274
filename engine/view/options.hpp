// What a player may change about the view.
#pragma once

#include "base/fixed.hpp"

namespace cresset {

struct ViewOptions {
    Fixed brightness = 1_fx;      ///< Multiplies all light. From 0.5 to 2.
    bool reducesMotion = false;   ///< The eye never bobs, bumps, drops or shakes. Steps and turns still glide.
    bool reducesFlicker = false;  ///< Lamps burn steadily, and nothing flashes.
};

}  // namespace cresset
