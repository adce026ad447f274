// Repeatable randomness: a hash for noise that depends only on its inputs, and a generator for the rules.
#pragma once

#include <cstdint>

namespace cresset {

/// Folds `value` into `hash` so that every bit of each affects every bit of the result (SplitMix64's finaliser).
constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t value) {
    std::uint64_t bits = (hash ^ value) + 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

/// Of integers and enums.
template <class... Values>
constexpr std::uint64_t hashOf(Values... values) {
    std::uint64_t hash = 0;
    ((hash = mix(hash, static_cast<std::uint64_t>(values))), ...);
    return hash;
}

/// Its whole state is in view, so that it can be hashed and saved.
struct Random {
    std::uint64_t seed = 0;
    std::uint64_t drawn = 0;

    /// From `low` to `high`, both included.
    constexpr int between(int low, int high) {
        const auto choices = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
        return static_cast<int>(low + static_cast<std::int64_t>(hashOf(seed, drawn++) % choices));
    }
};

}  // namespace cresset
