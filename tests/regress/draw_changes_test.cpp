// The words for each way in which a draw can change.
#include "regress/draw_changes.hpp"

#include <gmock/gmock.h>

namespace cresset::regress {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Draws = std::vector<RecordedDraw>;

RecordedDraw scorpion(const std::string& slot = "NW") {
    return {.kind = "monster",
            .id = "MONSTER01",
            .cell = {4, 1},
            .slot = slot,
            .view = "side",
            .image = "side.png",
            .scale = 0.778,
            .shadow = 0.13,
            .x = 84,
            .y = 95,
            .area = {64, 50, 104, 102}};
}

RecordedDraw wall(Cell cell) {
    return {.kind = "wall", .cell = cell, .side = "east", .image = "wall.png", .area = {0, 0, 50, 100}};
}

std::vector<std::string> wordsFor(const Draws& before, const Draws& after) {
    std::vector<std::string> words;
    for (const Finding& finding : changesBetween(before, after)) words.push_back(finding.words);
    return words;
}

/// What is said of the scorpion after `change`.
template <class Change>
std::string wordsAfter(const Change& change) {
    RecordedDraw changed = scorpion();
    change(changed);
    const std::vector<std::string> words = wordsFor({scorpion()}, {changed});
    return words.size() == 1 ? words[0] : testing::PrintToString(words);
}

TEST(DrawChanges, NothingIsSaidOfEqualLists) {
    const Draws draws{wall({1, 1}), scorpion(), scorpion(), scorpion("SE")};
    EXPECT_THAT(wordsFor(draws, draws), IsEmpty());
}

TEST(DrawChanges, AppearingAndVanishing) {
    EXPECT_THAT(wordsFor({scorpion()}, {scorpion("SE"), scorpion()}), ElementsAre("MONSTER01 at 4,1 SE: appeared"));
    EXPECT_THAT(wordsFor({scorpion("SE"), scorpion()}, {scorpion()}), ElementsAre("MONSTER01 at 4,1 SE: vanished"));
}

TEST(DrawChanges, Mirroring) {
    RecordedDraw mirrored = scorpion();
    mirrored.isMirrored = true;
    EXPECT_THAT(wordsFor({scorpion()}, {mirrored}), ElementsAre("MONSTER01 at 4,1 NW: side image is now mirrored"));
    EXPECT_THAT(wordsFor({mirrored}, {scorpion()}),
                ElementsAre("MONSTER01 at 4,1 NW: side image is no longer mirrored"));
}

TEST(DrawChanges, ImageAndView) {
    EXPECT_EQ(wordsAfter([](RecordedDraw& draw) { draw.image = "new.png"; }),
              "MONSTER01 at 4,1 NW: image side.png is now new.png");
    EXPECT_EQ(wordsAfter([](RecordedDraw& draw) {
                  draw.view = "back";
                  draw.image = "back.png";
              }),
              "MONSTER01 at 4,1 NW: now shows its back image instead of its side image");
}

TEST(DrawChanges, ScaleShadowAndPosition) {
    EXPECT_EQ(wordsAfter([](RecordedDraw& draw) {
                  draw.scale = 1;
                  draw.shadow = 0.26;
                  draw.y = 96;
              }),
              "MONSTER01 at 4,1 NW: scale 0.778 is now 1, shadow 0.13 is now 0.26, position 84,95 is now 84,96");
}

TEST(DrawChanges, ARectangleIsNamedWhenNothingElseExplainsIt) {
    EXPECT_EQ(wordsAfter([](RecordedDraw& draw) { draw.area.top = 40; }),
              "MONSTER01 at 4,1 NW: rectangle 40x52 at 64,50 is now 40x62 at 64,40");
}

TEST(DrawChanges, AMoveIsNamedWithoutTheNumbersThatFollowFromIt) {
    EXPECT_EQ(wordsAfter([](RecordedDraw& draw) {
                  draw.slot = "SW";
                  draw.scale = 1;
              }),
              "MONSTER01 at 4,1 NW: moved to slot SW");
    EXPECT_EQ(wordsAfter([](RecordedDraw& draw) { draw.cell.x = 5; }), "MONSTER01 at 4,1 NW: moved to 5,1 NW");
}

TEST(DrawChanges, MembersThatStayAreNotTakenForTheOneThatMoved) {
    EXPECT_THAT(wordsFor({scorpion("NW"), scorpion("NE")}, {scorpion("NE"), scorpion("SE")}),
                ElementsAre("MONSTER01 at 4,1 NW: moved to slot SE"));
}

TEST(DrawChanges, OnlyTheDrawThatJumpedIsBlamedForTheOrder) {
    const Draws before{scorpion("NW"), scorpion("NE"), scorpion("SW"), scorpion("SE")};
    EXPECT_THAT(wordsFor(before, {before[3], before[0], before[1], before[2]}),
                ElementsAre("MONSTER01 at 4,1 SE: is now drawn before MONSTER01 at 4,1 NW"));
    EXPECT_THAT(wordsFor(before, {before[1], before[2], before[3], before[0]}),
                ElementsAre("MONSTER01 at 4,1 NW: is now drawn after MONSTER01 at 4,1 SE"));
}

TEST(DrawChanges, EveryOtherOrderIsNoticed) {
    const Draws before{wall({1, 1}), wall({2, 1}), wall({3, 1}), wall({4, 1}), wall({5, 1})};
    Draws after = before;
    while (std::ranges::next_permutation(after, {}, &RecordedDraw::cell).found) {
        EXPECT_THAT(wordsFor(before, after), testing::Contains(testing::HasSubstr("is now drawn")));
    }
}

TEST(DrawChanges, ACellThatIsSeenTwiceIsToldApartByItsPlaceOnTheFrame) {
    RecordedDraw far = scorpion();
    far.scale = 0.2;
    far.area = {100, 40, 110, 50};
    EXPECT_THAT(wordsFor({far, scorpion()}, {scorpion()}), ElementsAre("MONSTER01 at 4,1 NW: vanished"));
}

TEST(DrawChanges, WallsDoNotMoveAndComeAfterMonsters) {
    EXPECT_THAT(
        wordsFor({wall({2, 2}), scorpion()}, {wall({3, 2})}),
        ElementsAre("MONSTER01 at 4,1 NW: vanished", "east wall of 3,2: appeared", "east wall of 2,2: vanished"));
}

}  // namespace
}  // namespace cresset::regress
