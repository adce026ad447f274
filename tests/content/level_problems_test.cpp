// What is wrong with a level, and how it is said.
#include <gmock/gmock.h>

#include "content/level_file.hpp"
#include "modded_game.hpp"
#include "support/drawing.hpp"

namespace cresset {
namespace {

using testing::HasSubstr;

/// The elements start on line 2, in a level whose open cells are 0,0 to 2,0. The pillar is on the last.
std::string problemsAmong(std::string elements, const Content& content = testContent()) {
    return problemsOfLevel(levelText("@.o# ####", {.with = std::move(elements)}), content);
}

/// The rows start on line 2.
std::string problemsOfGrid(std::string_view rows) {
    return problemsOfLevel(fmt::format("<level><start x='0' y='0'/><grid>\n{}</grid></level>", rows));
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

TEST(LevelProblems, AreAllReportedInOneRunInTheFilesOrder) {
    EXPECT_EQ(problemsOfLevel(R"(<level theme="plian" wrap="sideways">
  <start x="0" y="0" facing="eats"/>
  <group monster="gaurd" x="1" y="1"/>
  <group monster="guard" x="2" y="1" nbMonsters="5"/>
  <group monster="blob" x="2" y="1"><item ref="sword"/></group>
  <grid>
    ####
    #..#
    #.#
    ####
  </grid>
  <lihgt x="1" y="1"/>
</level>)"),
              R"(level.xml:1:8: error: no theme "plian"; did you mean "plain"?
level.xml:1:22: error: wrap must be one of none, x, y, both, not "sideways"
level.xml:2:3: error: <start> at 0,0 is in rock
level.xml:2:22: error: facing must be north, east, south or west (or Up, Right, Down or Left), not "eats"
level.xml:3:10: error: no monster "gaurd"; did you mean "guard"?
level.xml:4:38: error: nbMonsters must be a whole number from 1 to 4, not "5"
level.xml:5:3: error: two groups in the cell 2,1: the other is on line 4
level.xml:5:43: error: no item "sword"
level.xml:9:5: error: ragged grid: this row is 3 wide, and the others are 4
level.xml:12:3: warning: unknown element <lihgt> in <level>; did you mean "light"?
)");
}

TEST(LevelProblems, AreFoundEvenWhenADatabaseHasErrors) {
    Problems problems;
    ModdedGame game;
    game.mod("<monster name='rat'/>")
        .file("maps/a.xml", levelText("@.", {.with = "<group monster='rat' x='9' y='0'/>"}));
    EXPECT_FALSE(loadLevel(game.load(problems), game.folder() / "maps/a.xml", problems));
    EXPECT_EQ(linesOf(problems),
              "monsters.xml:2:1: error: the new monster \"rat\" needs an <img_front>\n"
              "a.xml:2:1: error: <group> at 9,0 is outside the grid, which runs from 0,0 to 1,0\n");
}

TEST(LevelProblems, AFileThatIsNoLevelGetsOneLine) {
    for (const char* text : {"", "<level>", "<level><grid></level>", "#..#", "<monsters/>", "<level format='2'/>"}) {
        const std::string problems = problemsOfLevel(text);
        EXPECT_THAT(split(problems, "\n"), testing::ElementsAre(testing::StartsWith("level.xml:1:"))) << text;
    }
}

TEST(LevelProblems, AMissingGridOrStartIsNamedAndCausesNoOtherError) {
    EXPECT_EQ(problemsOfLevel("<level><sky/><wall x='1' y='1' side='up'/></level>"),
              "level.xml:1:1: error: the level has no <grid>\nlevel.xml:1:1: error: the level has no <start>\n");
}

TEST(LevelProblems, TheOddRowOfARaggedGridGetsTheBlame) {
    EXPECT_EQ(problemsOfGrid("..\n\n...\n...\n"),
              "level.xml:2:1: error: ragged grid: this row is 2 wide, and the others are 3\n");
}

TEST(LevelProblems, AGridIsNotEmptyAndHoldsOnlyRockAndOpenCells) {
    EXPECT_EQ(problemsOfGrid(" \n"), "level.xml:1:28: error: the grid is empty\n");
    EXPECT_EQ(problemsOfGrid("...\r\n  .é.\r\n...\r\n"),
              "level.xml:3:4: error: a grid holds only # for rock and . for open, not \"é\"\n");
}

TEST(LevelProblems, ASymbolThatAnEditorPutInIsNotTakenForARaggedRow) {
    EXPECT_EQ(problemsOfGrid("#…#\n#…#\n#####\n"),
              "level.xml:2:2: error: a grid holds only # for rock and . for open, not \"…\"\n"
              "level.xml:3:2: error: a grid holds only # for rock and . for open, not \"…\"\n");
    EXPECT_EQ(problemsOfGrid(".é.\n.é.\n...\n").find("ragged"), std::string::npos);
}

TEST(LevelProblems, ThingsNeedACellWithRoomForThem) {
    EXPECT_EQ(problemsAmong(R"(<group monster='blob' x='2' y='0'/>
<item ref='torch' x='3' y='0'/>
<light x='-1' y='0'/>
<prop ref='lamp' x='1'/>
<place name='a' x='3' y='0'/>
<place name='A' x='1' y='0'/>
<floor x='2' y='0' width='3' look='mossy'/>)"),
              R"(level.xml:2:1: error: <group> at 2,0 is in a cell that a prop blocks
level.xml:3:1: error: <item> at 3,0 is in rock
level.xml:4:8: error: x must be a whole number from 0 to 1023, not "-1"
level.xml:5:1: error: <prop> needs the attribute "y"
level.xml:7:1: error: there is a place "A" on line 6 already
level.xml:8:20: error: width must be a whole number from 1 to 2, not "3"
)");
}

TEST(LevelProblems, ThePartyStartsInNeitherAGroupNorAPillar) {
    EXPECT_THAT(problemsAmong("<group monster='blob' x='0' y='0'/>"), HasSubstr("start inside the group on line 2"));
    EXPECT_THAT(problemsAmong("<prop ref='pillar' x='0' y='0'/>"),
                HasSubstr("<start> at 0,0 is in a cell that a prop"));
}

TEST(LevelProblems, MasonryMustMakeSense) {
    EXPECT_EQ(problemsAmong(R"(<wall x='0' y='0' side='east'/>
<door x='1' y='0' side='west'/>
<door x='0' y='0' side='south'/>
<wall x='3' y='0' side='south'/>
<wall x='1' y='0' side='south' stops='sight'/>
<wall x='1' y='0' side='east' look='none'/>
<wall x='1' y='0' side='north' look='mosy'/>
<floor x='0' y='0'/>
<floor x='0' y='0' look='mossy' image='a.png'/>
<drape image='plan.png'/>)"),
              R"(level.xml:3:1: error: the west side of 1,0 already has a wall
level.xml:4:1: error: a door needs an open cell on both sides
level.xml:5:1: error: <wall> at 3,0 has rock on both sides
level.xml:6:32: error: this wall is a face of the rock, which stops both movement and sight
level.xml:7:1: error: a wall that can't be seen needs stops="movement"
level.xml:8:32: error: no wall in the theme has the look "mosy"; did you mean "mossy"?
level.xml:9:1: error: <floor> needs a look or an image
level.xml:10:1: error: give a look or an image, not both
level.xml:11:8: error: no image "plan.png" in gfx/3DView/levels
)");
}

TEST(LevelProblems, ADoorOrSkyNeedsAThemeThatHasOne) {
    const Content content = ModdedGame()
                                .mod(R"(<game><theme>bare</theme></game><theme name='bare'>
        <wall image='wall.png'/><floor image='floor.png'/><ceiling image='ceiling.png'/></theme>)")
                                .content();
    EXPECT_EQ(problemsAmong("<door x='0' y='0' side='east'/>\n<sky/>", content),
              "level.xml:2:1: error: the theme \"bare\" has no <door>\n"
              "level.xml:3:1: error: the theme \"bare\" has no <sky>\n");
}

TEST(LevelProblems, AGroupSetsOnlyDeclaredParamsAndOnlyToTheirValues) {
    const Content content = ModdedGame()
                                .mod(R"(<monster name='blob'><param type='int'>gold</param>
        <param type='bool'>asleep</param><param type='enum' values='calm;cross'>mood</param></monster>)")
                                .content();
    EXPECT_EQ(problemsAmong(R"(<group monster='blob' x='1' y='0'
life='5'
facing='east'
golf='1'
gold='1.5'
asleep='maybe'
mood='glad'/>)",
                            content),
              R"(level.xml:3:1: error: blob has no param "life"; its definition needs <param type="int">life</param>
level.xml:4:1: error: blob has no param "facing"; did you mean "Dir"?
level.xml:5:1: error: blob has no param "golf"; did you mean "gold"?
level.xml:6:1: error: gold must be a whole number from -2147483648 to 2147483647, not "1.5"
level.xml:7:1: error: asleep must be yes or no, not "maybe"
level.xml:8:1: error: mood must be one of calm, cross, not "glad"
)");
}

TEST(LevelLimits, AGridMayBe1024CellsASideAndNoMore) {
    EXPECT_EQ(problemsOfGrid(repeated(repeated(".", 1024) + "\n", 1024)), "");
    EXPECT_THAT(problemsOfGrid(repeated(".", 1025)), HasSubstr("1025x1 is past the limit of 1024x1024"));
    EXPECT_THAT(problemsOfGrid(repeated(".\n", 1025)), HasSubstr("1x1025 is past the limit of 1024x1024"));
}

TEST(LevelLimits, ThereMayBe100000OfAThingAndNoMore) {
    EXPECT_EQ(problemsAmong(repeated("<light x='0' y='0'/>", 100'000)), "");
    for (const char* name : {"group", "light", "wall"}) {
        EXPECT_EQ(problemsAmong(repeated(fmt::format("<{}/>", name), 100'001)),
                  fmt::format("level.xml:1:1: error: 100001 {}s are past the limit of 100000\n", name));
    }
}

TEST(LevelLimits, WhatGroupsCarryCountsAmongTheItems) {
    EXPECT_THAT(problemsAmong("<item/><group>" + repeated("<item/>", 100'000) + "</group>"),
                HasSubstr("100001 items are past the limit"));
}

TEST(LevelLimits, RectanglesMayCoverTheLargestLevelSixteenTimes) {
    const std::string grid = repeated(repeated(".", 1024) + "\n", 1024);
    const std::string skies = repeated("<sky x='0' y='0' width='1024' height='1024'/>\n", 18);
    EXPECT_EQ(problemsOfLevel(fmt::format("<level>{}<start x='0' y='0'/><grid>{}</grid></level>", skies, grid)),
              "level.xml:17:1: error: floors, ceilings and sky cover more than the limit of 16777216 cells\n");
}

}  // namespace
}  // namespace cresset
