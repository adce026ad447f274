// How the walls of Encounter+ become edges and rock, and where the party starts.
#include <gmock/gmock.h>

#include "battle_map.hpp"
#include "import/encounterplus/svg_path.hpp"
#include "support/printing.hpp"

namespace cresset::battle {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<const mechanism::Door*> doorsOf(const Level& level) {
    std::vector<const mechanism::Door*> doors;
    for (const Mechanism& each : level.mechanisms) {
        if (const auto* door = each.as<mechanism::Door>()) doors.push_back(door);
    }
    return doors;
}

Battle withCanvas(std::string_view attributes, std::string_view inside, std::string_view fields = {}) {
    const MapFolder folder;
    folder.write("c.svg", fmt::format("<svg xmlns='http://www.w3.org/2000/svg' {}>{}</svg>", attributes, inside));
    return folder.open(map({}, fmt::format("<canvas>c.svg</canvas>{}", fields)));
}

/// Where a path is half way through its segments, and where it ends.
std::string courseOf(std::string_view path) {
    const auto outline = foreign::encounterplus::parsePath(path, 100);
    if (!outline) return outline.error();
    const foreign::Spot half = outline->segments[outline->segments.size() / 2].from;
    const foreign::Spot end = outline->segments.back().to;
    return fmt::format("{},{} {},{}", std::lround(half.x), std::lround(half.y), std::lround(end.x), std::lround(end.y));
}

TEST(BattleWalls, AnEdgeIsBlockedWhereAWallCrossesOrTouchesTheLineBetweenMiddles) {
    EXPECT_THAT(read(map({3, 2}, wall("7,0,13,20"))).edges(), ElementsAre("0,0e wall", "0,1e wall"));
    EXPECT_THAT(read(map({3, 2}, wall("10,0,10,15"))).edges(), ElementsAre("0,0e wall", "0,1e wall"));
    EXPECT_THAT(read(map({3, 2}, wall("10,0,10,14.9"))).edges(), ElementsAre("0,0e wall"));
    EXPECT_THAT(read(map({3, 2}, wall("7,5,12,5"))).edges(), ElementsAre("0,0e wall"));
}

TEST(BattleWalls, NoClosedWallLeaksWhereverItsCornersLie) {
    // Corners on middles, on grid lines and between them, with a gridSize that no binary fraction fits.
    for (int shift = 0; shift < 14; ++shift) {
        const std::string ring =
            fmt::format("{0},7,{1},{0},42,{1},{0},49,7,{2},{0},7", 21 + shift, 56 - shift, 14 + shift);
        const Battle result = read("<map><gridSize>14</gridSize><width>84</width><height>84</height>" + wall(ring) +
                                   marker("in", 30, 32) + "</map>");
        EXPECT_THAT(result.grid(), testing::EndsWith("###### ######")) << shift;
    }
}

TEST(BattleWalls, EachTypeStopsWhatItSays) {
    const Battle result = read(map({7, 1}, wall("10,0,10,10", "invisible") + wall("20,0,20,10", "terrain") +
                                               wall("30,0,30,10", "ethereal") + wall("40,0,40,10", "normal") +
                                               wall("50,0,50,10", "terrain") + wall("51,0,51,10", "ethereal") +
                                               wall("60,0,60,10", "forcefield")));
    EXPECT_THAT(result.edges(),
                ElementsAre("0,0e movement", "1,0e movement", "2,0e sight", "3,0e wall", "4,0e wall", "5,0e wall"));
    EXPECT_THAT(result.problems, HasSubstr("an unknown <type> of a wall is normal: forcefield"));
}

TEST(BattleWalls, ThoseThatWanderAreACaveAndTerrainCanBeSeen) {
    const auto themeOf = [](const Battle& result) { return result.content().themes[result.level().theme].name; };
    EXPECT_EQ(themeOf(read(map({3, 3}, wall("10,0,10,20,18,30")))), "crypt");
    const Battle cave = read(map({3, 3}, wall("10,0,10,10,18,30", "terrain")));
    EXPECT_EQ(themeOf(cave), "cavern");
    EXPECT_EQ(cave.level().pictures[cave.level().edges[{0}].picture].name, "cavern/stones.png");
}

TEST(BattleWalls, ADoorWinsItsEdgesAndIsOneDoor) {
    const Battle result = read(map({2, 3}, wall("10,0,10,30") + wall("11,0,11,20", "door")));
    EXPECT_THAT(result.edges(), ElementsAre("0,0e door", "0,1e door", "0,2e wall"));
    EXPECT_EQ(doorsOf(result.level()).size(), 1U);
}

TEST(BattleWalls, ADoorThatIsNarrowerThanACellStillLeadsThrough) {
    const Battle result = read(map({2, 2}, wall("10,0,10,6") + wall("10,6,10,12", "door") + wall("10,12,10,20")));
    EXPECT_THAT(result.edges(), ElementsAre("0,0e door", "0,1e wall"));
}

TEST(BattleWalls, DoorsAreOpenLockedOrSecretAndNoneIsShutForGood) {
    const Battle result = read(map({4, 1}, wall("10,0,10,10", "door", "open") + wall("20,0,20,10", "door", "locked") +
                                               wall("30,0,30,10", "secretDoor", "closed")));
    const auto doors = doorsOf(result.level());
    ASSERT_EQ(doors.size(), 3U);
    EXPECT_TRUE(result.level().mechanisms[{0}].startsOn);
    EXPECT_FALSE(doors[1]->worksByHand);
    EXPECT_GT(doors[1]->life, 0);
    EXPECT_TRUE(doors[2]->isSecret && doors[2]->worksByHand);
}

TEST(BattleWalls, AnAreaWithNoMarkerTokenOrDoorIsRockUnlessTheMapHasNone) {
    std::string walls;
    for (const int x : {10, 20, 30, 40, 60}) walls += wall(fmt::format("{0},0,{0},10", x));
    EXPECT_EQ(read(map({7, 1}, walls)).grid(), ".......");
    const std::string used =
        marker("a", 5, 5) + "<token><name>Rat</name>" + xy(25, 5) + "</token>" + wall("50,0,50,10", "door");
    EXPECT_EQ(read(map({7, 1}, walls + used)).grid(), ".#.#..#");
}

TEST(BattleWalls, APoolBehindTerrainStaysInSightButOutOfReach) {
    const Battle result = read(map({3, 1}, wall("10,0,10,10", "terrain") + wall("20,0,20,10") + marker("a", 5, 5)));
    EXPECT_EQ(result.grid(), "..#");
    EXPECT_EQ(result.reachableCount(), 1U);
}

TEST(BattleWalls, AMarkerByAWallStaysOnItsOwnSide) {
    const Battle result = read(map({3, 1}, wall("17,0,17,10") + marker("inside", 18, 5)));
    EXPECT_EQ(result.grid(), "##.");
    EXPECT_EQ(result.level().start.cell, (Cell{2, 0}));
}

TEST(BattleWalls, AMarkerThatHasSlippedIntoTheRockStaysInItsRoom) {
    const Battle result = read(map({3, 1}, wall("17,0,17,10") + marker("first", 5, 5) + marker("slipped", 18, 5)));
    EXPECT_EQ(result.grid(), "..#");
    EXPECT_EQ(result.level().places[1].cell, (Cell{1, 0}));
}

TEST(BattleWalls, TheStartIsAMarkerNamedSoOrTheFirstOrInTheLargestInnerArea) {
    const auto startOf = [](const std::string& fields) { return read(map({9, 5}, fields)).level().start.cell; };
    EXPECT_EQ(startOf(marker("Well", 15, 5) + marker("The STARTing room", 35, 5) + marker("Restart", 5, 5)),
              (Cell{3, 0}));
    EXPECT_EQ(startOf(marker("Well", 15, 5) + marker("Gate", 35, 5)), (Cell{1, 0}));
    EXPECT_EQ(startOf(wall("50,10,80,10,80,40,50,40,50,10") + wall("10,10,30,10,30,20,10,20,10,10")), (Cell{6, 2}));
    EXPECT_EQ(startOf(wall("20,0,20,50")), (Cell{5, 2}));
}

TEST(BattleWalls, GridLinesLieAtTheOffsetAndAWholeSquareOfItChangesNothing) {
    for (const int offset : {4, 24, -6}) {
        const Battle result =
            read(map({3, 1}, fmt::format("<gridOffsetX>{}</gridOffsetX>", offset) + wall("18,0,18,10")));
        EXPECT_EQ(result.grid(), "...") << offset;
        EXPECT_THAT(result.edges(), ElementsAre("0,0e wall")) << offset;
    }
}

TEST(BattleWalls, TheFloorPictureGivesThemOnlyWhereNothingElseDoes) {
    const MapFolder folder;
    Image floor({7, 7}, {0, 0, 0, 0});
    folder.write("clear.png", floor);
    floor.at(1, 0) = floor.at(1, 1) = floor.at(2, 1) = {90, 60, 30};
    folder.write("floor.png", floor);
    EXPECT_EQ(folder.open(map({3, 2}, "<floor>floor.png</floor>")).grid(), "#.# #..");
    EXPECT_EQ(folder.open(map({3, 2}, "<floor>clear.png</floor>")).grid(), "... ...");
    EXPECT_EQ(folder.open(map({3, 2}, "<floor>floor.png</floor>" + wall("10,0,10,20"))).grid(), "... ...");
}

TEST(BattleCanvas, PathsOfTheClassWallAreWallsAndCyanOnesDoors) {
    const std::string_view paths = R"svg(<path class="wall" stroke="#ff0000" d="M10,0L10,10"/>
        <path class="wall" stroke="#00FFFF" d="M20,0L20,10"/> <path class="object" d="M30,0L30,10"/>
        <g class="old wall" style="fill: none; stroke: cyan" transform="translate(30) scale(2 1)"><path d="m5 0v10"/></g>)svg";
    const Battle result = withCanvas("width='50px' height='10.0'", paths, marker("a", 5, 5));
    EXPECT_THAT(result.edges(), ElementsAre("0,0e wall", "1,0e door", "3,0e door"));
    EXPECT_THAT(result.problems, HasSubstr("left out: what the canvas has besides"));
    EXPECT_THAT(withCanvas("width='50' height='10'", paths, wall("30,0,30,10")).edges(), ElementsAre("2,0e wall"));
}

