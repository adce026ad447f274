// Draws a chart and its legend in ink on parchment.
#pragma once

#include <cmath>

#include "ui/journal/chart.hpp"
#include "ui/paint/canvas.hpp"

namespace cresset::ui {

/// A window on a level.
struct ChartFrame {
    Rect rect;
    Cell middle;
    float side = 1;  ///< Units to a cell.

    Rect rectOf(Cell cell) const {
        const Cell offset = cell - middle;
        return Rect::around(rect.middle() + Spot{static_cast<float>(offset.x), static_cast<float>(offset.y)} * side,
                            side, side);
    }
    Cell cellAt(Spot spot) const {
        const Spot offset = (spot - rect.middle()) * (1 / side);
        return middle + Cell{static_cast<int>(std::lround(offset.x)), static_cast<int>(std::lround(offset.y))};
    }
};

void paintChart(Canvas& canvas, const World& world, Id<Level> level, const ChartFrame& frame);
void paintPartyMark(Canvas& canvas, const Rect& cell, Direction facing);
void paintLegend(Canvas& canvas, const Rect& rect);

}  // namespace cresset::ui
