// Paints one rectangle of a frame, with the best vectors that the processor has.
#pragma once

#include "view/tuned/column_table.hpp"

namespace cresset {

/// A tile stays in the cache until all its layers are painted.
inline constexpr Size tileSize{640, 16};

struct TileSource {
    const DrawList& list;
    const Textures& textures;
    const ColumnTable& walls;   ///< By the frame's columns.
    const ColumnTable& sky;     ///< Likewise.
    const ColumnTable& panels;  ///< By the list's columns.
};

/// `area` is at most `tileSize`, and its left is a multiple of `ditherPeriod`.
void paintTile(const TileSource& source, PixelRect area, Image& frame);

}  // namespace cresset
