// Draws a chart and its legend in ink on parchment.
#pragma once

#include <cmath>

#include "ui/journal/chart.hpp"
#include "ui/journal/floor_pictures.hpp"

namespace cresset::ui {

inline constexpr Rgba floorWash{244, 230, 196};
inline constexpr Rgba rockWash{176, 146, 100};
inline constexpr Rgba redInk{160, 34, 22};
inline constexpr Rgba blueInk{30, 70, 140};

/// A window on a level.
struct ChartFrame {
    Rect rect;
    Cell middle;
    float side = 1;  ///< Units to a cell.

    Rect rectOf(Cell cell) const { return Rect::around(rect.middle() + spotOf(cell - middle) * side, side, side); }
    Cell cellAt(Spot spot) const {
        const Spot offset = (spot - rect.middle()) * (1 / side);
        return middle + Cell{static_cast<int>(std::lround(offset.x)), static_cast<int>(std::lround(offset.y))};
    }
};

struct PlacedCell {
    ChartCell cell;
    Rect rect;
};

/// Each goes over all cells before the next. A halo keeps a line clear of a dark picture.
enum class Pass : std::uint8_t { Halos, Walls, Openings };

/// `half` goes from its middle to one end.
void inkBorder(Canvas& canvas, Border border, Spot middle, Spot half);
void inkBorders(Canvas& canvas, const PlacedCell& placed, Pass pass);
void inkMark(Canvas& canvas, Landmark landmark, Spot at, float size);
void inkMarks(Canvas& canvas, const PlacedCell& placed, bool hasHalos);

void paintChart(Canvas& canvas, const World& world, Id<Level> level, const ChartFrame& frame, FloorPictures& floors);
void paintPartyMark(Canvas& canvas, const Rect& cell, Direction facing);
void paintLegend(Canvas& canvas, const Rect& rect);

}  // namespace cresset::ui
