#include "sound/signal.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace cresset::sound {

double hertzAt(const PitchSweep& sweep, double progress) {
    const double position = progress * static_cast<double>(sweep.size() - 1);
    const auto index = static_cast<std::size_t>(position);
    if (index + 1 >= sweep.size()) return sweep.back();
    return sweep[index] * std::pow(sweep[index + 1] / sweep[index], position - std::floor(position));
}

double peakOf(std::span<const float> signal) {
    float peak = 0;
    for (const float sample : signal) peak = std::max(peak, std::abs(sample));
    return peak;
}

double loudnessOf(std::span<const float> signal) {
    constexpr double bassHertz = 150;
    constexpr std::size_t slice = sampleRate / 100;
    std::array<double, 10> lastSlices{};
    double bass = 0;
    double most = 0;
    for (std::size_t start = 0; start < signal.size(); start += slice) {
        double energy = 0;
        for (const float sample : signal.subspan(start, std::min(slice, signal.size() - start))) {
            bass += (sample - bass) * (fullTurn * bassHertz / sampleRate);
            energy += (sample - bass) * (sample - bass);
        }
        lastSlices[start / slice % lastSlices.size()] = energy;
        most = std::max(most, std::accumulate(lastSlices.begin(), lastSlices.end(), 0.0));
    }
    return std::sqrt(most / static_cast<double>(slice * lastSlices.size()));
}

void addTo(Signal& mix, std::span<const float> part, double gain, std::size_t at) {
    mix.resize(std::max(mix.size(), at + part.size()));
    for (const float sample : part) mix[at++] += static_cast<float>(sample * gain);
}

}  // namespace cresset::sound
