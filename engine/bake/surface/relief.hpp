// The height field with its colours, before any light falls on it.
#pragma once

#include "bake/surface/plan.hpp"
#include "base/cell.hpp"
#include "base/workers.hpp"

namespace cresset::bake::surface {

using Relief = Grid<Texel>;

Relief reliefOf(const Plan& plan, const Sheet& sheet, Workers& workers);

}  // namespace cresset::bake::surface
