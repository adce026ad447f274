#include <gmock/gmock.h>

#include "player.hpp"

namespace cresset::ui {
namespace {

TEST(JournalPage, EachTabOpensByItsKeyAndTheSameKeyClosesIt) {
    Player player;
    player.press("M");
    EXPECT_TRUE(player.sees("Chart"));
    player.press("B");
    EXPECT_TRUE(player.hud.hasPageOpen());
    EXPECT_FALSE(player.sees("Chart"));
    player.press("Q");
    EXPECT_TRUE(player.sees("Chart"));
    player.click("Log");
    player.press("J");
    EXPECT_FALSE(player.hud.hasPageOpen());
}

TEST(JournalPage, ANoteIsTypedAtTheCursorAndRubbedOut) {
    Player player;
    player.press({"M", "Right", "Enter"});
    ASSERT_TRUE(player.hud.isTyping());
    player.type(U" Tür <&> ");
    player.press("Enter");
    EXPECT_EQ(noteAt(player.world.here(), {2, 0}), "Tür <&>");
    EXPECT_FALSE(player.hud.isTyping());
    player.press("Delete");
    EXPECT_THAT(player.world.here().notes, testing::IsEmpty());
}

TEST(JournalPage, TheMouseAloneLeavesANote) {
    Player player;
    for (const std::string_view box : {"Map", "Write a note", "Danger"}) player.click(box);
    EXPECT_EQ(noteAt(player.world.here(), {1, 0}), "Danger");
    player.click("Rub out");
    EXPECT_THAT(player.world.here().notes, testing::IsEmpty());
}

TEST(JournalPage, ALongNoteStopsAtAWholeCharacter) {
    Player player;
    player.press({"M", "Enter"});
    player.type(std::u32string(80, U'語'));
    player.press("Enter");
    EXPECT_EQ(noteAt(player.world.here(), {1, 0}).size(), command::noteLimit / 3 * 3);
}

TEST(JournalPage, EscapeDropsTheNoteAndKeepsTheMap) {
    Player player;
    player.press({"M", "Enter"});
    player.type(U"m");
    player.press("Esc");
    EXPECT_TRUE(player.sees("Chart"));
    EXPECT_THAT(player.world.here().notes, testing::IsEmpty());
}

TEST(JournalPage, TheCursorStaysOnTheLevel) {
    Player player;
    player.press({"M", "Left", "Left", "Left", "Up", "Up", "Enter"});
    player.type(U"x");
    player.press("Enter");
    EXPECT_EQ(noteAt(player.world.here(), {0, 0}), "x");
}

TEST(JournalPage, OnlyLevelsThatHaveBeenSeenCanBeShownAndWrittenOn) {
    Player player(
        dungeonFrom({{"upper", "#@.#", {.with = "<stairs x='2' y='0' level='lower' to='1,0'/>"}}, {"lower", "#@..#"}},
                    partyContent()),
        {640, 360});
    player.press("M");
    EXPECT_FALSE(player.sees("Next level"));
    player.press({"M", "W"});
    player.wait(std::chrono::seconds(2));
    ASSERT_EQ(player.world.levelId().index, 1);
    player.press({"M", "F"});
    player.click("Write a note");
    player.click("Puzzle");
    EXPECT_EQ(player.world.states[0].notes.size(), 1);
}

TEST(JournalPage, TheMapZoomsByKeyAndByButton) {
    Player player;
    player.press("M");
    const Image near = player.look();
    player.press("-");
    EXPECT_FALSE(player.look() == near);
    player.click("+");
    player.hover("Close");
    player.press("Up");
    EXPECT_TRUE(player.look() == near);
}

TEST(JournalPage, TheBestiaryShowsThePageThatHasTheFocus) {
    Player player;
    player.world.bestiary = {{partyContent().monsters.find("guard"), 1}, {partyContent().monsters.find("blob")}};
    player.press("B");
    EXPECT_EQ(player.hud.boxes().focus, "monster 2");
    const Image newest = player.look();
    player.press("Up");
    EXPECT_FALSE(player.look() == newest);
    player.click("monster 2");
    EXPECT_TRUE(player.look() == newest);
}

TEST(JournalPage, TheLogOpensAtItsEndAndScrollsByKeyAndWheel) {
    Player player;
    for (int i = 0; i < 100; ++i) player.hud.say(player.world, std::to_string(i));
    player.press("J");
    const int last = player.hud.boxes().topRows.at("log");
    EXPECT_GT(last, 70);
    player.press("Up");
    player.clickAt({640, 400});
    player.give({.wheel = 1});
    EXPECT_EQ(player.hud.boxes().topRows.at("log"), last - 3);
}

TEST(JournalPage, TheGoalIsShown) {
    Player player;
    player.press("M");
    const Image without = player.look();
    player.world.goal = "Find the stairs";
    EXPECT_FALSE(player.look() == without);
}

}  // namespace
}  // namespace cresset::ui
