// When a guard notices the party.
#include "sim/senses.hpp"

#include <gtest/gtest.h>

#include "support/drawing.hpp"
#include "support/printing.hpp"

namespace cresset {
namespace {

bool notices(const World& world) {
    return perceive(world, world.here().groups[{0}], visibilityOf(world)) != Perception::Nothing;
}
bool notices(std::string_view drawing, const Details& details = {}) { return notices(worldFrom(drawing, details)); }

TEST(Senses, AGuardNoticesAQuarterCircleAheadAndTheCellsNextToIt) {
    auto world = worldFrom("@...... ....... ....... ...^... .......");
    std::string noticed;
    world.level->tiles.forEachCell([&](Cell cell) {
        world.party.at.cell = cell;
        noticed += world.here().occupants[cell] ? '^' : notices(world) ? '!' : '.';
        if (cell.x == 6) noticed += '\n';
    });
    EXPECT_EQ(noticed,
              "!!!!!!!\n"
              ".!!!!!.\n"
              "..!!!..\n"
              "..!^!..\n"
              "...!...\n");
}

TEST(Senses, AGuardSeesAheadAndNotBehindWhicheverWayItFaces) {
    for (const char* ahead : {">.@", "@.<", "v . @", "@ . ^"}) EXPECT_TRUE(notices(ahead)) << ahead;
    for (const char* behind : {"<.@", "@.>", "^ . @", "@ . v"}) EXPECT_FALSE(notices(behind)) << behind;
}

TEST(Senses, SightEndsAtSixCellsByDefault) {
    EXPECT_TRUE(notices(">.....@"));
    EXPECT_FALSE(notices(">......@"));
}

TEST(Senses, ABlindGuardStillFeelsWhoIsRightBeforeIt) {
    auto world = worldFrom(">.@");
    world.here().groups[{0}].stats.sight = 0;
    EXPECT_FALSE(notices(world));
    world.party.at.cell.x = 1;
    EXPECT_TRUE(notices(world));
}

TEST(Senses, SightIsHalvedInDimLightAndGoneInTheDark) {
    const auto furthestSeen = [](std::string_view ambient) {
        auto world = worldFrom(">......@", {.level = fmt::format("ambient='{}'", ambient)});
        world.play("hood");
        while (!notices(world)) --world.party.at.cell.x;
        return world.party.at.cell.x;
    };
    EXPECT_EQ(furthestSeen("#999"), 6);
    EXPECT_EQ(furthestSeen("#555"), 3);
    EXPECT_EQ(furthestSeen("#000"), 1);
}

TEST(Senses, OneThatSeeksLightNoticesATorchBehindIt) {
    auto world = worldFrom("@...>");
    world.here().groups[{0}].stats.seeksLight = true;
    EXPECT_TRUE(notices(world));
    world.party.torch.isHooded = true;
    EXPECT_FALSE(notices(world));
}

TEST(Senses, OneMemberLookingIsEnough) {
    auto world = worldFrom("<.@", {.guards = "nbMonsters='3'"});
    EXPECT_FALSE(notices(world));
    world.here().groups[{0}].members[2].facing = Direction::East;
    EXPECT_TRUE(notices(world));
}

TEST(Senses, RockHidesTheParty) {
    EXPECT_FALSE(notices(">#@"));
    EXPECT_FALSE(notices("># #@"));
    EXPECT_TRUE(notices(">. #@"));
}

TEST(Senses, AWallOrACurtainHidesEvenAPartyNextToIt) {
    EXPECT_FALSE(notices(">@", {.with = "<wall x='0' y='0' side='east'/>"}));
    EXPECT_FALSE(notices(">@", {.with = "<wall x='0' y='0' side='east' stops='sight'/>"}));
}

TEST(Senses, AGrateOrAPillarHidesNothing) {
    EXPECT_TRUE(notices(">.@", {.with = "<wall x='0' y='0' side='east' stops='movement'/>"}));
    EXPECT_TRUE(notices(">o@"));
}

TEST(Senses, ADoorHidesThePartyOnlyWhileItIsShut) {
    auto world = worldFrom("@...<", {.with = "<door x='0' y='0' side='east'/>"});
    EXPECT_FALSE(notices(world));
    world.play("use");
    EXPECT_TRUE(notices(world));
    world.play("use");
    EXPECT_FALSE(notices(world));
}

TEST(Senses, SightCrossesTheSeamOfALevelThatWraps) {
    EXPECT_TRUE(notices(".@#######>.", {.level = "wrap='x'"}));
    EXPECT_FALSE(notices(".@#######>.", {.level = "wrap='y'"}));
}

TEST(Senses, OnASmallLevelThatWrapsAGuardSeesTheLongerWayRound) {
    EXPECT_TRUE(notices(">...@#", {.level = "wrap='x'"}));
    EXPECT_TRUE(notices("@ . . . ^ #", {.level = "wrap='both'"}));
}

}  // namespace
}  // namespace cresset
