// The one way in which view reads a world. Its parts are in capture/.
#pragma once

#include "sim/world.hpp"
#include "view/lens.hpp"
#include "view/options.hpp"
#include "view/scene.hpp"

namespace cresset {

/// Refills `scene`, keeping its memory. `intoTick`, from 0 to 1, is how far the frame is past the world's last tick.
/// For the classic lens everything has already arrived where it is going.
void captureScene(const World& world, LensKind lens, Fixed intoTick, Scene& scene, const ViewOptions& options = {});

}  // namespace cresset
