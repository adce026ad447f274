// A whole level from above, secrets and all, as a game master or its author wants it.
#pragma once

#include "image/image.hpp"
#include "sim/world.hpp"

namespace cresset::ui {

/// Of the party's level, with a legend of the signs that are on it. None if the typeface can't be loaded.
std::optional<Image> drawPlan(const World& world, Problems& problems);

}  // namespace cresset::ui
