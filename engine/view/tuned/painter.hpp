// The painter that the game runs: the reference painter's bytes, by vectors and on several threads.
#pragma once

#include "view/tuned/column_table.hpp"

namespace cresset {

/// Keeps its memory from frame to frame.
class TunedPainter {
public:
    /// `frame` has the list's size.
    void paint(const DrawList& list, const Textures& textures, Workers& workers, Image& frame);

private:
    void layOutColumns(const DrawList& list);

    ColumnTable walls_;
    ColumnTable sky_;
    ColumnTable panels_;
    std::vector<int> batchStarts_;  ///< Numbers of tiles, and last their count.
};

}  // namespace cresset