TEST(BattleCanvas, AViewBoxIsFittedToItsSize) {
    const std::string_view path = "<path class='wall' d='M104,0V2'/>";
    EXPECT_THAT(withCanvas("width='30' height='10' viewBox='100 0 6 2'", path).edges(), ElementsAre("1,0e wall"));
    EXPECT_EQ(withCanvas("width='100%' viewBox='0 0 40 20'", "").grid(), ".... ....");
}

TEST(BattleCanvas, EveryCommandOfAPathIsFollowed) {
    EXPECT_EQ(courseOf("M0 0 10 0 10 10"), "10,0 10,10");
    EXPECT_EQ(courseOf("m5,5 10-2.5.5e1+2.5"), "15,3 20,5");
    EXPECT_EQ(courseOf("M1 2H9v6h-8z"), "9,8 1,2");
    EXPECT_EQ(courseOf("M0 0Q50 100 100 0"), "50,50 100,0");
    EXPECT_EQ(courseOf("M0 0c0 80 100 80 100 0"), "50,60 100,0");
    EXPECT_EQ(courseOf("M0 0q50 100 100 0t100 0t100 0"), "150,-50 300,0");
    EXPECT_EQ(courseOf("M0 0c0 80 100 80 100 0s100-80 100 0s100 80 100 0"), "150,-60 300,0");
    EXPECT_EQ(courseOf("M0 0A50 50 0 0 1 100 0"), "50,-50 100,0");
    EXPECT_EQ(courseOf("M0 0a50 50 0 0060 0"), "30,10 60,0");
    EXPECT_EQ(courseOf("M0 0a50 50 0 1 0 60 0"), "30,90 60,0");
    EXPECT_EQ(courseOf("M0 0a20 10 90 0 1 100 0"), "50,-100 100,0");
    EXPECT_EQ(courseOf("M0 0L5"), "a number is missing at the end");
    EXPECT_EQ(courseOf("M0 0L5 5z7"), "\"7\" is no command of a path");
}

}  // namespace
}  // namespace cresset::battle
