// Moves are whole in the rules. The default lens shows them on their way, and the classic one never does.
#include <gtest/gtest.h>

#include "random_scene.hpp"
#include "shot.hpp"
#include "sim/command.hpp"
#include "sim/hash.hpp"

namespace cresset {
namespace {

constexpr Size viewSize{320, 180};

/// Nothing in it moves or flickers, and no two views of it are alike.
DrawnWorld stillRoom() { return worldFrom("#.... ..... ..@.. ....# .#...", {}, noisyContent()); }

Image frameOf(const World& world, Fixed intoTick = {}) { return shoot(world, defaultLens(viewSize), intoTick).frame; }

Image stillViewFrom(Placement at, const Lens& lens) {
    DrawnWorld world = stillRoom();
    world.party.at = at;
    return shoot(world, lens).frame;
}

class PartyMove : public testing::TestWithParam<Command> {};

TEST_P(PartyMove, StartsOnTheNextFrameAndEndsAtTheStillView) {
    DrawnWorld world = stillRoom();
    Image before = frameOf(world);
    execute(world, GetParam(), world.events);
    EXPECT_EQ(boundsOfChange(before, frameOf(world)), PixelRect{}) << "it jumps as it starts";
    EXPECT_NE(boundsOfChange(before, frameOf(world, 0.5_fx)), PixelRect{}) << "it waits for a whole tick";

    ASSERT_GT(world.party.move.time.length, Ticks{1});
    while (!world.party.move.time.isOverAt(world.now)) {
        world.advance(Ticks{1});
        Image now = frameOf(world);
        EXPECT_NE(boundsOfChange(before, now), PixelRect{}) << "it stands still at tick " << world.now.count();
        before = std::move(now);
    }
    EXPECT_EQ(boundsOfChange(before, stillViewFrom(world.party.at, defaultLens(viewSize))), PixelRect{});
    EXPECT_EQ(boundsOfChange(before, frameOf(world, 0.5_fx)), PixelRect{});
}

TEST_P(PartyMove, HasAlreadyEndedInTheClassicLens) {
    DrawnWorld world = stillRoom();
    execute(world, GetParam(), world.events);
    world.advance(Ticks{2});
    EXPECT_EQ(boundsOfChange(shoot(world, classicLens(), 0.5_fx).frame, stillViewFrom(world.party.at, classicLens())),
              PixelRect{});
}

INSTANTIATE_TEST_SUITE_P(Motion, PartyMove,
                         testing::Values(command::forward, command::back, command::left, command::right,
                                         command::turnLeft, command::turnRight));

TEST(Motion, TurningRightSweepsTheViewToTheLeft) {
    DrawnWorld world = worldFrom("@.o ... ...");
    const int before = shoot(world, defaultLens(viewSize)).only("prop").x;
    execute(world, command::turnRight, world.events);
    world.advance(Ticks{2});
    EXPECT_LT(shoot(world, defaultLens(viewSize)).only("prop").x, before);
}

TEST(Motion, MonsterComesSteadilyNearerThroughItsStride) {
    DrawnWorld world = worldFrom("@..<");
    const Group& group = *world.here().groups.begin();
    double scale = shoot(world, defaultLens(viewSize)).only("monster").scale;
    while (group.cell.x == 3 && world.now < Ticks{600}) world.advance(Ticks{1});
    ASSERT_EQ(group.cell.x, 2);
    EXPECT_NEAR(shoot(world, defaultLens(viewSize)).only("monster").scale, scale, scale / 50);
    EXPECT_EQ(shoot(world, classicLens()).only("monster").scale, 0.583);
    for (int part = 0; part < 5; ++part) {
        world.advance(group.stride.time.length / 6);
        const double nearer = shoot(world, defaultLens(viewSize)).only("monster").scale;
        EXPECT_GT(nearer, scale);
        scale = nearer;
    }
}

TEST(Motion, DoorRisesUntilOnlyItsFrameIsLeft) {
    DrawnWorld world = worldFrom("@..", {.with = "<door x='0' y='0' side='east'/>"});
    int bottom = shoot(world, defaultLens(viewSize)).only("door").rect.bottom;
    execute(world, command::Use{}, world.events);
    for (int part = 0; part < 3; ++part) {
        world.advance(Ticks{9});
        const int higher = shoot(world, defaultLens(viewSize)).only("door").rect.bottom;
        EXPECT_LT(higher, bottom);
        bottom = higher;
    }
    world.advance(Ticks{9});
    const Shot open = shoot(world, defaultLens(viewSize));
    EXPECT_TRUE(open.all("door").empty());
    EXPECT_EQ(open.all("frame").size(), 1);
}

TEST(Rendering, NeverChangesTheWorld) {
    for (int seed = 0; seed < 8; ++seed) {
        DrawnWorld watched = randomWorld(seed);
        DrawnWorld unwatched = randomWorld(seed);
        for (int frame = 0; frame < 6; ++frame) {
            shoot(watched, frame % 2 == 0 ? classicLens() : defaultLens({64, 36}), 0.5_fx);
            ASSERT_EQ(worldHash(watched), worldHash(unwatched)) << "seed " << seed;
            watched.advance(Ticks{20});
            unwatched.advance(Ticks{20});
        }
    }
}

}  // namespace
}  // namespace cresset
