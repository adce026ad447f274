#include "sound_game.hpp"

#include <complex>
#include <stdexcept>

namespace cresset::sound {

SoundGame::SoundGame(std::string_view elements) { mod(elements); }

SoundGame& SoundGame::mod(std::string_view elements) {
    folders_.push_back(mods_ / fmt::format("mod{}", folders_.size()));
    return file("databases/sounds.xml", fmt::format("<sounds>\n{}\n</sounds>\n", elements));
}

SoundGame& SoundGame::file(const std::filesystem::path& name, std::string_view bytes) {
    mods_.write(folder() / name, bytes);
    return *this;
}

Content SoundGame::content() const {
    Problems found;
    Content content = loadContent(folders_, found);
    if (!found.sorted().empty()) throw std::runtime_error(linesOf(found));
    return content;
}

std::string SoundGame::problems() const {
    Problems found;
    loadContent(folders_, found);
    return linesOf(found);
}

const Sound& soundNamed(const Content& content, std::string_view name) {
    const Id<Sound> id = content.sounds.find(name);
    if (!id) throw std::runtime_error("no sound is named " + inQuotes(name));
    return content.sounds[id];
}

Recipe recipeFrom(std::string_view elements) {
    return soundNamed(SoundGame(fmt::format("<sound name='it'>{}</sound>", elements)).content(), "it").recipe;
}

double strengthAt(std::span<const float> signal, double hertz, int rate) {
    std::complex<double> sum;
    for (std::size_t index = 0; index < signal.size(); ++index) {
        sum += std::polar(1.0, fullTurn * hertz * shareOf(index, rate)) * static_cast<double>(signal[index]);
    }
    return 2 * std::abs(sum) / static_cast<double>(signal.size());
}

Clip splitEars(std::span<const std::int16_t> samples) {
    Clip clip;
    for (std::size_t index = 0; index + 1 < samples.size(); index += 2) {
        clip.left.push_back(static_cast<float>(samples[index]) / INT16_MAX);
        clip.right.push_back(static_cast<float>(samples[index + 1]) / INT16_MAX);
    }
    return clip;
}

std::filesystem::path soundFormatFolder() { return projectFolder() / "tests/sound/format1"; }

}  // namespace cresset::sound
