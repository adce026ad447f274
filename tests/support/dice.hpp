// Seeded choices for tests. Each draws one number.
#pragma once

#include <iterator>
#include <string>
#include <string_view>

#include "base/random.hpp"

namespace cresset {

/// A reference into `range`, which must not be empty.
template <class Range>
decltype(auto) anyOf(Range&& range, Random& random) {
    return *std::next(std::begin(range), random.between(0, static_cast<int>(std::size(range)) - 1));
}

inline std::string anyText(std::initializer_list<std::string_view> texts, Random& random) {
    return std::string(anyOf(texts, random));
}

inline bool oneIn(int odds, Random& random) { return random.between(1, odds) == 1; }

}  // namespace cresset
