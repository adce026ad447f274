// Traces every pixel of a view, with more rays where there is an edge to smooth.
#pragma once

#include "bake/crew.hpp"
#include "bake/shape/tracer.hpp"
#include "base/cell.hpp"

namespace cresset::bake::shape {

using Exposure = Grid<Sample>;

/// The ray through the middle of a pixel.
struct MiddleRay {
    Sample sample;
    Shades shades;
};

MiddleRay traceAt(Tracer& tracer, Cell pixel);

/// What a pixel on an edge becomes: the mean of its middle ray and a few more.
Sample smoothed(MiddleRay middle, Tracer& tracer, Cell pixel);

Exposure expose(const Tracer& aimed, Crew& crew);

/// Whether one ray to a pixel would take more than `limit` measurements, judged from a few rays.
bool takesMoreThan(std::int64_t limit, Tracer tracer);

}  // namespace cresset::bake::shape
