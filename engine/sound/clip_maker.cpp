#include "sound/clip_maker.hpp"

#include <set>

#include "sound/audio_file.hpp"

namespace cresset::sound {
namespace {

/// Reports each file that fails `test` once, where it is first named.
template <class Test>
void testFiles(const Catalogue<Sound>& sounds, const Test& test, Severity severity, Problems& problems) {
    std::set<std::filesystem::path> tried;
    for (const Sound& sound : sounds) {
        if (sound.file.path().empty() || !tried.insert(sound.file.path()).second) continue;
        if (const auto result = test(sound.file); !result) {
            problems.add({severity, sound.fileNamedAt,
                          fmt::format("can't use the sound file {}: {}", sound.file.path().string(), result.error())});
        }
    }
}

}  // namespace

Clip clipOf(const Sound& sound, int take) {
    return sound.file.path().empty() ? clipOf(sound.recipe, take) : decodeAudioFile(sound.file).value_or(Clip{});
}

void probeSoundFiles(const Catalogue<Sound>& sounds, Problems& problems) {
    testFiles(sounds, probeAudioFile, Severity::Warning, problems);
}

void checkSoundFiles(const Catalogue<Sound>& sounds, Problems& problems) {
    testFiles(sounds, decodeAudioFile, Severity::Error, problems);
}

}  // namespace cresset::sound
