// What a Warlock's Gauntlet map is built of, its quirks, and its faults.
#include <gmock/gmock.h>

#include "importing.hpp"
#include "sim/passage.hpp"

namespace cresset {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr Rgba redTile{200, 0, 0};
constexpr Rgba blueTile{0, 0, 200};

class Warlock : public testing::Test {
protected:
    Warlock() {
        game.write("data/red.png", Image({4, 4}, redTile));
        game.write("data/blue.png", Image({4, 4}, blueTile));
    }

    /// "r" or "b" for the floor of each cell in a row, and "-" for the theme's.
    static std::string floorsOf(const Imported& imported) {
        std::string floors;
        imported.level().tiles.forEachCell([&](Cell cell) {
            const Id<Picture> floor = imported.level().tiles[cell].floor;
            floors += !floor ? '-' : imported.pictureOf(floor).at(0, 0) == redTile ? 'r' : 'b';
        });
        return floors;
    }

    WarlockGame game;
    const std::string twoTiles = "<tiletype code='r' image='data/red.png'/><tiletype code='b' image='data/blue.png'/>";
};

TEST_F(Warlock, TilesAreAStreamOfFloorsUnderTheSky) {
    const Imported imported = game.map({2, 2}, twoTiles + "<tiles>r b b\n r</tiles>");
    EXPECT_EQ(imported.problems, "");
    EXPECT_EQ(imported.map->format, "warlocks-gauntlet");
    EXPECT_EQ(imported.plan(), ".. ..");
    EXPECT_EQ(floorsOf(imported), "rbbr");
    EXPECT_TRUE(imported.level().isUnderSky);
}

TEST_F(Warlock, AcceptsTheQuirksOfTilesAndSaysSo) {
    const Imported imported =
        game.map({5, 1}, twoTiles +
                             "<tiletype code='b' image='data/red.png'/><tiletype code='n'/>"
                             "<tiletype code='m' image='data/gone.png'/><tiles>b ? n m b r r</tiles>");
    EXPECT_EQ(floorsOf(imported), "br--b");
    for (const char* note : {"second <tiletype> with the code: b", "undeclared codes: ?", "with no image: n",
                             "gone.png (missing)", "past the end"}) {
        EXPECT_THAT(imported.problems, HasSubstr(note));
    }
    EXPECT_EQ(floorsOf(game.map({3, 1}, twoTiles + "<tiles>b</tiles>")), "brr");
}

TEST_F(Warlock, AnIndexCutsATileFromAnAtlasThatIsNamedEitherWay) {
    Image sheet({8, 4}, redTile);
    for (int y = 1; y < 4; ++y) std::fill_n(&sheet.at(5, y), 2, blueTile);
    game.write("data/sheet.png", sheet);
    game.write("data/sheet.atlas", "# two tiles\r\n\r\n0 0 4 4\r\n5\t1\t2\t3");
    const Imported imported = game.map(
        {3, 1},
        "<tiletype code='a' image='data/sheet.atlas' index='1'/><tiletype code='b' image='data/sheet.png' index='0'/>"
        "<tiletype code='c' image='data/sheet.png' index='2'/><tiles>a b c</tiles>");
    EXPECT_EQ(floorsOf(imported), "br-");
    EXPECT_EQ(imported.pictureOf(imported.level().tiles[{0, 0}].floor), Image({2, 3}, blueTile));
    EXPECT_THAT(imported.problems, HasSubstr("its atlas has no rectangle 2"));
}

TEST_F(Warlock, NoPathLeadsOutOfTheGamesFolder) {
    game.write("wg/data/red.png", Image({4, 4}, redTile));
    std::filesystem::create_symlink(game / "data/blue.png", game / "wg/data/link.png");
    const std::string tiles = fmt::format(
        "<tiletype code='r' image='DATA\\Red.png'/><tiletype code='a' image='../data/blue.png'/>"
        "<tiletype code='b' image='{}'/><tiletype code='c' image='data/link.png'/><tiles>r a b c</tiles>",
        (game / "data/blue.png").string());
    EXPECT_EQ(floorsOf(game.read("wg/data/maps/deep/m.xml", WarlockGame::mapText({4, 1}, tiles))), "r---");
}

TEST_F(Warlock, ACellIsRockWhenItsMiddleIsInAGrownWall) {
    EXPECT_EQ(game.map({4, 2}, "<obj code='wall' x='2.079' y='0.5' rot='45'/>").plan(), ".##. ....");
    EXPECT_EQ(game.map({4, 2}, "<obj code='wall' x='2.081' y='0.5'/>").plan(), "..#. ....");
    game.write("data/long.xml", "<root type='wall'><size x='3' y='1'/></root>");
    EXPECT_EQ(game.map({4, 2}, "<obj templateFile='data/long.xml' x='2.5' y='1.5' rot='90'/>").plan(), ".... .###");
}

TEST_F(Warlock, AWallBetweenTwoMiddlesIsOnTheirEdgeAndCanBeSeen) {
    const Imported imported = game.map({2, 1}, "<obj code='half' x='1' y='0.8'/>");
    EXPECT_EQ(imported.plan(), ".x");
    EXPECT_FALSE(canSeeAcross(imported.start(), {0, 0}, Direction::East));
    EXPECT_EQ(game.map({2, 1}, "<obj code='half' x='1' y='0.85'/>").plan(), "..");
}

TEST_F(Warlock, AHairlineGapLetsNobodyThrough) {
    EXPECT_EQ(game.map({3, 2}, "<obj code='wall' x='1.5' y='-0.07'/><obj code='wall' x='1.5' y='1.07'/>").plan(),
              ".#x .#x");
}

TEST_F(Warlock, RotRunsAnticlockwiseFromNorth) {
    for (const auto& [rot, facing] : {std::pair{"0", Direction::North},
                                      {"80", Direction::West},
                                      {"180.0f", Direction::South},
                                      {"-90", Direction::East},
                                      {"630", Direction::East}}) {
        const Imported imported = game.map({3, 3}, fmt::format("<region name='entry' x='2' y='01.50' rot='{}'/>", rot));
        EXPECT_EQ(imported.level().start, (Placement{{2, 1}, facing})) << rot;
    }
}

TEST_F(Warlock, WithNoEntryThePartyStartsInTheLargestArea) {
    const Imported imported =
        game.read("data/m.xml",
                  "<map version='3' width='5' height='1'><obj templateFile='data/wall.xml' x='1.5' y='0.5'/></map>");
    EXPECT_EQ(imported.plan(), "x#...");
    EXPECT_THAT(imported.problems, HasSubstr(R"(no region named "entry")"));
}

TEST_F(Warlock, AValueMayBePaddedOrAChildAndAClosingTagWrong) {
    const Imported imported =
        game.read("data/m.xml",
                  "<map><version>\n 3\n</version><width> 03 </width><height value='1'/>\n"
                  "<obj><templateFile> data/wall.xml </templateFile><x>2.5f</x><y>.5</x></obj></map>");
    EXPECT_EQ(imported.plan(), "..#");
    EXPECT_THAT(imported.problems, HasSubstr("m.xml:4:"));
    EXPECT_THAT(imported.problems, HasSubstr("warning: found </x>, but <y>"));
}

TEST_F(Warlock, MonstersInOneCellFormGroupsAndTheRestMoveToTheNearestRoom) {
    std::string rats;
    for (int count = 0; count < 5; ++count) rats += "<obj code='rat' x='2.2' y='0.7' rot='90'/>";
    const Imported imported = game.map(
        {7, 1},
        rats + "<obj code='wall' x='5.5' y='0.5'/><obj code='wisp' x='6.5' y='0.5'/><obj code='coin' x='5.5' y='-9'/>");
    std::vector<std::tuple<std::string, int, int, int>> groups;
    for (const GroupStart& group : imported.level().groups) {
        groups.emplace_back(imported.content().monsters[group.kind].name, group.at.cell.x, group.size,
                            group.stats.life);
    }
    EXPECT_EQ(groups, (decltype(groups){{"rat", 2, 4, 2}, {"rat", 1, 1, 2}, {"wisp", 4, 1, 10}}));
    EXPECT_EQ(imported.level().groups.front().at.facing, Direction::West);
    EXPECT_EQ(imported.level().items.at(0).cell, (Cell{4, 0}));
    EXPECT_THAT(imported.problems, HasSubstr("stand-in for: coin, wisp"));
    EXPECT_THAT(imported.problems, HasSubstr("nearest free one (3 times)"));
}

TEST_F(Warlock, AnObstacleBlocksUntilItIsBroken) {
    const Imported imported = game.map({3, 1}, "<obj code='barrel' x='1.4' y='0.4'/>");
    EXPECT_EQ(imported.plan(), "...");
    DrawnWorld world = imported.start();
    world.play("forward");
    EXPECT_EQ(world.party.at.cell.x, 0);
    world.play("attack:1 forward");
    EXPECT_EQ(world.party.at.cell.x, 1);
}

TEST_F(Warlock, SceneryStandsLiesFlatOrLendsItsLookToRock) {
    const Imported imported = game.map({4, 1},
                                       "<sprite file='data/tree2.png' x='1.25' y='0.5' z='background'/><sprite "
                                       "file='data/red.png' x='2.5' y='0.5' scale='8'/>"
                                       "<obj code='wall' x='3.5' y='0.5'/><sprite file='data/tree2.png' x='3.5' "
                                       "y='0.5'/><sprite file='data/odd.png' x='1' y='0'/>"
                                       "<obj code='sage' x='2.5' y='0.5'/>");
    const Level& level = imported.level();
    EXPECT_EQ(imported.plan(), "...#");
    ASSERT_EQ(level.props.size(), 2);
    EXPECT_EQ(level.props.front().kind, imported.content().props.find("pillar"));
    EXPECT_EQ(level.props.front().offset.x, -0.25_fx);
    EXPECT_EQ(level.decals.size(), 1);
    EXPECT_EQ(level.pictures[level.edges[level.tiles[(Cell{2, 0})].edges[Direction::East]].picture].name,
              "mossy_wall.png");
    for (const char* note : {"no <counterpart>: odd", "fields of <sprite>: z", "silent props"})
        EXPECT_THAT(imported.problems, HasSubstr(note));
}

TEST_F(Warlock, KeepsLights) {
    const Imported imported = game.map({3, 1}, "<light x='2.25' y='0.5' radius='2.5' color='255 128 0'/>");
    const Light& light = imported.level().lights.at(0);
    EXPECT_EQ(light.cell, (Cell{2, 0}));
    EXPECT_EQ(light.lamp.radius, 2.5_fx);
    EXPECT_EQ(light.lamp.colour, (Rgba{255, 128, 0}));
}

TEST_F(Warlock, AMissingOrBrokenObjectFileGetsAStandIn) {
    game.write("data/imp.xml", "<root type='enemy'><maxhp");
    const Imported imported = game.map({5, 1},
                                       "<obj templateFile='data/walls/stone2x1.xml' x='4' y='0.5'/><obj "
                                       "templateFile='data/imp.xml' x='2.5' y='0.5'/><obj code='who' x='1' y='0'/>");
    EXPECT_EQ(imported.plan(), "...##");
    EXPECT_EQ(imported.content().monsters[imported.level().groups.at(0).kind].title, "Imp");
    EXPECT_THAT(imported.problems, HasSubstr("missing or unreadable: data/imp.xml, data/walls/stone2x1.xml"));
    EXPECT_THAT(imported.problems, HasSubstr("undeclared codes: who"));
    EXPECT_THAT(imported.problems, Not(HasSubstr("error")));
}

TEST_F(Warlock, RefusesWhatCannotBePlayedWithItsLine) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"<map>\n<version>2</version><tiletype/></map>",
         R"(m.xml:2:1: error: this Warlock's Gauntlet map is of version "2")"},
        {"<map><tiletype/></map>", "has no <version>"},
        {"<map><version>3</version></map>", "0x0 cells has nothing in it"},
        {WarlockGame::mapText({1025, 1}, ""), "past the limit of 1024"},
        {WarlockGame::mapText({2, 1}, "<obj code='rat' x='NaN' y='0'/>"), "m.xml:2:17: error: x must be a number"},
        {WarlockGame::mapText({2, 1}, "<obj code='wall' x='1' y='1e30'/>"), "y must be a number within the limit"},
        {WarlockGame::mapText({2, 1}, "<light x='1' y='0' radius='inf'/>"), "radius must be a number"},
        {WarlockGame::mapText({1, 1}, "<obj code='wall' x='0.5' y='0.5'/>"), "no open cell"},
        {WarlockGame::mapText({2, 1}, "").substr(0, 90), "malformed XML"},
    };
    for (const auto& [text, message] : faults) {
        const Imported imported = game.read("data/m.xml", text);
        EXPECT_FALSE(imported.map) << text;
        EXPECT_THAT(imported.problems, HasSubstr(message));
    }
}

}  // namespace
}  // namespace cresset
