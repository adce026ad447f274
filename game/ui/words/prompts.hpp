// What the party could do where it stands, in words.
#pragma once

#include <string>

#include "sim/world.hpp"

namespace cresset::ui {

/// "Open the door", "Locked: needs Iron Key". Empty for what is secret, or is not for hands.
std::string promptFor(const World& world, Id<Mechanism> id);

struct Overlooked {
    std::string words;  ///< "Chest, to the right".
    Side side = Side::Right;
};

/// Something in the party's own cell that waits to be worked or read, but is out of view.
std::optional<Overlooked> overlookedHere(const World& world);

/// Whether finding it is the puzzle, so that neither the map nor a prompt may point it out.
bool isSecret(const Content& content, const Mechanism& mechanism);

}  // namespace cresset::ui
