#include "content/read/sounds.hpp"

#include <algorithm>

#include "base/files.hpp"
#include "content/read/fields.hpp"
#include "content/read/voice.hpp"

namespace cresset {

namespace {

constexpr std::string_view soundFolder = "sounds";
constexpr std::size_t voiceLimit = 16;

void reportMissingSoundFile(const xml::Value& name, const std::filesystem::path& relative, const Mods& mods) {
    std::vector<std::string> names;
    for (Layer layer = 0; layer < mods.count() && name.hasRoomForError(); ++layer) {
        for (const auto& file : mods.filesIn(layer, relative.parent_path())) names.push_back(file.filename());
    }
    const std::string suggestion =
        didYouMean(relative.filename().native(), std::vector<std::string_view>(names.begin(), names.end()));
    const std::string where = fmt::format(" in {}", relative.parent_path().string());
    name.error(fmt::format("no sound file {}{}", inQuotes(name.text()), suggestion.empty() ? where : suggestion));
}

/// The last mod's file of that name. Empty, with an error, if there is none that may be read.
FileHandle findSoundFile(const xml::Value& name, const Mods& mods) {
    if (!name.word()) return {};
    const std::filesystem::path relative = (soundFolder / pathFromText(name.text())).lexically_normal();
    const auto refuse = [&] {
        name.error(fmt::format("the sound file {} {}", inQuotes(name.text()), leavesTheMods));
        return FileHandle();
    };
    if (leadsOut(relative)) return refuse();
    for (Layer layer = mods.count(); layer-- > 0;) {
        const auto file = mods.find(layer, relative);
        if (file && mods.hasFile(*file)) return mods.holds(*file) ? mods.open(*file) : refuse();
    }
    reportMissingSoundFile(name, relative, mods);
    return {};
}

std::vector<Voice> readVoices(const xml::Element& sound) {
    std::vector<Voice> voices;
    for (const xml::Element& child : sound.children()) {
        std::optional<Voice> voice = readVoice(child);
        if (!voice) continue;
        if (voices.size() == voiceLimit) {
            child.error(fmt::format("past the limit of {} voices in a sound", voiceLimit));
            break;
        }
        voices.push_back(std::move(*voice));
    }
    return voices;
}

/// A file or any voice replaces both the file and all the voices that were there.
void updateSoundSource(Sound& sound, const xml::Element& element, const Mods& mods) {
    std::vector<Voice> voices = readVoices(element);
    const xml::Value file = element.childText("file");
    if (!file && voices.empty()) return;
    if (file && !voices.empty()) file.error("a sound has either a <file> or voices, not both");
    sound.recipe.voices = std::move(voices);
    sound.file = findSoundFile(file, mods);
    if (file) sound.fileNamedAt = file.location();
}

void updateSound(Sound& sound, const xml::Element& element, const Mods& mods) {
    updateSoundSource(sound, element, mods);
    update(sound.recipe.loop, element.childText("loop").number(0, recipeTimeLimit));
    update(sound.recipe.seed, element.childText("seed").integer());
    if (const xml::Element* echo = element.child("echo")) {
        update(sound.recipe.echo.time, (*echo)["time"].number());
        update(sound.recipe.echo.mix, (*echo)["mix"].number());
    }
    if (const xml::Element* play = element.child("play")) {
        update(sound.volume, (*play)["volume"].number());
        update(sound.speed, (*play)["speed"].number());
        update(sound.vary, (*play)["vary"].number());
        update(sound.range, (*play)["range"].integer(1, soundRangeLimit));
    }
}

void requireSoundSource(const Sound& sound, const NewDefinition& definition) {
    if (!sound.recipe.voices.empty() || sound.fileNamedAt.line > 0) return;
    definition.reportLack("a <file>, or a <tone>, <noise>, <strike> or <crackle>");
}

}  // namespace

Catalogue<Sound> readSounds(const Databases& databases, const Mods& mods) {
    const auto apply = [&](Sound& sound, const Part& part) { updateSound(sound, *part.element, mods); };
    return databases.resolve<Sound>("sound", apply, requireSoundSource);
}

}  // namespace cresset
