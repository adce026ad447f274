// A clip that goes round for ever, and fades in and out.
#pragma once

#include "sound/clip.hpp"

namespace cresset::sound {

class Loop {
public:
    Loop() = default;
    /// It starts silent.
    Loop(Clip clip, double speed);

    /// The next `length` samples at `sampleRate`, during which it fades towards `volume`.
    Clip next(std::size_t length, double volume);
    bool isSilent() const { return volume_ == 0; }

private:
    float sampleOf(const Signal& ear) const;

    Clip clip_;
    double step_ = 1;      ///< Samples of the clip to each that comes out.
    double position_ = 0;  ///< In the clip.
    double volume_ = 0;
};

}  // namespace cresset::sound
