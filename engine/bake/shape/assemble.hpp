// From the parts of a file to the solid that they describe.
#pragma once

#include "bake/shape/solid.hpp"

namespace cresset::bake::shape {

/// Of primitives and groups, counting every copy.
inline constexpr int partLimit = 10'000;

/// Gives nothing if there are too many parts, or if one is too deep, too far out, too large or too small.
std::optional<Solid> assemble(const Part& whole, Problems& problems);

}  // namespace cresset::bake::shape
