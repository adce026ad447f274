// One number for the whole state of a world, to tell whether two runs went the same way.
#pragma once

#include "sim/world.hpp"

namespace cresset {

std::uint64_t worldHash(const World& world);

}  // namespace cresset
