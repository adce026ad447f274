// A game master's walk: full light, still monsters, and every door opens.
#include <gmock/gmock.h>

#include "player.hpp"
#include "sim/hash.hpp"
#include "sim/light.hpp"
#include "support/printing.hpp"

namespace cresset::ui {
namespace {

TEST(Exploring, MonstersStandStillAndNeverStrike) {
    for (const bool isExploring : {false, true}) {
        DrawnWorld world = worldFrom(".@<.. .....", {.guards = "orders='wander'"});
        world.isExploring = isExploring;
        world.play("wait:600 back wait:600");
        const Group& group = world.here().groups[{0}];
        EXPECT_EQ(group.cell == (Cell{2, 0}) && group.mind.alertness == Alertness::Unaware, isExploring);
        EXPECT_EQ(world.party.champions[0].pools[Pool::Health] == 40, isExploring);
    }
}

TEST(Exploring, EveryDoorOpensByHand) {
    for (const std::string how : {"key='torch'", "hand='no'", "secret='yes' hand='no'"}) {
        DrawnWorld world = worldFrom("@..", {.with = "<door x='0' y='0' side='east' " + how + "/>"});
        EXPECT_TRUE(isRefusal(judge(world, command::Use{}))) << how;
        world.isExploring = true;
        world.play("use wait:60 forward");
        EXPECT_EQ(world.party.at.cell, (Cell{1, 0})) << how;
    }
}

TEST(Exploring, TheViewIsBrightWithNoTorch) {
    DrawnWorld world = worldFrom("@.....", {.level = "ambient='#000'"});
    world.party.torch.fuel = {};
    Workers workers(1);
    Problems problems;
    const Textures textures = loadTextures(world, workers, problems).value();
    const auto farWall = [&] {
        Image frame;
        Renderer(textures, workers).render(world, defaultLens({160, 90}), frame);
        return frame.at(80, 40).g;
    };
    EXPECT_LT(farWall(), 16);
    world.isExploring = true;
    EXPECT_GT(farWall(), 32);
    EXPECT_EQ(visibilityOf(world), Visibility::Lit);
}

TEST(Exploring, IsKeptInSavesAndRecordings) {
    const Scratch folder;
    Problems problems;
    const NewGame wanted{.map = folder.write("den.xml", levelText("@.<")), .isExploring = true};
    Playthrough game = startPlaythrough(testContent(), wanted, problems).value();
    EXPECT_NE(worldHash(game.world), worldHash(startPlaythrough(testContent(), {wanted.map}, problems)->world));

    Recorder recorder(game);
    const std::vector<Word> words = parseScript("forward wait:200").value();
    for (const Word& word : words) perform(game.world, word, driverOf(game.world, &recorder));
    ASSERT_TRUE(recorder.write(folder / "walk.xml", game.world));
    EXPECT_TRUE(replay(testContent(), folder / "walk.xml", problems).value().matches());
    ASSERT_TRUE(writeSave(folder / "walk.save", game));
    EXPECT_TRUE(loadSave(testContent(), folder / "walk.save", problems).value().world.isExploring);
}

}  // namespace
}  // namespace cresset::ui
