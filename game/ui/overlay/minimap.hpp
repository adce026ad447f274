// The overlay's minimap of the cells round the party, north up, with nothing hidden.
#pragma once

#include <set>

#include "ui/overlay/wiring.hpp"
#include "ui/paint/canvas.hpp"

namespace cresset::ui {

/// Cells to each side of the party.
inline constexpr Cell minimapReach{8, 6};
inline constexpr float minimapCellSide = 23;
inline constexpr Spot minimapSize{(2 * minimapReach.x + 1) * minimapCellSide,
                                  (2 * minimapReach.y + 1) * minimapCellSide};

Rgba inkOf(Alertness alertness);
Rgba inkOf(const Wiring& wire);

/// Tints each cell in which a group would see the party as it is lit now. Gives the states of the groups that it shows.
std::set<Alertness> paintMinimap(Canvas& canvas, const World& world, std::span<const Wiring> wires, const Rect& rect);

}  // namespace cresset::ui
