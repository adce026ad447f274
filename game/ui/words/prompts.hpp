// What the party could do where it stands, in words.
#pragma once

#include <string>

#include "sim/world.hpp"

namespace cresset::ui {

/// What `command::Use` would work, unless that is secret.
Id<Mechanism> evidentMechanismAhead(const World& world);

/// "Open the door", "Locked. It needs: Iron Key". Empty for what is secret, or is not for hands.
std::string promptFor(const World& world, Id<Mechanism> id);
/// "Put in" before an alcove or an open chest, and else "Put down".
std::string_view dropLabel(const World& world);

struct Overlooked {
    std::string words;  ///< "Chest, to the right".
    Side side = Side::Right;
};

/// Something in the party's own cell that waits to be worked or read, but is out of view.
std::optional<Overlooked> overlookedHere(const World& world);

}  // namespace cresset::ui
