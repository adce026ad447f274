// The time that something takes.
#pragma once

#include "base/ticks.hpp"

namespace cresset {

struct Interval {
    Ticks start{};
    Ticks length{};

    constexpr Ticks end() const { return start + length; }
    constexpr bool isOverAt(Ticks now) const { return now >= end(); }
};

}  // namespace cresset
