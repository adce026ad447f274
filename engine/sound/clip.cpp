#include "sound/clip.hpp"

#include <algorithm>

#include "sound/filters.hpp"
#include "sound/synthesiser.hpp"

namespace cresset::sound {
namespace {

constexpr int ears = 2;

/// Mostly `near`, and a little of `far`, as nothing in a room reaches one ear alone.
Signal blended(const Signal& near, const Signal& far) {
    constexpr double nearShare = 0.75;
    Signal ear;
    addTo(ear, near, nearShare);
    addTo(ear, far, 1 - nearShare);
    return ear;
}

Signal muffled(Signal signal, int rate, double muffling) {
    const PitchSweep clearToThud{16'000, 400};
    if (muffling == 0) return signal;
    filter(signal, Pass::Low, {hertzAt(clearToThud, muffling)}, flatResonance, static_cast<double>(sampleRate) / rate);
    return signal;
}

std::int16_t quantised(double sample) { return static_cast<std::int16_t>(std::clamp(sample, -1.0, 1.0) * INT16_MAX); }

void appendLittleEndian(std::string& bytes, std::size_t value, std::size_t size) {
    for (std::size_t byte = 0; byte < size; ++byte) bytes += static_cast<char>(value >> (8 * byte));
}

}  // namespace

Clip clipOf(const Recipe& recipe, int take) {
    Signal first = synthesise(recipe, take);
    if (samplesIn(recipe.loop) == 0) return {sampleRate, std::move(first)};
    const Signal second = synthesise(recipe, take + 1);
    return {sampleRate, blended(first, second), blended(second, first)};
}

std::vector<std::int16_t> atTheEars(const Clip& clip, const Arrival& arrival) {
    const Signal left = muffled(clip.left, clip.rate, arrival.muffling);
    const Signal right = clip.right.empty() ? left : muffled(clip.right, clip.rate, arrival.muffling);
    // The same power wherever it is.
    const double angle = (arrival.pan + 1) * std::numbers::pi / 4;
    const double leftGain = arrival.gain * std::cos(angle);
    const double rightGain = arrival.gain * std::sin(angle);
    std::vector<std::int16_t> samples(left.size() * ears);
    for (std::size_t index = 0; index < left.size(); ++index) {
        samples[index * ears] = quantised(left[index] * leftGain);
        samples[index * ears + 1] = quantised(right[index] * rightGain);
    }
    return samples;
}

std::string encodeWav(const Clip& clip) {
    constexpr std::size_t sampleSize = sizeof(std::int16_t);
    constexpr std::size_t formatSize = 16;
    constexpr std::size_t restOfHeader = 36;
    constexpr std::size_t wholeNumbers = 1;  // WAVE_FORMAT_PCM
    const std::vector<std::int16_t> samples = atTheEars(clip);
    std::string bytes = "RIFF";
    appendLittleEndian(bytes, restOfHeader + samples.size() * sampleSize, 4);
    bytes += "WAVEfmt ";
    appendLittleEndian(bytes, formatSize, 4);
    appendLittleEndian(bytes, wholeNumbers, 2);
    appendLittleEndian(bytes, ears, 2);
    appendLittleEndian(bytes, clip.rate, 4);
    appendLittleEndian(bytes, sampleSize * ears * clip.rate, 4);
    appendLittleEndian(bytes, sampleSize * ears, 2);
    appendLittleEndian(bytes, sampleSize * 8, 2);
    bytes += "data";
    appendLittleEndian(bytes, samples.size() * sampleSize, 4);
    for (const std::int16_t sample : samples) appendLittleEndian(bytes, static_cast<std::uint16_t>(sample), sampleSize);
    return bytes;
}

}  // namespace cresset::sound
