// What a level's elements mean, and what can be told about a level as a whole.
#include <gmock/gmock.h>

#include "content/survey.hpp"
#include "modded_game.hpp"
#include "support/drawing.hpp"
#include "support/printing.hpp"

namespace cresset {
namespace {

using enum Direction;
using testing::UnorderedElementsAre;

const Edge& edgeAt(const Level& level, Cell cell, Direction side) {
    const Id<Edge> id = level.tiles[cell].edges[side];
    if (!id) throw std::runtime_error("nothing stands on that edge");
    return level.edges[id];
}

/// An x for each cell that passes, and a space after each row.
template <class Passes>
std::string mapOf(const Level& level, const Passes& passes) {
    std::string map;
    level.tiles.forEachCell([&](Cell cell) {
        map += passes(cell) ? 'x' : '.';
        if (cell.x + 1 == level.tiles.width()) map += ' ';
    });
    return map;
}

std::string reachOf(std::string_view drawing, const Details& details = {}) {
    const Level level = levelFrom(drawing, details);
    const Grid<Reach> reach = reachableCells(level);
    return mapOf(level, [&](Cell cell) { return reach[cell] == Reach::Reachable; });
}

std::vector<std::string> picturesIn(const Level& level) {
    std::vector<std::string> names;
    for (const Id<Picture> id : picturesOf(testContent(), level)) names.push_back(level.pictures[id].name);
    return names;
}

TEST(Level, NeedsOnlyAGridAndAStart) {
    EXPECT_EQ(problemsOfLevel("<level><grid>.</grid><start x='0' y='0'/></level>"), "");
}

TEST(Level, ByDefaultGoesByItsStemAndHasTheGamesTheme) {
    const Level level = levelFrom("@");
    EXPECT_EQ(level.name, "drawn");
    EXPECT_EQ(level.wrap, Wrap::None);
    EXPECT_EQ(level.theme, testContent().rules.theme);
    EXPECT_EQ(level.ambient, (Rgba{0x90, 0x90, 0x90}));
    EXPECT_FALSE(level.isUnderSky);
}

TEST(Level, OffsetsTakeTheShorterWayOnlyAcrossASeam) {
    const Level level = levelFrom("@.... ..... .....", {.level = "wrap='x'"});
    EXPECT_EQ(level.offsetBetween({0, 0}, {4, 2}), (Cell{-1, 2}));
    EXPECT_EQ(level.offsetBetween({0, 0}, {2, 0}), (Cell{2, 0}));
    EXPECT_EQ(level.wrapped({-11, 1}), (Cell{4, 1}));
    EXPECT_EQ(level.wrapped({0, 3}), std::nullopt);
}

TEST(Walls, OneIsSeenFromBothItsCellsAndMayBeWrittenFromBoth) {
    const Level level = levelFrom("@.", {.with = "<wall x='0' y='0' side='east'/><wall x='1' y='0' side='Left'/>"});
    EXPECT_EQ(level.edges.size(), 1);
    EXPECT_EQ(edgeAt(level, {0, 0}, East).stops, Stops::Both);
    EXPECT_EQ(edgeAt(level, {1, 0}, West).stops, Stops::Both);
}

TEST(Walls, AFaceOfRockMayBeNamedFromInsideTheRock) {
    const Level level = levelFrom("@#", {.with = "<wall x='1' y='0' side='west' look='mossy'/>"});
    EXPECT_EQ(nameOf(level.pictures, edgeAt(level, {0, 0}, East).picture), "mossy_wall.png");
}

TEST(Walls, OneThatStopsOnlyMovementIsAGrateUnlessItHasNoLook) {
    const Level level = levelFrom(".@.", {.with = R"(<wall x='1' y='0' side='east' stops='movement'/>
                                                     <wall x='1' y='0' side='west' stops='movement' look='none'/>)"});
    EXPECT_EQ(nameOf(level.pictures, edgeAt(level, {1, 0}, East).picture), "grate.png");
    EXPECT_EQ(nameOf(level.pictures, edgeAt(level, {1, 0}, West).picture), "-");
}

TEST(Floors, ALaterRectangleCoversAnEarlier) {
    ModdedGame game;
    const Content content = game.mod().image("levels/rug.png").content();
    const Level level = levelFrom("@.. ... ...", {.with = R"(<floor x='1' y='0' width='2' height='2' image='rug.png'/>
        <floor x='2' y='1' look='mossy'/><floor x='0' y='2' image='rug.png'/>)"},
                                  content);
    EXPECT_EQ(mapOf(level, [&](Cell cell) { return nameOf(level.pictures, level.tiles[cell].floor) == "rug.png"; }),
              ".xx .x. x.. ");
    EXPECT_EQ(level.pictures.size(), content.pictures.size() + 1);
}

TEST(Sky, WithNoRectangleCoversAllButTheCeilings) {
    const Level level = levelFrom("@..", {.with = "<ceiling x='1' y='0' look='mossy'/><sky/>"});
    EXPECT_TRUE(level.isUnderSky);
    EXPECT_EQ(mapOf(level, [&](Cell cell) { return level.tiles[cell].isRoofless; }), "x.x ");
}

TEST(Furnishings, APropAgainstAWallFacesAwayFromItAndBringsItsLight) {
    const Level level = levelFrom("@", {.with = "<prop ref='lamp' x='0' y='0' side='west'/>"});
    ASSERT_EQ(level.lights.size(), 1U);
    EXPECT_EQ(level.props[0].facing, East);
    EXPECT_EQ(level.props[0].offset, (Point{0.1_fx - 0.5_fx, 0_fx}));
    EXPECT_EQ(level.lights[0].offset, level.props[0].offset);
    EXPECT_EQ(level.lights[0].lamp.radius, 3_fx);
}

TEST(Furnishings, AnOffsetNeverLeavesTheCell) {
    const Level level = levelFrom("@", {.with = "<light x='0' y='0' slot='SE' dx='0.5' dy='0.5'/>"});
    EXPECT_EQ(cellAt(middleOf({0, 0}) + level.lights.at(0).offset), (Cell{0, 0}));
}

TEST(Furnishings, AreFoundByCellWhateverTheirOrderInTheFile) {
    const Level level = levelFrom("@..", {.with = R"(<item ref='torch' x='2' y='0' slot='NW'/>
        <item ref='torch' x='0' y='0'/><item ref='torch' x='2' y='0'/>)"});
    EXPECT_TRUE(thingsAt(level.items, {1, 0}).empty());
    const auto items = thingsAt(level.items, {2, 0});
    ASSERT_EQ(items.size(), 2U);
    EXPECT_EQ(items[0].slot, Slot::NorthWest);
    EXPECT_EQ(items[1].slot, Slot::Centre);
}

TEST(LevelGroups, ByDefaultAreOneMonsterFacingNorth) {
    const GroupStart group = levelFrom("@.", {.with = "<group monster='blob' x='1' y='0'/>"}).groups.at(0);
    EXPECT_EQ(group.size, 1);
    EXPECT_EQ(group.at, (Placement{{1, 0}, North}));
}

TEST(LevelGroups, AParamNamedLikeAStatSetsItForThatGroupAlone) {
    const Content content =
        ModdedGame().mod("<monster name='guard'><param type='int'>life</param></monster>").content();
    const Level level = levelFrom("@.>", {.with = "<group monster='guard' x='1' y='0' life='9'/>"}, content);
    EXPECT_EQ(level.groups.at(0).stats.life, 9);
    EXPECT_EQ(level.groups.at(1).stats.life, 3);
}

TEST(Survey, ReachGoesThroughDoorsGroupsCurtainsAndSeams) {
    EXPECT_EQ(reachOf("@.<", {.with = "<door x='0' y='0' side='east'/>"}), "xxx ");
    EXPECT_EQ(reachOf("@.", {.with = "<wall x='0' y='0' side='east' stops='sight'/>"}), "xx ");
    EXPECT_EQ(reachOf("@#.", {.level = "wrap='x'"}), "x.x ");
}

TEST(Survey, ReachEndsAtRockPillarsAndGrates) {
    EXPECT_EQ(reachOf("@.o. ##.."), "xx.. .... ");
    EXPECT_EQ(reachOf("@.", {.with = "<wall x='0' y='0' side='east' stops='movement'/>"}), "x. ");
}

TEST(Survey, ALevelNeedsThePicturesOfAllThatItsMonstersBringOrBecome) {
    ModdedGame game;
    game.mod(R"(
        <monster name='a' extends='blob'><when do='summon' monster='b'/></monster>
        <monster name='b'><img_front>b.png</img_front><when event='death' do='split' into='c'/></monster>
        <monster name='c'><img_front>c.png</img_front><when life_below='50' do='become' into='d'/></monster>
        <monster name='d'><img_front>d.png</img_front><walk front='e.png'/><when seen='no' do='become' into='c'/></monster>)");
    for (const char* name : {"b", "c", "d", "e"}) game.image(std::string("monsters/") + name + ".png");
    const Content content = game.content();
    const Level level = levelFrom("@.", {.with = "<group monster='a' x='1' y='0'/>"}, content);
    std::vector<std::string> names;
    for (const Id<Picture> id : picturesOf(content, level)) names.push_back(level.pictures[id].name);
    EXPECT_THAT(names, testing::IsSupersetOf({"blob.png", "b.png", "c.png", "d.png", "e.png"}));
}

TEST(Survey, ALevelNeedsOnlyThePicturesThatItCanShow) {
    // The party may bring any item.
    EXPECT_THAT(picturesIn(levelFrom("@")), UnorderedElementsAre("wall.png", "floor.png", "ceiling.png", "torch.png"));
    const Level level = levelFrom("@.oo", {.with = R"(<door x='0' y='0' side='east'/><sky x='0' y='0'/>
        <floor x='0' y='0' look='mossy'/><group monster='blob' x='1' y='0'><item ref='torch'/></group>)"});
    EXPECT_THAT(picturesIn(level),
                UnorderedElementsAre("wall.png", "floor.png", "ceiling.png", "door.png", "door_frame.png", "sky.png",
                                     "mossy_floor.png", "blob.png", "torch.png", "pillar.png"));
}

}  // namespace
}  // namespace cresset
