// The height field with its colours, before any light falls on it.
#pragma once

#include "bake/crew.hpp"
#include "bake/surface/plan.hpp"
#include "base/cell.hpp"

namespace cresset::bake::surface {

using Relief = Grid<Texel>;

/// The texel that stands for `index` in a line of `count`. Past an end, that is one from the far end or else the last.
constexpr int indexWithin(int index, int count, bool wraps) {
    if (index >= 0 && index < count) return index;
    return wraps ? wrapped(index, count) : std::clamp(index, 0, count - 1);
}

Relief reliefOf(const Plan& plan, const Sheet& sheet, Crew& crew);

}  // namespace cresset::bake::surface
