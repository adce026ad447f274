// Reads the elements that stand for simple shapes.
#pragma once

#include "bake/shape/attributes.hpp"

namespace cresset::bake::shape {

/// A limb is many primitives. A shape with errors may be none.
std::vector<Primitive> readPrimitives(const Attributes& shape);

}  // namespace cresset::bake::shape
