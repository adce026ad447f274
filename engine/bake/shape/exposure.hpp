// Traces every pixel of a view, with more rays where there is an edge to smooth.
#pragma once

#include "bake/shape/tracer.hpp"
#include "base/cell.hpp"
#include "base/workers.hpp"

namespace cresset::bake::shape {

using Exposure = Grid<Sample>;

Exposure expose(const Solid& solid, const Camera& camera, Workers& workers, Culling culling = Culling::ByBounds);

/// Whether one ray to a pixel would take more than `limit` measurements, judged from a few rays.
bool takesMoreThan(std::int64_t limit, const Solid& solid, const Camera& camera);

}  // namespace cresset::bake::shape
