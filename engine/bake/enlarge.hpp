// Stretches a draft's few samples over the pixels of the whole picture.
#pragma once

#include <algorithm>

#include "bake/vec3.hpp"

namespace cresset::bake {

/// Where a pixel lies along a row of `count` samples, each of which stands for `side` pixels.
struct Straddle {
    int before = 0;
    int after = 0;
    float share = 0;  ///< Of the way from one to the other.
};

inline Straddle straddleOf(int pixel, int side, int count) {
    const float place = std::max((static_cast<float>(pixel) + 0.5F) / static_cast<float>(side) - 0.5F, 0.0F);
    const int before = static_cast<int>(place);
    return {before, std::min(before + 1, count - 1), place - static_cast<float>(before)};
}

/// Bilinear. `sampleAt(x, y)` gives anything that `between` takes.
template <class SampleAt>
auto interpolated(Straddle across, Straddle down, const SampleAt& sampleAt) {
    const auto row = [&](int y) {
        return between(sampleAt(across.before, y), sampleAt(across.after, y), across.share);
    };
    return between(row(down.before), row(down.after), down.share);
}

}  // namespace cresset::bake
