#include "sound/loop.hpp"

#include <algorithm>
#include <utility>

namespace cresset::sound {

Loop::Loop(Clip clip, double speed) : clip_(std::move(clip)), step_(speed * clip_.rate / sampleRate) {}

Clip Loop::next(std::size_t length, double volume) {
    constexpr double fadeStep = 0.3 / sampleRate;  // half a second for a usual ambience
    Clip part{sampleRate, Signal(length), Signal(length)};
    if (clip_.left.empty()) return part;
    for (std::size_t index = 0; index < length; ++index) {
        volume_ = std::clamp(volume, volume_ - fadeStep, volume_ + fadeStep);
        part.left[index] = sampleOf(clip_.left);
        part.right[index] = sampleOf(clip_.right.empty() ? clip_.left : clip_.right);
        position_ = std::fmod(position_ + step_, static_cast<double>(clip_.left.size()));
    }
    return part;
}

float Loop::sampleOf(const Signal& ear) const {
    const auto index = static_cast<std::size_t>(position_);
    const double between = std::lerp(ear[index], ear[(index + 1) % ear.size()], position_ - std::floor(position_));
    return static_cast<float>(between * volume_);
}

}  // namespace cresset::sound
