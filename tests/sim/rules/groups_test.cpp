// Where monsters start, and what they do about the party.
#include <algorithm>

#include <gmock/gmock.h>

#include "support/drawing.hpp"
#include "support/printing.hpp"

namespace cresset {
namespace {

using namespace std::chrono_literals;

const Group& firstGroup(const World& world) { return world.here().groups[{0}]; }

Placement leaderOf(const Group& group) { return {group.cell, group.members[0].facing}; }

std::ptrdiff_t countOf(const DrawnWorld& world, Event::Kind kind) {
    return std::ranges::count(world.events, kind, &Event::kind);
}

/// Runs until it happens, for a minute at most, and gives the tick.
std::int64_t tickOfNext(DrawnWorld& world, Event::Kind kind) {
    world.events.clear();
    while (countOf(world, kind) == 0 && world.now < 60s) world.advance(Ticks{1});
    return world.now.count();
}

std::string slotsOf(char arrow, int size) {
    const auto world = worldFrom(std::string{'@', '#', arrow}, {.guards = fmt::format("nbMonsters='{}'", size)});
    std::string slots;
    for (const Monster& member : firstGroup(world).members) slots += fmt::format("{} ", nameOf(member.slot));
    return slots;
}

TEST(Formation, ALoneMonsterStandsInTheCentre) {
    for (const char arrow : {'^', 'v', '<', '>'}) EXPECT_EQ(slotsOf(arrow, 1), "centre ");
}

TEST(Formation, ALargerGroupFillsSlotsInTheOrderOfTheTable) {
    for (int size = 2; size <= 4; ++size) {
        const auto first = [&](std::string_view order) { return order.substr(0, std::size_t{3} * size); };
        EXPECT_EQ(slotsOf('^', size), first("NW NE SW SE "));
        EXPECT_EQ(slotsOf('v', size), first("SE SW NE NW "));
        EXPECT_EQ(slotsOf('<', size), first("NW SW NE SE "));
        EXPECT_EQ(slotsOf('>', size), first("SE NE SW NW "));
    }
}

TEST(Formation, EveryMemberStartsWithTheGroupsFacingAndFullLife) {
    const auto world = worldFrom("@#v", {.guards = "nbMonsters='4'"});
    for (const Monster& member : firstGroup(world).members) {
        EXPECT_EQ(member.facing, Direction::South);
        EXPECT_EQ(member.life, 3);
    }
}

TEST(Groups, AGuardThatNoticesNothingStandsStill) {
    auto world = worldFrom("#@..>#");
    world.advance(20s);
    EXPECT_EQ(leaderOf(firstGroup(world)), (Placement{{4, 0}, Direction::East}));
    EXPECT_TRUE(world.events.empty());
}

TEST(Groups, EachMemberTurnsToThePartyAQuarterAtATimeAndAtItsOwnMoment) {
    auto world = worldFrom("@>", {.guards = "nbMonsters='4'"});
    std::array<std::vector<std::int64_t>, 4> turns;
    while (world.now < 5s) {
        const std::vector<Monster> before = firstGroup(world).members;
        world.advance(Ticks{1});
        for (std::size_t index = 0; index < turns.size(); ++index) {
            if (firstGroup(world).members[index].facing != before[index].facing) {
                turns[index].push_back(world.now.count());
            }
        }
    }
    for (const auto& ticks : turns) {
        ASSERT_EQ(ticks.size(), 2U);
        EXPECT_EQ(ticks[1] - ticks[0], 30);
    }
    EXPECT_NE(turns[0], turns[1]);
    for (const Monster& member : firstGroup(world).members) EXPECT_EQ(member.facing, Direction::West);
}

TEST(Groups, AGuardNoticesOnceWalksUpAndStopsNextToTheParty) {
    auto world = worldFrom("@....<");
    world.advance(20s);
    EXPECT_EQ(firstGroup(world).cell, (Cell{1, 0}));
    EXPECT_EQ(countOf(world, Event::Kind::GroupAlerted), 2) << "suspicious, and then hunting";
    EXPECT_EQ(countOf(world, Event::Kind::GroupStepped), 4);
}

TEST(Groups, StepsFollowEachOtherWithNoPause) {
    auto world = worldFrom("@....<");
    const std::int64_t first = tickOfNext(world, Event::Kind::GroupStepped);
    EXPECT_EQ(tickOfNext(world, Event::Kind::GroupStepped), first + 60);
}

TEST(Groups, AStepKeepsOthersOutOfTheOldCellForHalfItsTime) {
    auto world = worldFrom("@..<");
    tickOfNext(world, Event::Kind::GroupStepped);
    world.advance(Ticks{29});
    EXPECT_TRUE((world.here().occupants[{2, 0}] && world.here().occupants[{3, 0}]));
    world.advance(Ticks{1});
    EXPECT_FALSE((world.here().occupants[{3, 0}]));
}

TEST(Groups, AGuardFollowsThePartyRoundACorner) {
    auto world = worldFrom(
        "@..< "
        ".### "
        "..##");
    world.advance(1s);
    world.play("right right forward wait:600");
    EXPECT_EQ(leaderOf(firstGroup(world)), (Placement{{0, 2}, Direction::East}));
}

TEST(Groups, AGuardWalksRoundAPillar) {
    auto world = worldFrom("@o< ...");
    world.advance(10s);
    EXPECT_EQ(leaderOf(firstGroup(world)), (Placement{{0, 1}, Direction::North}));
}

TEST(Groups, AGuardFollowsAcrossTheSeam) {
    auto world = worldFrom(".@#######>.", {.level = "wrap='x'"});
    world.advance(10s);
    EXPECT_EQ(leaderOf(firstGroup(world)), (Placement{{0, 0}, Direction::East}));
}

TEST(Groups, AGuardBehindAGrateFacesThePartyAndCannotStrike) {
    auto world = worldFrom("@^", {.with = "<wall x='0' y='0' side='east' stops='movement'/>"});
    world.advance(10s);
    EXPECT_EQ(leaderOf(firstGroup(world)), (Placement{{1, 0}, Direction::West}));
    EXPECT_EQ(countOf(world, Event::Kind::MonsterStruck), 0);
}

TEST(Groups, TheyQueueInACorridor) {
    auto world = worldFrom("@..<.<");
    world.advance(20s);
    EXPECT_EQ(world.here().groups[{0}].cell, (Cell{1, 0}));
    EXPECT_EQ(world.here().groups[{1}].cell, (Cell{2, 0}));
}

TEST(Groups, TheSecondGoesRoundTheFirstWhereThereIsRoom) {
    auto world = worldFrom("@<< ...");
    world.advance(20s);
    EXPECT_EQ(world.here().groups[{1}].cell, (Cell{0, 1}));
}

TEST(Groups, AMonsterNextToThePartyStrikesAndRestsInTurn) {
    auto world = worldFrom("@<");
    std::int64_t last = tickOfNext(world, Event::Kind::MonsterStruck);
    for (int strike = 0; strike < 10; ++strike) {
        const std::int64_t next = tickOfNext(world, Event::Kind::MonsterStruck);
        EXPECT_THAT(next - last, testing::AllOf(testing::Ge(30 + 45), testing::Le(30 + 135)));
        last = next;
    }
}

TEST(Groups, APairThatIsCaughtFromBehindStillStrikes) {
    auto world = worldFrom("^ @", {.guards = "nbMonsters='2'"});
    world.advance(5s);
    for (const Monster& member : firstGroup(world).members) EXPECT_GT(member.strike.length, 0s);
}

TEST(Groups, AGuardOnItsWayHomeNoticesThePartyAfresh) {
    auto world = worldFrom("@...<.", {.with = "<door x='0' y='0' side='east' open='yes'/>"});
    world.play("wait:260 use");
    while (firstGroup(world).mind.alertness != Alertness::Returning) world.advance(Ticks{1});
    world.play("use wait:600");
    EXPECT_EQ(leaderOf(firstGroup(world)), (Placement{{1, 0}, Direction::West}));
}

TEST(Groups, AGuardThatIsShutOutOfItsPostStandsWhereItIs) {
    auto world = worldFrom("@#<.", {.with = "<door x='2' y='0' side='east'/>"});
    world.here().groups[{0}].post.cell = {3, 0};
    world.here().groups[{0}].mind.alertness = Alertness::Returning;
    world.advance(10s);
    EXPECT_EQ(leaderOf(firstGroup(world)), (Placement{{2, 0}, Direction::West}));
}

}  // namespace
}  // namespace cresset
