// `sound`, and what `check` makes of sound files.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "program.hpp"

namespace cresset {
namespace {

constexpr std::string_view beepAndFile = R"(<sounds>
    <sound name="beep"><tone pitch="500" time="0.5"/><play speed="2"/></sound>
    <sound name="recorded"><file>it.wav</file></sound>
</sounds>)";

TEST(SoundCommand, WritesAWavThatAModCanUse) {
    const GameFolder game;
    const std::string wav = game / "sounds/it.wav";
    game.write("databases/sounds.xml",
               R"(<s><sound name="beep"><tone pitch="500" time="0.5"/><play speed="2"/></sound></s>)");
    EXPECT_EQ(runProgram(game.path(), {"sound", "beep", "-o", wav, "--json"}).json()["seconds"], 0.25);

    game.write("databases/sounds.xml", beepAndFile);
    EXPECT_EQ(runProgram(game.path(), {"check"}).err, "");
    EXPECT_EQ(runProgram(game.path(), {"sound", "recorded", "-o", game / "b.wav", "--json"}).json()["seconds"], 0.25);
    EXPECT_THAT(runProgram(game.path(), {"sound", "bep", "-o", wav}).err, testing::HasSubstr("did you mean \"beep\"?"));
    EXPECT_EQ(runProgram(game.path(), {"sound", "beep", "-o", game / "databases/sounds.xml"}).status, 2);
}

TEST(SoundCommand, CheckCatchesABadFile) {
    const GameFolder game;
    game.write("databases/sounds.xml", beepAndFile);
    const std::string whole = contentsOf(projectFolder() / "tests/sound/format1/sounds/chime.ogg");
    for (const std::string& bytes :
         {std::string("no sound at all"), std::string(), whole.substr(0, whole.size() - 9)}) {
        game.write("sounds/it.wav", bytes);
        const Printout outcome = runProgram(game.path(), {"check"});
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err,
                    testing::ContainsRegex("sounds.xml:3:[0-9]+: error: can't use the sound file .*it.wav"));
    }
}

}  // namespace
}  // namespace cresset
