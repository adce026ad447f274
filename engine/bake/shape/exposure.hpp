// Traces every pixel of a view, with more rays where there is an edge to smooth.
#pragma once

#include "bake/crew.hpp"
#include "bake/shape/tracer.hpp"
#include "base/cell.hpp"

namespace cresset::bake::shape {

using Exposure = Grid<Sample>;

/// With cubes that are several rays wide, since smaller ones cost more to make than they save.
Tracer tracerFor(const Solid& solid, const Camera& camera, BakeQuality quality = BakeQuality::Final);

/// One ray, `offset` pixels from the middle of a pixel.
Sample traceAt(Tracer& tracer, Cell pixel, Vec3 offset = {});

/// What a pixel on an edge becomes: the mean of its middle ray and a few more.
Sample smoothed(const Sample& middle, Tracer& tracer, Cell pixel);

Exposure expose(const Solid& solid, const Camera& camera, Crew& crew);

/// Whether one ray to a pixel would take more than `limit` measurements, judged from a few rays.
bool takesMoreThan(std::int64_t limit, const Solid& solid, const Camera& camera);

}  // namespace cresset::bake::shape
