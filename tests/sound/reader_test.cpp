#include <fmt/format.h>
#include <gmock/gmock.h>

#include "sound_game.hpp"

namespace cresset::sound {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view knock = "<sound name='knock'><play volume='0.5'/><strike pitch='200'/><noise/></sound>";

std::string problemsOfSound(std::string_view elements) {
    return SoundGame(fmt::format("<sound name='it'>\n{}</sound>", elements)).problems();
}

TEST(SoundReader, ReadsEverythingInFormat1) {
    const GameFolder game;
    Problems problems;
    const Content content = loadContent({game.path(), soundFormatFolder()}, problems);
    ASSERT_EQ(linesOf(problems), "");
    const Sound& all = soundNamed(content, "everything");
    const Recipe& recipe = all.recipe;
    ASSERT_EQ(recipe.voices.size(), 4U);
    const Voice& tone = recipe.voices[0];
    const Voice::Filters& filters = recipe.voices[1].filters;
    const Voice& strike = recipe.voices[2];
    const Voice::Grains& grains = recipe.voices[3].grains;
    EXPECT_EQ(std::tie(all.volume, all.speed, all.vary, all.range), std::tuple(0.5, 1.5, 0.1, 7));
    EXPECT_EQ(std::tie(recipe.echo.time, recipe.echo.mix, recipe.loop, recipe.seed), std::tuple(0.3, 0.2, 0.5, 3));
    EXPECT_EQ(std::tie(tone.pitch, tone.wave, tone.vibrato.rate, tone.vibrato.depth, tone.rough),
              std::tuple(PitchSweep{200, 400}, Voice::Wave::Square, 5.0, 0.1, 0.2));
    EXPECT_EQ(std::tie(tone.at, tone.time, tone.gain), std::tuple(0.1, 0.3, 0.5));
    EXPECT_EQ(recipe.voices[1].colour, Voice::Colour::Brown);
    EXPECT_EQ(std::tie(filters.lowPass, filters.highPass, filters.bandPass, filters.resonance, filters.formants),
              std::tuple(PitchSweep{900, 300}, PitchSweep{50}, PitchSweep{400}, 2.0, PitchSweep{500, 1000}));
    EXPECT_THAT(strike.modes, ElementsAre(1, 2.76));
    EXPECT_EQ(std::tie(strike.damping, strike.envelope.attack, strike.envelope.fall, strike.envelope.release,
                       strike.envelope.tremolo.rate),
              std::tuple(6.0, 0.01, 30.0, 0.02, 9.0));
    EXPECT_EQ(std::tie(grains.count, grains.over, grains.scatter, grains.detune, grains.fade),
              std::tuple(4, 0.2, 0.5, 1.0, 6.0));
    EXPECT_EQ(soundNamed(content, "chime").file.path(), soundFormatFolder() / "sounds/chime.ogg");
}

TEST(SoundReader, APatchChangesOnlyWhatItGivesAndReachesWhatExtendsIt) {
    SoundGame game(std::string(knock) + "<sound name='boom' extends='knock'><play speed='0.5'/></sound>");
    const Content content = game.mod("<sound name='KNOCK'><play range='3'/></sound>").content();
    const Sound& boom = soundNamed(content, "boom");
    EXPECT_EQ(std::tie(boom.volume, boom.speed, boom.range), std::tuple(0.5, 0.5, 3));
    EXPECT_EQ(boom.recipe.voices.size(), 2U);
}

TEST(SoundReader, AFileAndVoicesReplaceEachOtherWhole) {
    SoundGame game(knock);
    game.mod("<sound name='knock'><file>Wood\\knock.wav</file></sound>").file("sounds/wood/KNOCK.WAV", "");
    const Sound recorded = soundNamed(game.content(), "knock");
    EXPECT_EQ(recorded.file.path(), game.folder() / "sounds/wood/KNOCK.WAV");
    EXPECT_TRUE(recorded.recipe.voices.empty());

    const Sound made = soundNamed(game.mod("<sound name='knock'><tone pitch='90'/></sound>").content(), "knock");
    EXPECT_EQ(made.file.path(), "");
    EXPECT_EQ(made.recipe.voices.size(), 1U);
}

TEST(SoundReader, AModOfNothingButSoundFilesReplacesThem) {
    SoundGame game("<sound name='knock'><file>knock.ogg</file></sound>");
    game.file("sounds/knock.ogg", "").mod("").file("sounds/knock.ogg", "");
    std::filesystem::remove_all(game.folder() / "databases");
    EXPECT_EQ(soundNamed(game.content(), "knock").file.path(), game.folder() / "sounds/knock.ogg");
}

TEST(SoundReader, SaysWhatIsWrongAndWhere) {
    const std::vector<std::pair<std::string_view, std::string_view>> cases{
        {"<tone/>", "pitch"},
        {"<tone pitch='0'/>", "pitch must be"},
        {"<tone pitch='nan'/>", "pitch must be"},
        {"<tone pitch='90' wave='sign'/>", "sine"},
        {"<tone pitch='90' vibrato='5 3'/>", "a depth from 0 to 1"},
        {"<crackle/>", "rate"},
        {"<noise time='0'/>", "time must be"},
        {"<noise attack='0'/>", "attack must be"},
        {"<noise grains='3'/>", "over"},
        {"<noise at='20' time='11'/>", "limit of 30 seconds"},
        {"<noise grains='200' over='1' time='1'/>", "limit of 30 seconds"},
        {"<noise/><play volume='2'/>", "volume must be"},
        {"<noise/><file>a.wav</file>", "either a <file> or voices"},
        {"<file>a.wav</file>", "no sound file \"a.wav\" in sounds"},
        {"<file>.</file>", "no sound file"},
        {"<file>../../a.wav</file>", "leads out of the mod folders"},
        {"<file>/a.wav</file>", "leads out of the mod folders"},
    };
    for (const auto& [elements, words] : cases) {
        EXPECT_THAT(problemsOfSound(elements), testing::AllOf(testing::StartsWith("sounds.xml:3:"), HasSubstr("error"),
                                                              HasSubstr(std::string(words))));
    }
}

TEST(SoundReader, ASoundHasFromOneToSixteenVoices) {
    EXPECT_THAT(problemsOfSound("<echo mix='1'/>"), HasSubstr("error: the new sound \"it\" needs a <file>"));
    const std::vector<std::string_view> voices(17, "<noise/>");
    EXPECT_THAT(problemsOfSound(fmt::to_string(fmt::join(voices, ""))), HasSubstr("limit of 16 voices"));
}

TEST(SoundReader, SuggestsWhatWasMeant) {
    EXPECT_THAT(problemsOfSound("<noise lowpass='300'/>"), testing::ContainsRegex("warning.*did you mean.*low_pass"));
    SoundGame game(
        "<sound name='it'><file>knok.wav</file></sound><monster name='guard'><sounds hurt='itt'/></monster>");
    EXPECT_THAT(
        game.file("sounds/knock.wav", "").problems(),
        testing::AllOf(HasSubstr("did you mean \"knock.wav\"?"), HasSubstr("no sound \"itt\"; did you mean \"it\"?")));
}

TEST(SoundReader, ALinkOutOfTheModsIsRefused) {
    const Scratch outside;
    SoundGame game("<sound name='it'><file>link.wav</file></sound>");
    std::filesystem::create_directory(game.folder() / "sounds");
    std::filesystem::create_symlink(outside.write("other.wav", ""), game.folder() / "sounds/link.wav");
    EXPECT_THAT(game.problems(), HasSubstr("leads out of the mod folders"));
}

TEST(SoundReader, ACueThatCanNeverComeIsAWarning) {
    EXPECT_THAT(SoundGame("<monster name='guard'><sounds door_open='none'/></monster>").problems(),
                testing::ContainsRegex("warning.*door_open"));
}

}  // namespace
}  // namespace cresset::sound
