#include "sound/synthesiser.hpp"

#include <algorithm>

#include "sound/echo.hpp"
#include "sound/filters.hpp"
#include "sound/sources.hpp"

namespace cresset::sound {
namespace {

/// Below this a signal is only the filters' own hiss, which must not be turned up.
constexpr double faintest = 1e-9;

/// From 0 to 1 over `length` samples. Two noises that cross by this curve keep an even loudness.
double fadeAt(std::size_t index, std::size_t length) {
    return index < length ? std::sin(shareOf(index, length) * std::numbers::pi / 2) : 1;
}

void fadeOut(Signal& signal, std::size_t length) {
    for (std::size_t left = 0; left < std::min(length, signal.size()); ++left) {
        signal[signal.size() - 1 - left] *= static_cast<float>(fadeAt(left, length));
    }
}

void shape(Signal& signal, const Voice::Envelope& envelope) {
    const std::size_t attack = std::min(samplesIn(envelope.attack), signal.size() - 1);
    const double kept = fromDecibels(-envelope.fall / static_cast<double>(signal.size() - attack));
    const auto [rate, depth] = envelope.tremolo;
    double level = 1;
    for (std::size_t index = 0; index < signal.size(); ++index) {
        if (index > attack) level *= kept;
        const double dip = depth > 0 ? depth * (1 - std::cos(fullTurn * rate * shareOf(index, sampleRate))) / 2 : 0;
        signal[index] *= static_cast<float>(level * fadeAt(index, attack) * (1 - dip));
    }
    fadeOut(signal, samplesIn(envelope.release));
}

/// All of a voice's grains.
Signal sing(const Voice& voice, Random random) {
    const Voice::Grains& grains = voice.grains;
    const double gaps = std::max(grains.count - 1, 1);
    Signal signal;
    for (int index = 0; index < grains.count; ++index) {
        const double tuning = std::exp2(grains.detune * swing(random));
        Signal grain = sourceOf(voice, tuning, random);
        filter(grain, voice.filters, tuning);
        shape(grain, voice.envelope);
        // The first is never late, as it is what answers the player.
        const double offBeat = index == 0 ? 0 : grains.scatter * swing(random);
        const double progress = std::min((index + offBeat) / gaps, 1.0);
        const double strength = 1 - grains.scatter * 0.4 * (1 + swing(random));
        addTo(signal, grain, strength * fromDecibels(-grains.fade * progress), samplesIn(grains.over * progress));
    }
    return signal;
}

Signal woundRound(const Signal& signal, std::size_t length) {
    Signal loop(length);
    for (std::size_t index = 0; index < signal.size(); ++index) loop[index % length] += signal[index];
    return loop;
}

/// Bends what is past the knee so that it never reaches `recipePeak`.
double softened(double sample) {
    constexpr double knee = 0.6;
    constexpr double room = recipePeak - knee;
    const double excess = std::abs(sample) - knee;
    return excess > 0 ? std::copysign(knee + room * std::tanh(excess / room), sample) : sample;
}

/// A knock is nearly all peak, so its tip is softened to let the rest be loud enough.
void evenOut(Signal& signal) {
    constexpr double highestBeforeSoftening = 1.5;
    const double loudness = loudnessOf(signal);
    const double gain =
        loudness > faintest ? std::min(recipeLoudness / loudness, highestBeforeSoftening / peakOf(signal)) : 0;
    for (float& sample : signal) sample = static_cast<float>(softened(sample * gain));
}

}  // namespace

Signal synthesise(const Recipe& recipe, int take) {
    constexpr double lowestHeardHertz = 40;
    constexpr double lastFade = 0.005;
    Signal signal;
    for (std::size_t index = 0; index < recipe.voices.size(); ++index) {
        const Voice& voice = recipe.voices[index];
        const Signal part = sing(voice, {hashOf(recipe.seed, take, index)});
        const double loudness = loudnessOf(part);
        addTo(signal, part, loudness > faintest ? voice.gain / loudness : 0, samplesIn(voice.at));
    }
    addEcho(signal, recipe.echo);
    filter(signal, Pass::High, {lowestHeardHertz});
    fadeOut(signal, samplesIn(lastFade));
    if (const std::size_t loop = samplesIn(recipe.loop); loop > 0) signal = woundRound(signal, loop);
    evenOut(signal);
    return signal;
}

}  // namespace cresset::sound
