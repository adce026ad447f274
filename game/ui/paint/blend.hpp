// `over` for a run of pixels, in the widest vectors that the processor has.
#pragma once

#include <span>

#include "base/colour.hpp"

namespace cresset::ui {

/// `front` is premultiplied and as long as `behind`. `opacity` is of 255.
void blendRun(std::span<Rgba> behind, const Rgba* front, std::uint32_t opacity);

/// The same with one colour all along.
void blendRun(std::span<Rgba> behind, Rgba front);

}  // namespace cresset::ui
