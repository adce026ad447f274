// The tests' small game with sounds in it, and ways to measure what comes out.
#pragma once

#include "sound/clip.hpp"
#include "support/game_folder.hpp"

namespace cresset::sound {

/// The elements are a mod's databases/sounds.xml, from line 2.
class SoundGame {
public:
    explicit SoundGame(std::string_view elements = {});

    /// Starts a later mod.
    SoundGame& mod(std::string_view elements);
    /// In the latest mod.
    SoundGame& file(const std::filesystem::path& name, std::string_view bytes);
    const std::filesystem::path& folder() const { return folders_.back(); }

    /// Throws at any problem, even a warning.
    Content content() const;
    std::string problems() const;

private:
    GameFolder game_;
    Scratch mods_;
    std::vector<std::filesystem::path> folders_{game_.path()};
};

/// Throws if there is none.
const Sound& soundNamed(const Content& content, std::string_view name);

/// Of a sound that holds these elements.
Recipe recipeFrom(std::string_view elements);

/// The amplitude of one frequency.
double strengthAt(std::span<const float> signal, double hertz, int rate = sampleRate);

/// From left and right by turns.
Clip splitEars(std::span<const std::int16_t> samples);

/// A mod with a real file of each format.
std::filesystem::path soundFormatFolder();

}  // namespace cresset::sound
