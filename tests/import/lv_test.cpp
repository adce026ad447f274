// .lv maps and LevelList.lst.
#include <gmock/gmock.h>

#include "importing.hpp"

namespace cresset {
namespace {

using testing::HasSubstr;

class Lv : public testing::Test {
protected:
    /// Each tile of the pack is 2x3 pixels, and has its column as its red and its row as its green.
    Lv() {
        Image pack({10, 15});
        for (std::uint8_t y = 0; y < 15; ++y) {
            for (std::uint8_t x = 0; x < 10; ++x)
                pack.at(x, y) = {static_cast<std::uint8_t>(x / 2), static_cast<std::uint8_t>(y / 3)};
        }
        game.write("Texture/my pack.png", pack);
    }

    Imported read(std::string_view numbers, std::string_view rows) const {
        return game.read("Level/a.lv", fmt::format("Texture/my pack.png {}\n{}", numbers, rows));
    }

    ImportingGame game;
};

TEST_F(Lv, AirAndGrassAreOpenAndBothStartsArePlaces) {
    const Imported imported = read("4 2 1 0 2 1 1", "00 0 11 22\n10 31 00 54\n");
    EXPECT_EQ(imported.problems, "");
    EXPECT_EQ(imported.map->format, "lv");
    EXPECT_EQ(imported.plan(), "...# ##.#");
    EXPECT_EQ(imported.level().start.cell, (Cell{1, 0}));
    EXPECT_EQ(imported.placeNamed("white"), (Cell{1, 0}));
    EXPECT_EQ(imported.placeNamed("black"), (Cell{2, 1}));
    EXPECT_TRUE(imported.level().tiles[(Cell{2, 0})].floor);
}

TEST_F(Lv, TheTensPickTheRowOfThePackAndTheUnitsItsColumn) {
    for (const auto& [code, column, row] : {std::tuple{10, 0, 0}, {54, 4, 4}, {23, 3, 1}, {67, 2, 0}, {3, 3, 4}}) {
        const Imported imported = read("2 1 0 0 0 0 1", fmt::format("00 {}", code));
        const Level& level = imported.level();
        const Image face = imported.pictureOf(level.edges[level.tiles[{0, 0}].edges[Direction::East]].picture);
        EXPECT_EQ(face, Image({2, 3}, {static_cast<std::uint8_t>(column), static_cast<std::uint8_t>(row)})) << code;
    }
}

TEST_F(Lv, AMissingPackMeansTheDefaultTheme) {
    const Imported imported = game.read("a.lv", "Texture/tex2.png 2 1 0 0 0 0 1\n00 22");
    EXPECT_EQ(imported.level().edges.size(), 0);
    EXPECT_THAT(imported.problems,
                HasSubstr(R"(a.lv:1:1: warning: the default theme stands in for the texture pack "Texture/tex2.png")"));
}

TEST_F(Lv, TrustsTheBodyAndMovesAStartOutOfRockOrOntoTheGrid) {
    const Imported imported = read("33 22 2 1 25 3 5", "\n\t\t22 00 00 14\n\n22 11 10\n");
    EXPECT_EQ(imported.plan(), "#..# #.##");
    EXPECT_EQ(imported.level().start.cell, (Cell{1, 1}));
    EXPECT_EQ(imported.placeNamed("black"), (Cell{2, 0}));
    EXPECT_THAT(imported.problems, HasSubstr("says 33x22 tiles, but the rows make 4x2"));
    EXPECT_THAT(imported.problems, HasSubstr("a.lv:5:1: warning: this row has 3 of 4 tiles"));
}

TEST_F(Lv, KeepsItsLives) {
    const Imported imported = read("1 1 0 0 0 0 5", "0");
    EXPECT_EQ(imported.level().mechanisms[{0}].as<mechanism::Lives>()->count, 5);
}

TEST_F(Lv, IsTheSameHoweverItWasSavedOrNamed) {
    const Imported imported = game.read(
        "Level/notes.txt", "\xef\xbb\xbf\r\n texture\\MY PACK.png\t2 2  0 0 0 1 1 \r\n00\t22\r\n\r\n0 10 \r\n");
    EXPECT_EQ(imported.problems, "");
    EXPECT_EQ(imported.plan(), ".# .#");
}

TEST_F(Lv, RefusesWhatCannotBePlayedWithItsLine) {
    std::string wide;
    for (int count = 0; count < 1025; ++count) wide += "0 ";
    const std::vector<std::array<std::string, 3>> faults{
        {"1 1 0 0 0", "0", "a.lv:1:1: error: the first line must be a texture pack"},
        {"1 1 NaN 0 0 0 1", "0", "white's x must be"},
        {"1 1 0 1e30 0 0 1", "0", "white's y must be"},
        {"2 1 0 0 0 0 1", "0 1x", "a.lv:2:3: error: a tile must be"},
        {"1 1 0 0 0 0 1", "", "has nothing in it"},
        {"1 1 0 0 0 0 1", "22", "no open cell"},
        {"1 1 0 0 0 0 1", wide, "past the limit of 1024"},
    };
    for (const auto& [numbers, rows, message] : faults) {
        const Imported imported = read(numbers, rows);
        EXPECT_FALSE(imported.map) << message;
        EXPECT_THAT(imported.problems, HasSubstr(message));
    }
}

TEST_F(Lv, AListIsACampaignInWhichReachingBlackLeadsOn) {
    game.write("Level/one.lv", "Texture/my pack.png 4 1 0 0 3 0 1\n0 0 22 0");
    game.write("Level/Second Map.lv", "Texture/my pack.png 1 3 0 1 0 2 1\n22\n0\n0");
    game.write("Level/bad.lv", "Texture/my pack.png 1 1 0 0 0 0 1\n22");
    const Imported imported = game.read(
        "Level/LevelList.lst", "<one.lv>\r\n<gone.lv> <bad.lv>\r\n\r\n< second map.LV ><../databases/mapping.xml>");
    EXPECT_THAT(imported.problems, HasSubstr(R"(LevelList.lst:2:2: warning: "gone.lv" is skipped)"));
    EXPECT_THAT(imported.problems, HasSubstr(R"("bad.lv" is skipped, as it can't be read)"));
    EXPECT_THAT(imported.problems, HasSubstr(R"(mapping.xml" is skipped, as it isn't there)"));
    DrawnWorld world = imported.start();
    EXPECT_EQ(world.level->name, "one");
    world.play("forward wait:1");
    EXPECT_EQ(world.level->name, "second map");
    world.play("forward");
    EXPECT_EQ(world.outcome, Outcome::Won);
    EXPECT_EQ(game.open("Level/LevelList.lst", {"Second Map"}).plan(), "# . .");
    EXPECT_THAT(game.open("Level/LevelList.lst", {"third"}).problems,
                HasSubstr(R"(no level "third" here; there is "one", "second map")"));
    EXPECT_THAT(game.read("Level/LevelList.lst", "<gone.lv>").problems, HasSubstr("error: there is no map in this"));
}

}  // namespace
}  // namespace cresset
