// One save: what it keeps, and what comes of damage and of editing.
#include <gmock/gmock.h>

#include "base/files.hpp"
#include "playing.hpp"
#include "sim/hash.hpp"
#include "sim/passage.hpp"
#include "sim/tick.hpp"
#include "support/dice.hpp"

namespace cresset {
namespace {

using testing::HasSubstr;

/// Ends in a fight, with an item held and a note on the map.
constexpr std::string_view intoAFight =
    "take forward turn-left use turn-right swap:2:1 note:1,1:Start wait:40 forward wait:100";

class SaveFile : public testing::Test {
protected:
    std::optional<Playthrough> load(std::string_view bytes) {
        return parseSave(frozenContent(), bytes, "my.save", problems);
    }

    Scratch folder;
    Problems problems;
    Playthrough game = gameAfter(intoAFight);
    std::string text = saveText(game, {}).value();
};

TEST_F(SaveFile, GivesTheSameWorldBack) {
    ASSERT_TRUE(writeSave(folder / "new folder/my.save", game));
    const auto loaded = loadSave(frozenContent(), folder / "new folder/my.save", problems);
    EXPECT_EQ(linesOf(problems), "");
    EXPECT_EQ(worldHash(loaded.value().world), worldHash(game.world));
    EXPECT_TRUE(loaded->world.party.held);
}

TEST_F(SaveFile, LeavesOutALevelThatNothingHasTouched) { EXPECT_THAT(text, testing::Not(HasSubstr("key=\"vault\""))); }

TEST_F(SaveFile, DropsWhatCouldLaterPassForAGroupsOwnState) {
    const auto loaded = load(R"(<save checksum="none" format="1"><game map="keep" level="keep"><level key="keep">
        <newcomer monster="rat" own_route="no">
          <member/><member/><member/><member/><member/><mind><errand x="1"/></mind><waypoint x="1"/>
        </newcomer></level></game></save>)");
    EXPECT_TRUE(loaded.value().leftovers.empty()) << linesOf(problems);
}

TEST_F(SaveFile, HasASummaryWithASmallPicture) {
    const SaveTime time{std::chrono::seconds(1'700'000'000)};
    ASSERT_TRUE(writeSave(folder / "my.save", game, {"Before the watch", Image({1000, 500}, {10, 20, 30}), time}));
    const SaveSummary summary = readSummary(folder / "my.save").value();
    EXPECT_EQ(summary.label.name, "Before the watch");
    EXPECT_TRUE(summary.label.picture == Image({256, 128}, {10, 20, 30}));
    EXPECT_TRUE(summary.label.time == time);
    EXPECT_EQ(summary.level, "The Keep");
    EXPECT_EQ(summary.goal, "Find the way down");
    EXPECT_EQ(summary.played.count(), game.world.now.count());
}

TEST_F(SaveFile, KeepsAnyTextAsItIs) {
    for (const std::string odd : {" <a b=\"c\"> &amp; 100%41 ", "été\u00a0\t日本\r\n", "\xff\x01none", "</summary>"}) {
        game.world.goal = game.world.here().notes[0].text = odd;
        ASSERT_TRUE(writeSave(folder / "my.save", game, {odd}));
        EXPECT_EQ(readSummary(folder / "my.save").value().label.name, odd);
        EXPECT_EQ(worldHash(loadSave(frozenContent(), folder / "my.save", problems).value().world),
                  worldHash(game.world));
    }
}

TEST_F(SaveFile, ReadsTheSameWithOtherLineEndsAMarkAndAComment) {
    std::string edited = "\xef\xbb\xbf<!-- mine -->";
    for (const char letter : text) edited += letter == '\n' ? "\r\n\t" : std::string(1, letter);
    EXPECT_EQ(worldHash(load(edited).value().world), worldHash(game.world));
    EXPECT_TRUE(readSummary(folder.write("my.save", edited)));
}

TEST_F(SaveFile, SaysThatItIsDamagedWhereverItIsCutOrChanged) {
    for (std::size_t at = 0; at + 1 < text.size(); at += 41) {
        std::string changed = text;
        changed[at] = text[at] == '7' ? '8' : '7';
        for (const std::string& bytes : {text.substr(0, at), changed}) {
            problems = {};
            EXPECT_FALSE(load(bytes)) << at;
            EXPECT_THAT(linesOf(problems), HasSubstr("my.save: error: this save is damaged")) << at;
        }
    }
}

TEST_F(SaveFile, FromALaterVersionIsRefusedAsSuch) {
    EXPECT_FALSE(load(withReplaced(text, "format=\"1\"", "format=\"2\"")));
    EXPECT_THAT(linesOf(problems), HasSubstr("format 2 needs a newer Cresset"));
}

TEST_F(SaveFile, PutsANumberThatIsOutOfRangeRightAndNamesItsLine) {
    const auto loaded = load(withReplaced(withoutChecksum(text), "<party x=\"3\"", "<party x=\"-4\""));
    EXPECT_EQ(loaded.value().world.party.at.cell, (Cell{1, 1}));
    EXPECT_THAT(linesOf(problems), HasSubstr("my.save:6:12: warning: x must be a whole number from 0 to 10"));
}

/// Changes a few of its values, and repeats or drops a few of its lines.
std::string garbled(const std::string& save, Random& random) {
    constexpr std::array values{
        "0", "1",   "-1",     "3",   "9",    "999",   "1000000", "2147483647", "-9223372036854775808",
        "",  "yes", "centre", "key", "moth", "lever", "patrol",  "hunting"};
    std::string edited;
    for (const std::string_view whole : split(save, "\n")) {
        std::string line(whole);
        const bool isLeaf = line.ends_with("/>");
        const bool isFrame = line.starts_with("<save") || line.starts_with("<game");
        for (std::size_t at = line.find("=\""); !isFrame && at != std::string::npos; at = line.find("=\"", at + 1)) {
            if (!oneIn(8, random)) continue;
            line.replace(at + 2, line.find('"', at + 2) - at - 2, anyOf(values, random));
        }
        for (int copies = isLeaf && oneIn(10, random) ? random.between(0, 5) : 1; copies > 0; --copies) {
            edited += line + "\n";
        }
    }
    return edited;
}

TEST_F(SaveFile, HoweverEditedGivesAWorldThatPlaysAndSavesWithNothingLeftToMend) {
    for (std::uint64_t seed = 1; seed <= 25 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Random random{seed};
        const auto playOn = [&](World& world) {
            Events events;
            for (int step = 0; step < 200; ++step) {
                if (step % 4 == 0) execute(world, randomCommand(world, random), events);
                tick(world, events);
            }
        };
        game = startPlaythrough(frozenContent(), {writeRandomLevels(folder, random)}, problems).value();
        playOn(game.world);
        game = load(garbled(withoutChecksum(saveText(game, {}).value()), random)).value();
        game.leftovers.clear();
        EXPECT_EQ(worldHash(load(saveText(game, {}).value()).value().world), worldHash(game.world));
        playOn(game.world);
        problems = {};
    }
}

TEST_F(SaveFile, OfALevelGivenByPathOpensWhereItWasAndAfterBothHaveMoved) {
    const auto level =
        folder.write("old/levels/my room.xml", "<level><grid>...</grid><start x='0' y='0' facing='east'/></level>");
    game = gameAfter("forward", {std::filesystem::relative(level)});
    ASSERT_TRUE(writeSave(folder / "old/saves/my.save", game));
    std::filesystem::copy(folder / "old/saves/my.save", folder / "alone.save");
    EXPECT_TRUE(loadSave(frozenContent(), folder / "alone.save", problems));
    std::filesystem::rename(folder / "old", folder / "new");
    EXPECT_EQ(worldHash(loadSave(frozenContent(), folder / "new/saves/my.save", problems).value().world),
              worldHash(game.world));
    EXPECT_FALSE(loadSave(frozenContent(), folder / "alone.save", problems));
    EXPECT_THAT(linesOf(problems), HasSubstr("my room.xml is no longer there"));
}

TEST_F(SaveFile, ThatCannotBeWrittenSaysSo) {
    folder.write("file", "");
    EXPECT_THAT(writeSave(folder / "file/my.save", game).error(), HasSubstr("can't write it"));
}

// The file is never to be written again: every later version must read it.
TEST(SaveFormat1, IsStillRead) {
    const std::filesystem::path file = projectFolder() / "tests/saves/format1/fight.save";
    const SaveSummary summary = readSummary(file).value();
    EXPECT_EQ(summary.label.name, "fight");
    EXPECT_EQ(summary.label.picture.size(), thumbnailSize);

    Problems problems;
    const Playthrough game = loadSave(frozenContent(), file, problems).value();
    EXPECT_EQ(linesOf(problems), "");
    const World& world = game.world;
    EXPECT_EQ(world.now.count(), summary.played.count());
    EXPECT_EQ(world.party.at.cell, (Cell{3, 1}));
    EXPECT_EQ(world.content->items[world.party.held.kind].name, "potion");
    EXPECT_EQ(world.party.held.count, 2);
    EXPECT_EQ(world.here().notes.at(0).text, "Start");
    EXPECT_EQ(world.here().groups[{0}].mind.alertness, Alertness::Hunting);
    EXPECT_TRUE(world.here()[doorAt(*world.level, {2, 1}, Direction::East)].isOn);
}

}  // namespace
}  // namespace cresset
