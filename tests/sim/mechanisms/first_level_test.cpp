// The first level can be finished, and teaches what it means to.
#include <gmock/gmock.h>

#include "content/level_file.hpp"
#include "guide.hpp"
#include "sim/mechanisms.hpp"
#include "sim/passage.hpp"
#include "support/scratch.hpp"
#include "workshop.hpp"

namespace cresset {
namespace {

struct Campaign {
    Problems problems;
    Content content = loadContent({projectFolder()}, problems);
    std::vector<Level> levels = loadLevels(content, projectFolder() / "maps/undercroft.xml", problems);
};

World newGame(std::uint64_t seed = defaultSeed) {
    static const Campaign campaign;
    if (campaign.levels.empty()) throw std::runtime_error(linesOf(campaign.problems));
    return startWorld(campaign.content, campaign.levels, seed);
}

/// With no monsters, and the party in the gallery.
World emptiedGame() {
    World world = newGame();
    for (LevelState& level : world.states) {
        for (Group& group : level.groups) {
            group.members.clear();
            level.occupants[group.cell] = {};
        }
    }
    for (Id<Mechanism> id{0}; id.index < world.level->mechanisms.size(); ++id.index) {
        if (world.level->mechanisms[id].isAny<mechanism::Tally>()) world.here()[id].isOn = true;
    }
    world.party.at.cell = {12, 16};
    return world;
}

TEST(Shipped, TheWalkthroughReachesTheStairsAndFindsEverySecret) {
    World world = newGame();
    Guide(world).follow(contentsOf(projectFolder() / "tests/sim/mechanisms/walkthrough.txt"));
    EXPECT_NE(world.level->stem, "undercroft");
    EXPECT_EQ(secretsOf(world).found, 3);
}

TEST(Shipped, TheStairsOpenWithNoKeyNoSkullAndNoMagic) {
    World world = emptiedGame();
    Guide guide(world);
    guide.follow("go:1,10 face:west use go:20,15 face:north");
    const Id<Mechanism> swollen = mechanismFor(world, {});
    for (int blow = 0; blow < 40 && !world.here()[swollen].isOn; ++blow) guide.follow("attack:2");
    guide.follow(R"(go:23,8 loot go:23,9 face:east hold:rock throw stow:1 go:25,12 face:east use
                    go:21,3 face:east use go:12,0 face:north use go:12,5
                    go:2,29 face:west use go:8,31 face:east use go:8,29 face:east hood use hood
                    go:5,33 loot go:5,34 go:13,8 face:north hold:wardens_ember drop
                    go:12,7 face:north use go:14,7)");
    EXPECT_NE(world.level->stem, "undercroft");
}

TEST(Shipped, WhatGoesDownAPitComesBackUpTheDrains) {
    for (const Placement brink : {Placement{{23, 9}, Direction::East}, Placement{{12, 2}, Direction::North}}) {
        World world = emptiedGame();
        world.party.at = brink;
        Guide guide(world);
        guide.follow("forward");
        EXPECT_EQ(world.party.at.cell.y, 23);
        guide.follow("go:23,19 face:north use go:12,16 go:22,16 go:26,23 go:20,23");
    }
}

TEST(Shipped, TheIronKeyOpensItsGateFromEitherSide) {
    for (const auto& [from, words] :
         {std::pair{Cell{16, 11}, "face:east use go:18,11"}, std::pair{Cell{17, 11}, "face:west use go:15,11"}}) {
        World world = emptiedGame();
        world.party.at.cell = from;
        world.party.held = Item{world.content->items.find("iron_key")};
        EXPECT_NO_THROW(Guide(world).follow(fmt::format("stow:1 {}", words)));
    }
}

TEST(Shipped, TheLastFightCannotBeWalkedPast) {
    const std::string walkthrough = contentsOf(projectFolder() / "tests/sim/mechanisms/walkthrough.txt");
    World world = newGame();
    Guide(world).follow(walkthrough.substr(0, walkthrough.find("# The Great Cresset.")) + "wait:60");
    EXPECT_FALSE(stepFrom(world, {12, 8}, Direction::North));
    EXPECT_FALSE(stepFrom(world, {14, 8}, Direction::North));
}

TEST(Shipped, WhereTheWallsAdviseCreepingItWorksWheneverThePartyComes) {
    const auto isUnaware = [](const World& world, Cell cell) {
        const Id<Group> id = groupAt(world, cell);
        return id && world.here().groups[id].mind.alertness == Alertness::Unaware;
    };
    for (int seconds = 0; seconds < 20; ++seconds) {
        World world = newGame(seconds);
        world.party.at.cell = {1, 16};
        Guide(world).follow(fmt::format("hood wait:{} kill:4,14 go:3,12 go:3,11 forward", seconds * ticksPerSecond));
        EXPECT_TRUE(isUnaware(world, {2, 10})) << "the Ossuary, after " << seconds << " s";
    }
    World world = newGame();
    world.party.at.cell = {20, 7};
    Guide(world).follow("hood go:20,4 go:19,4 go:19,3");
    EXPECT_TRUE(isUnaware(world, {21, 3})) << "the Nest";
}

TEST(Shipped, APartyThatNeverDodgesMostlyWinsTheLastFightButPaysForIt) {
    const std::string walkthrough = contentsOf(projectFolder() / "tests/sim/mechanisms/walkthrough.txt");
    const std::size_t fight = walkthrough.find("# The Great Cresset.");
    const std::size_t rest = walkthrough.find("# The way down.");
    int wins = 0;
    int before = 0;
    int after = 0;
    for (std::uint64_t seed = 2; seed <= 6; ++seed) {
        World world = newGame(seed);
        Guide guide(world);
        guide.follow(walkthrough.substr(0, fight));
        before += world.party.health();
        try {
            guide.follow(walkthrough.substr(fight, rest - fight));
            ++wins;
        } catch (const std::runtime_error& failure) {
            EXPECT_EQ(world.outcome, Outcome::Dead) << failure.what();
        }
        after += world.party.health();
    }
    EXPECT_GE(wins, 3);
    EXPECT_LT(after, before * 4 / 5);
}

}  // namespace
}  // namespace cresset
