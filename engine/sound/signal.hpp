// One channel of samples, and the measures that all steps of the synthesiser share.
#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "content/sound.hpp"

namespace cresset::sound {

/// Of all that is synthesised, in hertz.
inline constexpr int sampleRate = 44'100;
inline constexpr double fullTurn = 2 * std::numbers::pi;
/// How many samples pass before a sweep is looked at again.
inline constexpr std::size_t sweepStride = 16;

/// Full scale is -1 to 1.
using Signal = std::vector<float>;

inline std::size_t samplesIn(double seconds) { return static_cast<std::size_t>(std::lround(seconds * sampleRate)); }

inline double fromDecibels(double decibels) { return std::pow(10, decibels / 20); }

/// How far `index` is through `count`, from 0.
inline double shareOf(std::size_t index, std::size_t count) {
    return static_cast<double>(index) / static_cast<double>(count);
}

/// Evenly from -1 to 1.
inline double swing(Random& random) {
    return static_cast<double>(static_cast<std::int32_t>(mix(random.seed, random.drawn++))) / 0x1p31;
}

/// `progress` is from 0 to 1.
double hertzAt(const PitchSweep& sweep, double progress);

double peakOf(std::span<const float> signal);

/// The root mean square of the loudest tenth of a second, in which deep bass counts for less, as it does to the ear.
double loudnessOf(std::span<const float> signal);

/// Lengthens `mix` if it must.
void addTo(Signal& mix, std::span<const float> part, double gain, std::size_t at = 0);

}  // namespace cresset::sound
