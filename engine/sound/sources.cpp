#include "sound/sources.hpp"

#include <algorithm>
#include <utility>

namespace cresset::sound {
namespace {

/// In cycles a sample. Anything from a half up would fold back as a false, lower pitch.
constexpr double fastestStep = 0.45;

/// A saw whose jump is spread over two samples (PolyBLEP), which keeps its overtones from folding back.
double sawAt(double phase, double step) {
    const double after = std::max(1 - phase / step, 0.0);
    const double before = std::max(1 - (1 - phase) / step, 0.0);
    return 2 * phase - 1 + after * after - before * before;
}

/// `phase` is from 0 to 1.
double waveAt(Voice::Wave wave, double phase, double step) {
    switch (wave) {
        case Voice::Wave::Sine: return std::sin(static_cast<float>(fullTurn * phase));
        case Voice::Wave::Triangle: return 4 * std::abs(phase - 0.5) - 1;
        case Voice::Wave::Saw: return sawAt(phase, step);
        case Voice::Wave::Square: return sawAt(phase, step) - sawAt(phase < 0.5 ? phase + 0.5 : phase - 0.5, step);
    }
    return 0;
}

void fillWithTone(Signal& signal, const Voice& voice, double tuning, Random& random) {
    double phase = 0;
    double step = 0;
    double offPitch = 1;
    for (std::size_t index = 0; index < signal.size(); ++index) {
        if (index % sweepStride == 0) {
            const double vibrato =
                std::exp2(voice.vibrato.depth * std::sin(fullTurn * voice.vibrato.rate * shareOf(index, sampleRate)));
            const double hertz = hertzAt(voice.pitch, shareOf(index, signal.size())) * tuning * vibrato * offPitch;
            step = std::min(hertz / sampleRate, fastestStep);
        }
        signal[index] = static_cast<float>(waveAt(voice.wave, phase, step));
        phase += step;
        if (phase < 1) continue;
        phase -= 1;
        offPitch = 1 + voice.rough * swing(random);
    }
}

void fillWithNoise(Signal& signal, Voice::Colour colour, Random& random) {
    // White noise smoothed below about 20, 250 and 4,000 hertz. Their sum falls by 3 decibels an octave, like pink.
    double low = 0;
    double middle = 0;
    double high = 0;
    for (float& sample : signal) {
        const double white = swing(random);
        low += (white - low) * 0.003;
        middle += (white - middle) * 0.035;
        high += (white - high) * 0.43;
        const double coloured = colour == Voice::Colour::Brown ? low : 16 * low + 3.3 * middle + high;
        sample = static_cast<float>(colour == Voice::Colour::White ? white : coloured);
    }
}

/// Each mode is a sine that dies away, made by a recurrence of two terms. How hard it rings is partly chance, as it
/// depends on where a thing is hit.
void fillWithStrike(Signal& signal, const Voice& voice, double tuning, Random& random) {
    for (const double mode : voice.modes) {
        const double step = voice.pitch.front() * mode * tuning / sampleRate;
        if (step > fastestStep) continue;
        const double kept = fromDecibels(-voice.damping * std::log2(mode) / static_cast<double>(signal.size()));
        const double feedback = 2 * kept * std::cos(fullTurn * step);
        double now = 0;
        double last = std::sin(fullTurn * step) * (0.75 + 0.25 * swing(random)) / std::sqrt(mode);
        for (float& sample : signal) {
            sample += static_cast<float>(now);
            last = std::exchange(now, feedback * now - kept * kept * last);
        }
    }
}

void fillWithCrackle(Signal& signal, const PitchSweep& rate, Random& random) {
    for (std::size_t index = 0; index < signal.size();) {
        signal[index] = static_cast<float>(swing(random));
        const double gap = (1 + swing(random)) / hertzAt(rate, shareOf(index, signal.size()));
        index += 1 + samplesIn(gap);
    }
}

}  // namespace

Signal sourceOf(const Voice& voice, double tuning, Random& random) {
    Signal signal(samplesIn(voice.time));
    switch (voice.source) {
        case Voice::Source::Tone: fillWithTone(signal, voice, tuning, random); break;
        case Voice::Source::Noise: fillWithNoise(signal, voice.colour, random); break;
        case Voice::Source::Strike: fillWithStrike(signal, voice, tuning, random); break;
        case Voice::Source::Crackle: fillWithCrackle(signal, voice.pitch, random); break;
    }
    return signal;
}

}  // namespace cresset::sound
