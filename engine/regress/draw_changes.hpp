// Says in words how one draw list differs from another.
#pragma once

#include <span>

#include "regress/draw_record.hpp"
#include "regress/outcome.hpp"

namespace cresset::regress {

/// "MONSTER01 at 4,1 NW", "east wall of 2,2".
std::string titleOf(const RecordedDraw& draw);

/// One finding for each draw that changed. Monsters come first, then other figures, then masonry.
std::vector<Finding> changesBetween(std::span<const RecordedDraw> before, std::span<const RecordedDraw> after);

}  // namespace cresset::regress
