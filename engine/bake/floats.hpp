// Reads of attributes as floats, which the baker works in.
#pragma once

#include <optional>
#include <vector>

#include "xml/element.hpp"

namespace cresset::bake {

/// An absent or bad value gives the fallback.
inline float numberOf(const xml::Value& value, float fallback = 0) {
    return static_cast<float>(value.number().value_or(fallback));
}

/// Of what `xml::Value::numbers` gave. Empty if that was nothing.
inline std::vector<float> floatsOf(const std::optional<std::vector<double>>& numbers) {
    return numbers ? std::vector<float>(numbers->begin(), numbers->end()) : std::vector<float>{};
}

}  // namespace cresset::bake
