// The height field with its colours, before any light falls on it.
#pragma once

#include "bake/crew.hpp"
#include "bake/surface/plan.hpp"
#include "base/cell.hpp"

namespace cresset::bake::surface {

using Relief = Grid<Texel>;

Relief reliefOf(const Plan& plan, const Sheet& sheet, Crew& crew);

}  // namespace cresset::bake::surface
