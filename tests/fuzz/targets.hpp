// One way in to each of our readers, for the fuzzer and for the test that replays its corpus.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "base/problems.hpp"

namespace cresset::fuzz {

struct Target {
    std::string_view name;    ///< Also that of its folder in corpus/.
    std::string_view reader;  ///< Part of the paths of its sources, whose quoted words the mutator tries.
    /// Whether the input was accepted. Throws if a promise is broken. `seed` is for what is done with it then.
    bool (*read)(std::string_view input, std::uint64_t seed, Problems& problems);
};

std::span<const Target> allTargets();

/// As `Target::read`. What is refused must come with an error.
bool feed(const Target& target, std::string_view input, Problems& problems, std::uint64_t variation = 0);

}  // namespace cresset::fuzz
