// What SFML can't be asked: whether there is a display (it aborts if not), and how often that refreshes.
#pragma once

#include <chrono>

#include "base/result.hpp"

namespace cresset::platform {

/// The time between two refreshes of the fastest monitor, or why no window can be opened.
Result<std::chrono::nanoseconds> probeDisplay();

}  // namespace cresset::platform
