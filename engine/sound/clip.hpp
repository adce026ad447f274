// Samples in stereo: what a sound is made into, and what reaches the ears once it has been placed.
#pragma once

#include <string>

#include "sound/signal.hpp"

namespace cresset::sound {

struct Clip {
    int rate = sampleRate;  ///< Hertz.
    Signal left;
    Signal right;  ///< As long as the left, or empty if both ears get the same.
};

/// How a sound arrives.
struct Arrival {
    double pan = 0;       ///< From -1, at the left, to 1.
    double gain = 1;      ///< From 0 to 1.
    double muffling = 0;  ///< From 0, clear, to 1, which leaves only a thud.

    friend bool operator==(const Arrival&, const Arrival&) = default;
};

/// A loop gets another take for each ear, so that it surrounds the listener.
Clip clipOf(const Recipe& recipe, int take = 0);

/// Left and right by turns, as a sound card wants them.
std::vector<std::int16_t> atTheEars(const Clip& clip, const Arrival& arrival = {});

/// The bytes of a WAV file.
std::string encodeWav(const Clip& clip);

}  // namespace cresset::sound
