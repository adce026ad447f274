#include "sound/filters.hpp"

#include <algorithm>

namespace cresset::sound {
namespace {

/// A state-variable filter with trapezoidal integrators, which stays stable however fast it is retuned.
class StateVariableFilter {
public:
    explicit StateVariableFilter(double resonance) : loss_(1 / resonance) {}

    void tune(double hertz) {
        constexpr double highest = 0.45 * sampleRate;
        step_ = std::tan(std::numbers::pi * std::min(hertz, highest) / sampleRate);
        scale_ = 1 / (1 + step_ * (step_ + loss_));
    }

    double next(double input, Pass pass) {
        // In silence the state would sink into denormal numbers, which are very slow.
        constexpr double inaudible = 1e-12;
        dither_ = inaudible - dither_;
        const double high = (input + dither_ - (loss_ + step_) * band_ - low_) * scale_;
        const double band = band_ + step_ * high;
        const double low = low_ + step_ * band;
        band_ = band + step_ * high;
        low_ = low + step_ * band;
        if (pass == Pass::Band) return band * loss_;
        return pass == Pass::Low ? low : high;
    }

private:
    double loss_;
    double step_ = 0;
    double scale_ = 1;
    double band_ = 0;
    double low_ = 0;
    double dither_ = 0;
};

void ringAtFormants(Signal& signal, const std::vector<double>& formants, double tuning) {
    constexpr double formantResonance = 7;
    if (formants.empty()) return;
    Signal sum;
    for (const double hertz : formants) {
        Signal band = signal;
        filter(band, Pass::Band, {hertz}, formantResonance, tuning);
        addTo(sum, band, 1);
    }
    signal = std::move(sum);
}

}  // namespace

void filter(Signal& signal, Pass pass, const PitchSweep& sweep, double resonance, double tuning) {
    if (sweep.empty()) return;
    StateVariableFilter state(resonance);
    for (std::size_t index = 0; index < signal.size(); ++index) {
        const bool mayHaveMoved = index == 0 || (sweep.size() > 1 && index % sweepStride == 0);
        if (mayHaveMoved) state.tune(hertzAt(sweep, shareOf(index, signal.size())) * tuning);
        signal[index] = static_cast<float>(state.next(signal[index], pass));
    }
}

void filter(Signal& signal, const Voice::Filters& filters, double tuning) {
    filter(signal, Pass::Low, filters.lowPass, filters.resonance, tuning);
    filter(signal, Pass::High, filters.highPass, filters.resonance, tuning);
    filter(signal, Pass::Band, filters.bandPass, filters.resonance, tuning);
    ringAtFormants(signal, filters.formants, tuning);
}

}  // namespace cresset::sound
