// Columns laid out field by field, so that one vector load reads a field of several neighbours.
#pragma once

#include <vector>

#include "view/draw_list.hpp"

namespace cresset {

/// The most pixels in one vector. Every row that vectors run over is this much longer than it needs to be.
inline constexpr int laneLimit = 16;

class ColumnTable {
public:
    enum Field : std::uint8_t {
        Top,
        Bottom,
        Start,
        Step,
        FirstTexel,  ///< The index of the left one of the two that the column reads in the mip's first row.
        Stride,
        WeightAcross,  ///< In both halves.
        DownOrigin,
        DownScale,
        DownMask,
        ShownBegin,
        ShownEnd,
        FirstLight,
        FieldCount = FirstLight + lightSteps + 1,
    };

    /// The table from one of its columns on.
    struct Cursor {
        const std::uint32_t* values;
        std::size_t pitch;

        const std::uint32_t* operator[](int field) const { return values + field * pitch; }
        Cursor operator+(int columns) const { return {values + columns, pitch}; }
    };

    /// Makes `count` columns that have no rows, and keeps its memory.
    void reset(std::size_t count);
    void set(int index, const Column& column);

    Cursor from(int index) const { return {&values_[index], pitch_}; }

private:
    std::size_t pitch_ = 0;
    std::vector<std::uint32_t> values_;
};

}  // namespace cresset
