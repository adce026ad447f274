// The party's hands in the view: clicks on what is there, and prompts for what is ahead, underfoot or held.
#pragma once

#include "ui/hud/sighting.hpp"
#include "ui/parts/play.hpp"

namespace cresset::ui {

/// Declares the box behind all others.
void runView(const Play& play, const Sighting& sighting);
/// Each prompt is also a button.
void runPrompts(const Play& play);
/// The name of the box of the prompt that does that.
std::string promptBox(Action action);

}  // namespace cresset::ui
