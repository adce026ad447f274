#include "sound/echo.hpp"

#include <array>
#include <numeric>
#include <utility>

namespace cresset::sound {
namespace {

/// One way between two walls, on which sound grows weaker and duller.
class Reflection {
public:
    Reflection(std::size_t delay, double echoTime)
        : travelling_(delay), kept_(static_cast<float>(fromDecibels(-60 * shareOf(delay, sampleRate) / echoTime))) {}

    float arrive() {
        constexpr float brightness = 0.5F;
        dulled_ += (travelling_[next_] - dulled_) * brightness;
        return dulled_ * kept_;
    }

    float arriving() const { return dulled_ * kept_; }

    void send(float sample) {
        travelling_[next_] = sample;
        if (++next_ == travelling_.size()) next_ = 0;
    }

private:
    Signal travelling_;
    std::size_t next_ = 0;
    float kept_;
    float dulled_ = 0;
};

/// An all-pass filter. It smears a click in time, so that its echoes aren't heard one by one.
void smear(Signal& signal, std::size_t delay) {
    constexpr float feedback = 0.6F;
    for (std::size_t index = delay; index < signal.size(); ++index) signal[index] += feedback * signal[index - delay];
    for (std::size_t index = signal.size(); index-- > 0;) {
        signal[index] = (index >= delay ? signal[index - delay] : 0) - feedback * signal[index];
    }
}

/// A feedback delay network: every reflection feeds all the others, through a matrix that loses nothing.
void reverberate(Signal& signal, double echoTime) {
    // In samples, and prime, so that no two share a rhythm.
    constexpr std::array delays{887U, 1117U, 1361U, 1613U, 1951U, 2311U, 2689U, 3181U};
    std::vector<Reflection> reflections;
    reflections.reserve(delays.size());
    for (const std::size_t delay : delays) reflections.emplace_back(delay, echoTime);
    for (float& sample : signal) {
        float sum = 0;
        for (Reflection& reflection : reflections) sum += reflection.arrive();
        float passed = reflections.back().arriving();
        const float shared = sample - sum * 2 / static_cast<float>(delays.size());
        for (Reflection& reflection : reflections) {
            reflection.send(shared + std::exchange(passed, reflection.arriving()));
        }
        sample = sum;
    }
}

double energyOf(const Signal& signal) { return std::inner_product(signal.begin(), signal.end(), signal.begin(), 0.0); }

}  // namespace

void addEcho(Signal& signal, const Recipe::Echo& echo) {
    if (echo.mix == 0) return;
    Signal wet = signal;
    wet.resize(signal.size() + samplesIn(echo.time));
    // In silence the loops would sink into denormal numbers, which are very slow.
    for (float& sample : wet) sample += 1e-12F;
    for (const std::size_t delay : {113U, 337U, 557U}) smear(wet, delay);
    reverberate(wet, echo.time);
    addTo(signal, wet, echo.mix * std::sqrt(energyOf(signal) / energyOf(wet)));
}

}  // namespace cresset::sound
