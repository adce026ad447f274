// Seeds that branch, so that each block and each kind of detail has chance of its own.
#pragma once

#include "base/random.hpp"

namespace cresset::bake::surface {

struct Seed {
    std::uint32_t bits = 0;

    /// Another seed, unrelated for each list of integers and enums.
    template <class... Keys>
    constexpr Seed branch(Keys... keys) const {
        return {static_cast<std::uint32_t>(hashOf(bits, keys...))};
    }

    /// From 0 to 1.
    template <class... Keys>
    constexpr float share(Keys... keys) const {
        return static_cast<float>(branch(keys...).bits >> 8U) / (1U << 24U);
    }

    /// From -1 to 1.
    template <class... Keys>
    constexpr float swing(Keys... keys) const {
        return share(keys...) * 2 - 1;
    }
};

/// What crosses the seam between two pictures draws on `shared`, so that any variant can stand next to any other.
struct Seeds {
    Seed shared;
    Seed own;  ///< Differs from variant to variant.
};

}  // namespace cresset::bake::surface
