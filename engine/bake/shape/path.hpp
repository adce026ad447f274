// Lines through knots: rounding them off, and laying things along them.
#pragma once

#include "bake/shape/primitive.hpp"

namespace cresset::bake::shape {

using Path = std::vector<Knot>;

/// What lies from z = 0 to this fills one stretch of a path.
inline constexpr float segmentLength = 10;

/// A curve through the same knots, with `pieces` stretches for each one of `path`.
Path curved(const Path& path, int pieces);

/// One frame for each stretch. Its z runs along the stretch, and its x and y are scaled by the first knot's size.
/// The first frame's y points as nearly up as it can, and the others follow without twisting.
std::vector<Transform> framesAlong(const Path& path);

}  // namespace cresset::bake::shape
