// Real maps of Warlock's Gauntlet, from the folder that CRESSET_SAMPLES names.
#include <gmock/gmock.h>

#include "../sim/mechanisms/guide.hpp"
#include "content/survey.hpp"
#include "importing.hpp"
#include "saves/recording.hpp"

namespace cresset {
namespace {

class WarlockSamples : public testing::Test {
protected:
    void SetUp() override {
        if (samplesFolder().empty()) GTEST_SKIP() << "CRESSET_SAMPLES is not set, so there are no real maps to read";
    }

    const std::filesystem::path tutorial = samplesFolder() / "warlocks-gauntlet/data/maps/tutorial.xml";
};

TEST_F(WarlockSamples, AreOneCampaignWithNoLeakAndNoSealedPassage) {
    struct Figures {
        std::string_view name;
        Size size;
        int reachable = 0;
    };
    const std::vector<Figures> expected{{"tutorial", {16, 16}, 160}, {"level01", {31, 44}, 849},
                                        {"level02", {30, 25}, 578},  {"level03", {31, 45}, 822},
                                        {"level04", {30, 30}, 719},  {"level05", {31, 76}, 1368},
                                        {"level06", {31, 37}, 576}};
    const Imported imported = importOf(shippedGame(), tutorial);
    ASSERT_EQ(imported.map.value().levels.size(), expected.size());
    for (std::size_t index = 0; index < expected.size(); ++index) {
        const Level& level = imported.level(index);
        SCOPED_TRACE(level.name);
        EXPECT_EQ(level.name, expected[index].name);
        EXPECT_EQ((Size{level.tiles.width(), level.tiles.height()}), expected[index].size);
        const Grid<Reach> reach = reachableCells(level);
        int reachable = 0;
        reach.forEachCell([&](Cell cell) { reachable += reach[cell] == Reach::Reachable ? 1 : 0; });
        EXPECT_EQ(reachable, expected[index].reachable);
        const auto exit = std::ranges::find(level.places, "exit", &Place::name);
        ASSERT_NE(exit, level.places.end());
        EXPECT_EQ(reach[exit->cell], Reach::Reachable);
    }
    EXPECT_EQ(imported.level(1).start, (Placement{{6, 3}, Direction::South}));
    EXPECT_THAT(imported.problems, testing::HasSubstr("data/maps/level07.xml"));
    EXPECT_LE(std::ranges::count(imported.problems, '\n'), 12) << imported.problems;
}

TEST_F(WarlockSamples, TheTutorialsExitIsOutOfReachWhileItsGateIsShut) {
    const Imported imported = importOf(shippedGame(), tutorial);
    Level level = imported.level();
    for (Edge& edge : level.edges) {
        if (edge.door && !level.mechanisms[edge.door].as<mechanism::Door>()->worksByHand) edge.door = {};
    }
    const Grid<Reach> reach = reachableCells(level);
    EXPECT_EQ(reach[imported.placeNamed("exit")], Reach::Unreachable);
    EXPECT_EQ((reach[{10, 7}]), Reach::Reachable);
}

TEST_F(WarlockSamples, ARecordedRunGoesFromTheTutorialsEntryThroughTheExitOfLevel01) {
    Problems problems;
    Playthrough game = startPlaythrough(shippedGame(), {tutorial}, problems).value();
    Recorder recorder(game);
    Guide(game.world, driverOf(game.world, &recorder)).follow(R"(
        go:0,2 loot  go:4,3 loot  go:2,8 loot  go:6,14 loot  # The fourth calls up the rat that the gate waits for.
        wait:2 kill:8,14
        go:10,6 loot  go:12,11 loot  go:14,15 wait:1
        go:6,43 wait:1)");
    EXPECT_EQ(game.world.level->name, "level02");

    const Scratch scratch;
    ASSERT_TRUE(recorder.write(scratch / "run.xml", game.world));
    const Replay replayed = replay(shippedGame(), scratch / "run.xml", problems).value();
    EXPECT_TRUE(replayed.matches()) << linesOf(problems);
    EXPECT_EQ(replayed.game.world.level->name, "level02");
}

}  // namespace
}  // namespace cresset
