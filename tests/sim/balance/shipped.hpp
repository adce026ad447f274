// The shipped databases, for tests of how they play.
#pragma once

#include "content/content.hpp"

namespace cresset {

/// Throws at any problem.
const Content& shippedContent();

}  // namespace cresset
