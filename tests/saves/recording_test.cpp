// Recording a game, and finding where a replay of it parts from it.
#include <gmock/gmock.h>

#include "playing.hpp"
#include "sim/hash.hpp"

namespace cresset {
namespace {

using testing::HasSubstr;

class Recording : public testing::Test {
protected:
    std::string record(std::string_view words) {
        Recorder recorder(game);
        playWords(game, words, &recorder);
        EXPECT_TRUE(recorder.write(folder / "game.xml", game.world));
        return contentsOf(folder / "game.xml");
    }

    std::optional<Replay> replayOf(std::string_view text, const Content& content = frozenContent()) {
        problems = {};
        return replay(content, folder.write("game.xml", text), problems);
    }

    Content moddedWith(std::string_view definitions) {
        folder.write("mod/databases/mod.xml", fmt::format("<mod>{}</mod>", definitions));
        return loadContent({frozenFolder(), folder / "mod/"}, problems);
    }

    Scratch folder;
    Problems problems;
    Playthrough game = gameAfter("");
};

TEST_F(Recording, OfANewGameWithAnyPartySeedAndDifficultyReplays) {
    game = gameAfter("", {"vault", 77, {frozenContent().champions.find("Osric")}, Difficulty::Hard});
    const Replay replayed = replayOf(record("forward note:1,1:%20a%0A<b> cast:1 wait:500")).value();
    EXPECT_EQ(linesOf(problems), "");
    EXPECT_TRUE(replayed.matches());
    EXPECT_EQ(worldHash(replayed.game.world), worldHash(game.world));
}

TEST_F(Recording, FromTheMiddleOfAGameReplaysAndSoDoesAnEmptyOne) {
    playWords(game, "forward turn-left use turn-right wait:100");
    EXPECT_TRUE(replayOf(record("forward wait:200 attack:1")).value().matches());
    EXPECT_TRUE(replayOf(record("")).value().matches());
}

TEST_F(Recording, NamesTheFirstTickThatDiffers) {
    const std::string text = withReplaced(record("wait:25 turn-left wait:100"), "turn-left", "turn-right");
    EXPECT_EQ(replayOf(text).value().firstDifference.value().count(), 25);
    EXPECT_EQ(linesOf(problems), "game.xml: error: the game first differs from the recording at tick 25\n");
}

TEST_F(Recording, SeesADifferenceOnAnotherLevelAtTheEnd) {
    const std::string text = withReplaced(record("note:1,1@2:one wait:9"), ":one", ":two");
    EXPECT_EQ(replayOf(text).value().firstDifference.value().count(), 9);
}

TEST_F(Recording, NamesOtherRulesAsSuch) {
    const Replay replayed = replayOf(withReplaced(record("forward"), "rules=\"", "rules=\"9")).value();
    EXPECT_FALSE(replayed.hasSameRules);
    EXPECT_TRUE(replayed.hasSameContent);
    EXPECT_THAT(linesOf(problems), HasSubstr("error: rules mismatch"));
}

TEST_F(Recording, NamesOtherContentAsSuchAndTheModsThatItWasMadeWith) {
    const Content content = moddedWith("<game><step_time>1</step_time></game>");
    game = gameAfter("", {}, content);
    const Replay replayed = replayOf(record("wait:5 forward")).value();
    EXPECT_FALSE(replayed.hasSameContent);
    EXPECT_EQ(replayed.firstDifference.value().count(), 5);
    EXPECT_THAT(linesOf(problems), testing::ContainsRegex("error: content mismatch.*the mods mod\n"));
}

TEST_F(Recording, TakesAnEditedLevelButNotANewCommentForOtherContent) {
    const std::string level = "<level><grid>...</grid><start x='0' y='0'/></level>";
    game = gameAfter("", {folder.write("hall.xml", level)});
    const std::string text = record("right");
    folder.write("hall.xml", withReplaced(level, "<start x='0' y='0'", "\r\n<!-- here --><start y='0' x='0' "));
    EXPECT_TRUE(replayOf(text).value().matches());
    folder.write("hall.xml", withReplaced(level, "...", "..#"));
    EXPECT_FALSE(replayOf(text).value().hasSameContent);
}

TEST_F(Recording, ThatIsFaultyIsRefusedWithTheReason) {
    const std::string text = record("wait:3 forward");
    const std::vector<std::array<std::string_view, 3>> faults{
        {"word=\"forward\"", "word=\"forwards\"", "unknown word"},
        {"<do tick=\"3\"", "<do tick=\"3000\"", "tick must be from 0 to 21"},
        {"<do tick=\"3\"", "<do", "needs the attribute \"tick\""},
        {"<checks>", "<checks>x", "four hexadecimal digits"},
        {"format=\"1\"", "format=\"2\"", "needs a newer Cresset"},
        {"</recording>", "", "never closed"}};
    for (const auto& [old, with, reason] : faults) {
        EXPECT_FALSE(replayOf(withReplaced(text, old, with)));
        EXPECT_THAT(linesOf(problems), HasSubstr(reason));
    }
    EXPECT_FALSE(replayOf(saveText(game, {}).value()));
    EXPECT_THAT(linesOf(problems), HasSubstr("this is no recording"));
}

// The file is never to be written again. Later rules and content may play it differently, but must read it.
TEST_F(Recording, OfFormat1IsStillRead) {
    const Replay replayed = replayOf(contentsOf(projectFolder() / "tests/saves/format1/recording.xml")).value();
    EXPECT_EQ(replayed.game.world.level->name, "The Keep");
    EXPECT_THAT(linesOf(problems), testing::Not(HasSubstr("warning")));
}

}  // namespace
}  // namespace cresset
