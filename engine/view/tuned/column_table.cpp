#include "view/tuned/column_table.hpp"

#include <bit>

namespace cresset {

void ColumnTable::reset(std::size_t count) {
    pitch_ = count + laneLimit;
    values_.assign(pitch_ * FieldCount, 0);
}

void ColumnTable::set(int index, const Column& column) {
    const auto field = [&](int which) -> std::uint32_t& { return values_[which * pitch_ + index]; };
    field(Top) = column.top;
    field(Bottom) = column.bottom;
    field(Start) = column.start;
    field(Step) = column.step;
    field(FirstTexel) = column.offset + (column.across >> 8U);
    field(Stride) = column.stride;
    field(WeightAcross) = (column.across & 255U) * 0x10001U;
    field(DownOrigin) = column.down.origin;
    field(DownScale) = column.down.scale;
    field(DownMask) = column.down.mask;
    field(ShownBegin) = column.shown.begin;
    field(ShownEnd) = column.shown.end;
    for (int node = 0; node <= lightSteps; ++node) {
        field(FirstLight + node) = std::bit_cast<std::uint32_t>(column.light[node]);
    }
}

}  // namespace cresset
