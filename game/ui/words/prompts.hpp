// What the party could do where it stands, in words.
#pragma once

#include <string>

#include "sim/world.hpp"

namespace cresset::ui {

/// "Open the door", "Locked: needs Iron Key". Empty for what is secret, or is not for hands.
std::string promptFor(const World& world, Id<Mechanism> id);

/// Whether finding it is the puzzle, so that neither the map nor a prompt may point it out.
bool isSecret(const Content& content, const Mechanism& mechanism);

}  // namespace cresset::ui
