// Through SFML and OpenAL. OpenAL reads its settings once, so a test that opens a device does so in a child process.
#include "audio/audio.hpp"

#include <cstdlib>
#include <cstring>
#include <iostream>
#include <thread>

#include <gmock/gmock.h>

#include "base/files.hpp"
#include "sound/audio_file.hpp"
#include "sound/clip_maker.hpp"
#include "sound/hearing.hpp"
#include "sound_game.hpp"
#include "support/drawing.hpp"

namespace cresset::sound {
namespace {

/// Opens the device that `settings` describe, and exits with all problems on standard error.
template <class Use>
[[noreturn]] void useAudioAndExit(const std::filesystem::path& settings, const Content& content, const Use& use) {
    setenv("ALSOFT_CONF", settings.c_str(), 1);
    unsetenv("ALSOFT_DRIVERS");
    Problems problems;
    if (const auto audio = platform::Audio::open(content.sounds, problems)) use(*audio);
    std::cerr << linesOf(problems);
    std::_Exit(0);
}

/// What OpenAL has written so far.
Clip recordedIn(const std::filesystem::path& file) {
    constexpr std::size_t headerSize = 68;
    const std::string bytes = contentsOf(file);
    if (bytes.size() <= headerSize + 1) return {};
    std::vector<std::int16_t> samples((bytes.size() - headerSize) / 2);
    std::memcpy(samples.data(), &bytes[headerSize], samples.size() * 2);
    return splitEars(samples);
}

/// The mix from when `start` is called until a moment after something is heard.
template <class Start>
Clip recordMix(const Content& content, const Start& start) {
    const Scratch folder;
    const auto mix = folder / "mix.wav";
    const auto settings = folder.write("alsoft.conf", fmt::format("drivers=wave\nchannels=stereo\nsample-type=int16\n"
                                                                  "frequency=44100\n[wave]\nfile={}\n",
                                                                  mix.string()));
    const auto listen = [&](platform::Audio& audio) {
        start(audio);
        int loudLooks = 0;
        for (int look = 0; look < 200 && loudLooks < 3; ++look) {
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
            if (peakOf(recordedIn(mix).left) > 0.005) ++loudLooks;
        }
    };
    EXPECT_EXIT(useAudioAndExit(settings, content, listen), testing::ExitedWithCode(0), "");
    return recordedIn(mix);
}

TEST(AudioDeathTest, AGuardOnTheLeftIsInTheRecordedMixOnTheLeft) {
    const SoundGame game(R"(<sound name='whistle'><tone pitch='1000' time='0.15' fall='0'/></sound>
                            <sound name='hum'><tone pitch='300' time='0.15' fall='0'/></sound>
                            <game><sounds wind_up='hum'/></game>
                            <monster name='guard'><sounds wind_up='whistle'/></monster>)");
    const Content content = game.content();
    DrawnWorld world = worldFrom(">@", {.facing = Direction::North}, content);
    world.advance(std::chrono::seconds(3));

    const Clip mix = recordMix(content, [&](platform::Audio& audio) {
        for (const Heard& heard : hear(world, world.events)) audio.play(heard);
    });
    EXPECT_GT(peakOf(mix.left), 0.1);
    EXPECT_GT(strengthAt(mix.left, 1000), 20 * strengthAt(mix.left, 300));
    EXPECT_GT(strengthAt(mix.left, 1000), 2 * strengthAt(mix.right, 1000));
}

TEST(AudioDeathTest, AnOggFileIsAnAmbienceInStereoWhileEffectsAreTurnedOff) {
    const GameFolder game;
    Problems problems;
    const Content content = loadContent({game.path(), soundFormatFolder()}, problems);
    const Clip mix = recordMix(content, [&](platform::Audio& audio) {
        audio.setVolumes({.effects = 0, .ambience = 0.7});
        audio.play({content.sounds.find("beep")});
        audio.setAmbience(content.sounds.find("chime"));
    });
    EXPECT_GT(strengthAt(mix.left, 500), 2 * strengthAt(mix.right, 500));
    EXPECT_GT(strengthAt(mix.right, 1500), 2 * strengthAt(mix.left, 1500));
    EXPECT_LT(strengthAt(mix.left, 1000), strengthAt(mix.left, 500) / 20);
}

TEST(AudioDeathTest, NoDeviceMeansOneLine) {
    const Scratch folder;
    const auto settings = folder.write("alsoft.conf", "drivers=alsa\n[alsa]\ndevice=absent\n");
    EXPECT_EXIT(useAudioAndExit(settings, testContent(), [](platform::Audio&) { std::_Exit(1); }),
                testing::ExitedWithCode(0), "^[^\n]*warning: there is no audio device, so the game is silent\n$");
}

TEST(AudioFile, RealFilesKeepTheirRateAndTheirChannels) {
    const Clip ogg = decodeAudioFile(soundFormatFolder() / "sounds/chime.ogg").value();
    const Clip wav = decodeAudioFile(soundFormatFolder() / "sounds/beep.wav").value();
    EXPECT_NEAR(strengthAt(ogg.left, 500, ogg.rate), 0.5, 0.05);
    EXPECT_NEAR(strengthAt(ogg.right, 1500, ogg.rate), 0.5, 0.05);
    EXPECT_NEAR(strengthAt(wav.left, 1000, wav.rate), 0.5, 0.05);
    EXPECT_TRUE(wav.right.empty());
}

TEST(AudioFile, AFileThatWontOpenIsAWarningAndSilenceInPlay) {
    SoundGame game("<sound name='it'><file>it.ogg</file></sound>");
    const Content content = game.file("sounds/it.ogg", "OggS").content();
    Problems problems;
    probeSoundFiles(content.sounds, problems);
    EXPECT_TRUE(clipOf(soundNamed(content, "it")).left.empty());
    EXPECT_THAT(linesOf(problems), testing::ContainsRegex("sounds.xml:2:.*warning: can't use the sound file .*it.ogg"));
}

TEST(AudioFile, DamageAnywhereInAHeaderGivesAnErrorOrSamples) {
    const Scratch folder;
    for (const char* name : {"sounds/beep.wav", "sounds/chime.ogg"}) {
        const std::string whole = contentsOf(soundFormatFolder() / name);
        for (std::size_t at = 0; at < 84; ++at) {
            std::string zeroed = whole;
            std::string filled = whole;
            zeroed[at] = '\0';
            filled[at] = '\xff';
            for (const std::string& bytes : {zeroed, filled, whole.substr(0, at)}) {
                const Result<Clip> clip = decodeAudioFile(folder.write("damaged", bytes));
                EXPECT_TRUE(clip ? !clip->left.empty() : !clip.error().empty()) << name << " at " << at;
            }
        }
    }
}

}  // namespace
}  // namespace cresset::sound
