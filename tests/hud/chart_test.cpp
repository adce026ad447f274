#include "ui/journal/chart.hpp"

#include <gmock/gmock.h>

#include "player.hpp"
#include "ui/words/prompts.hpp"

namespace cresset::ui {
namespace {

DrawnWorld corridorWith(std::string elements) {
    DrawnWorld world = worldFrom("##### #@..# #####", {.with = std::move(elements)}, partyContent());
    world.advance(Ticks{6});
    return world;
}

ChartCell chartedAt(const World& world, int x) { return chartCell(world, world.levelId(), {x, 1}); }

std::vector<Landmark> landmarksAt(const World& world, int x) {
    std::vector<Landmark> landmarks;
    for (const ChartMark& mark : chartedAt(world, x).marks) landmarks.push_back(mark.landmark);
    return landmarks;
}

TEST(Charting, AnIllusoryWallIsChartedJustAsRockIs) {
    const DrawnWorld world = corridorWith("<wall x='1' y='1' side='east' stops='sight'/>");
    EXPECT_THAT(chartedAt(world, 1).borders.values, testing::Each(Border::Wall));
    EXPECT_FALSE(chartedAt(world, 2).isKnown);
    EXPECT_EQ(chartedArea(world.here()).contains({2, 1}), false);
}

TEST(Charting, AnIllusoryWallThatWasWalkedThroughIsChartedAsFalse) {
    DrawnWorld world =
        corridorWith("<wall x='1' y='1' side='east' stops='sight'/><wall x='2' y='1' side='east' stops='sight'/>");
    world.play("forward");
    EXPECT_EQ(chartedAt(world, 1).borders[Direction::East], Border::Illusion);
    EXPECT_EQ(chartedAt(world, 2).borders[Direction::West], Border::Illusion);
    EXPECT_EQ(chartedAt(world, 2).borders[Direction::East], Border::Wall);
}

TEST(Charting, WhatIsOnTheFarSideOfAWallIsMarkedOnlyOnceItsFaceIsSeen) {
    DrawnWorld world = worldFrom("#@..# ##..#", {.with = "<lever x='2' y='1' side='west'/>"}, partyContent());
    world.advance(Ticks{6});
    ASSERT_TRUE(chartedAt(world, 2).isKnown);
    EXPECT_THAT(landmarksAt(world, 2), testing::IsEmpty());
    world.play("forward");
    EXPECT_THAT(landmarksAt(world, 2), testing::ElementsAre(Landmark::Lever));
}

TEST(Charting, AnInscriptionIsQuotedOnlyOnceItIsRead) {
    DrawnWorld world = corridorWith("<inscription x='2' y='1' side='north'>Grin.</inscription>");
    EXPECT_EQ(chartedAt(world, 2).marks.at(0).detail, "not read yet");
    world.play("forward turn-left");
    EXPECT_EQ(chartedAt(world, 2).marks.at(0).detail, "Grin.");
}

TEST(Charting, ADoorIsChartedAsItIsNow) {
    DrawnWorld world = corridorWith("<door x='1' y='1' side='east'/>");
    EXPECT_EQ(chartedAt(world, 1).borders[Direction::East], Border::Door);
    world.play("use wait:1");
    EXPECT_EQ(chartedAt(world, 1).borders[Direction::East], Border::OpenDoor);
    EXPECT_EQ(chartedAt(world, 2).borders[Direction::West], Border::OpenDoor);
}

TEST(Charting, SecretsLeaveNoMark) {
    const DrawnWorld world = corridorWith(
        "<button x='1' y='1' side='north' look='loose_stone'/><pit x='2' y='1' open='no' to='1,1'/>"
        "<spinner x='2' y='1'/><door x='2' y='1' side='east' secret='yes'/>"
        "<chest x='2' y='1' side='south'><item ref='cap'/></chest>");
    EXPECT_THAT(landmarksAt(world, 1), testing::IsEmpty());
    EXPECT_THAT(landmarksAt(world, 2), testing::ElementsAre(Landmark::Chest));
    EXPECT_EQ(chartedAt(world, 2).borders[Direction::East], Border::Wall);
    EXPECT_EQ(promptFor(world, thingsAt(world.level->mechanismCells, {1, 1}).front().id), "");
}

TEST(Charting, AnOpenPitWithASecretLookLeavesNoMark) {
    const DrawnWorld world = corridorWith("<pit x='2' y='1' to='1,1' look='loose_stone'/>");
    ASSERT_TRUE(chartedAt(world, 2).isKnown);
    EXPECT_THAT(landmarksAt(world, 2), testing::IsEmpty());
}

TEST(Charting, LocksStairsPitsAndCressetsAreMarked) {
    const DrawnWorld world = corridorWith(
        "<lock x='1' y='1' side='north' key='key'/><cresset x='1' y='1' side='south' lit='yes'/>"
        "<pit x='2' y='1' to='1,1'/><stairs x='3' y='1' to='1,1'/><portcullis x='2' y='1' side='east' key='key'/>");
    EXPECT_THAT(landmarksAt(world, 1), testing::UnorderedElementsAre(Landmark::Lock, Landmark::LitCresset));
    EXPECT_THAT(landmarksAt(world, 2), testing::ElementsAre(Landmark::Pit));
    EXPECT_THAT(landmarksAt(world, 3), testing::ElementsAre(Landmark::Stairs));
    EXPECT_EQ(chartedAt(world, 2).borders[Direction::East], Border::LockedDoor);
}

TEST(Charting, ItemsAreMarkedOnlyWhereThePartyHasSeen) {
    const DrawnWorld world =
        corridorWith("<item ref='key' x='2' y='1'/><item ref='cap' x='3' y='1'/><wall x='2' y='1' side='east'/>");
    EXPECT_EQ(chartedAt(world, 2).marks.at(0).detail, "Iron Key");
    EXPECT_THAT(chartedAt(world, 3).marks, testing::IsEmpty());
}

}  // namespace
}  // namespace cresset::ui
