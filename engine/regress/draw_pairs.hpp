// Works out which draw of an old list became which of a new one.
#pragma once

#include <span>

#include "regress/draw_record.hpp"

namespace cresset::regress {

/// Points into the two lists. A draw that appeared has no `before`, and one that vanished no `after`.
struct DrawPair {
    const RecordedDraw* before = nullptr;
    const RecordedDraw* after = nullptr;
    /// If it kept its place on the map but not in the painting order: a draw of the new list that it has passed.
    const RecordedDraw* passed = nullptr;
};

bool samePlace(const RecordedDraw& a, const RecordedDraw& b);

/// Every draw of both lists is in one pair. They are in the new order, with the vanished last.
std::vector<DrawPair> pairUp(std::span<const RecordedDraw> before, std::span<const RecordedDraw> after);

}  // namespace cresset::regress
