// The developer overlay: what the rules know and a player doesn't.
#pragma once

#include "ui/hud/sighting.hpp"

namespace cresset::ui {

/// A tag and an arrow at each monster in the view, and a minimap with the wires near the party.
void paintOverlay(Canvas& canvas, const World& world, const Sighting& sighting);

}  // namespace cresset::ui
