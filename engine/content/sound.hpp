// What a database says about a sound: a recipe or a file, and how it is played. Its samples are made elsewhere.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/file_handle.hpp"
#include "base/problems.hpp"

namespace cresset {

/// In seconds, of a recipe before its echo.
inline constexpr double recipeTimeLimit = 30;
/// In cells.
inline constexpr int soundRangeLimit = 32;

/// Frequencies in hertz at even steps through a voice's time, with glides between them. One is a constant.
using PitchSweep = std::vector<double>;

/// Something that swings to and fro.
struct Wobble {
    double rate = 0;   ///< Hertz.
    double depth = 0;  ///< A share of what it swings about.
};

/// One line of a recipe: a source, through filters, under an envelope. Times are in seconds.
struct Voice {
    enum class Source : std::uint8_t { Tone, Noise, Strike, Crackle };
    enum class Wave : std::uint8_t { Sine, Triangle, Saw, Square };
    enum class Colour : std::uint8_t { White, Pink, Brown };

    struct Envelope {
        double attack = 0.002;
        double fall = 40;  ///< Decibels lost between the attack and the end.
        double release = 0.01;
        Wobble tremolo;
    };

    /// An empty one is left out.
    struct Filters {
        PitchSweep lowPass;
        PitchSweep highPass;
        PitchSweep bandPass;
        double resonance = 0.7;        ///< Their Q.
        std::vector<double> formants;  ///< Hertz at which a throat or a hollow body rings.
    };

    /// The voice sounds `count` times.
    struct Grains {
        int count = 1;
        double over = 0;     ///< From the start of the first to the start of the last.
        double scatter = 0;  ///< 0 is like clockwork, and 1 leaves timing and strength to chance.
        double detune = 0;   ///< Octaves by which each may be off.
        double fade = 0;     ///< Decibels from the first down to the last.
    };

    Source source = Source::Tone;
    double at = 0;
    double time = 0.2;
    double gain = 1;  ///< Its loudness beside the other voices, whatever its filters take away.

    PitchSweep pitch{440};  ///< For a crackle, how many times a second it cracks.
    Wave wave = Wave::Sine;
    Wobble vibrato;
    double rough = 0;  ///< The share by which each cycle of a tone may be off pitch.
    Colour colour = Colour::White;
    std::vector<double> modes{1};  ///< The multiples of the pitch at which a struck thing rings.
    double damping = 12;           ///< Decibels more that a mode falls for each octave above the pitch.

    Filters filters;
    Envelope envelope;
    Grains grains;
};

struct Recipe {
    struct Echo {
        double time = 1;  ///< Seconds to fall by 60 decibels.
        double mix = 0;   ///< Its strength beside the sound itself.
    };

    std::vector<Voice> voices;
    Echo echo;
    double loop = 0;  ///< Seconds after which all that is left goes round to the start; 0 for no loop.
    int seed = 0;
};

struct Sound {
    std::string name;
    Recipe recipe;
    FileHandle file;  ///< If it has a path, it is played instead of the recipe.
    Location fileNamedAt;

    double volume = 1;
    double speed = 1;  ///< 2 is an octave higher and half as long.
    double vary = 0;   ///< The share by which the speed may differ from one time to the next.
    int range = 10;    ///< Cells at which it has died away.
};

}  // namespace cresset
