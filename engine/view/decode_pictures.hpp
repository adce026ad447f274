// Decodes many pictures at once.
#pragma once

#include <functional>
#include <span>

#include "base/workers.hpp"
#include "content/picture.hpp"

namespace cresset {

/// Calls `take`, on any thread, for each of `wanted` that decodes. Reports the others, and is false if there are any.
bool decodePictures(const Table<Picture>& pictures, std::span<const Id<Picture>> wanted, Workers& workers,
                    Problems& problems, const std::function<void(Id<Picture>, const Image&)>& take);

}  // namespace cresset
