// Fights, missiles, the torch and the camera, in the default lens. The monster has nothing but a front picture.
#include <gmock/gmock.h>

#include "stage.hpp"

namespace cresset {
namespace {

constexpr std::string_view blobAhead = "<group monster='blob' x='1' y='0' Dir='Left'/>";

/// `percent` of the way through, at the world's time.
Interval partWay(const World& world, int percent) { return {world.now - Ticks{percent}, Ticks{100}}; }

Listed theMonster(const World& world) { return stageShot(world).only("monster"); }

TEST(Fight, AMonsterRearsBackThenLungesThenSettles) {
    DrawnWorld world = staged("@..", blobAhead);
    const Listed still = theMonster(world);
    firstMonster(world).strike = partWay(world, 90);
    const Listed reared = theMonster(world);
    EXPECT_LT(reared.scale, still.scale);
    EXPECT_GT(reared.rect.height() / reared.scale, still.rect.height() / still.scale * 1.1);

    firstMonster(world).strike = {};
    firstMonster(world).recovery = partWay(world, 5);
    EXPECT_GT(theMonster(world).scale, still.scale * 1.1);
    firstMonster(world).recovery = partWay(world, 100);
    EXPECT_EQ(theMonster(world).rect, still.rect);
}

TEST(Fight, TheAttackPictureLastsThroughTheWindUpAndTheBlow) {
    DrawnWorld world = staged("@<");
    firstMonster(world).strike = {world.now, Ticks{30}};
    firstMonster(world).recovery = {world.now + Ticks{30}, Ticks{60}};
    for (const auto& [tick, view] : {std::pair(0, "attack"), std::pair(35, "attack"), std::pair(60, "front")}) {
        world.now = Ticks{tick};
        EXPECT_EQ(theMonster(world).view, view) << tick;
    }
}

TEST(Fight, AHitFlashesLessWithReducedFlicker) {
    DrawnWorld world = staged("@..", blobAhead);
    const auto green = [&](bool reducesFlicker) {
        const Shot shot = stageShot(world, {.reducesFlicker = reducesFlicker});
        return middlePixel(shot.frame, shot.only("monster").rect).g;
    };
    const int unhurt = green(true);
    firstMonster(world).flinch = partWay(world, 5);
    EXPECT_GT(green(true), unhurt);
    EXPECT_GT(green(false), green(true) + 20);
}

TEST(Fight, AMonsterSlidesFromSlotToSlot) {
    DrawnWorld world = staged("@..", blobAhead);
    const auto xAt = [&](int percent) {
        firstMonster(world).shift = {Slot::NorthWest, partWay(world, percent)};
        return theMonster(world).x;
    };
    EXPECT_LT(xAt(0), xAt(50));
    EXPECT_LT(xAt(50), xAt(100));
    EXPECT_EQ(xAt(100), stageSize.width / 2);
}

TEST(Fight, TheDeadCollapseAndFade) {
    DrawnWorld world = staged("@..", blobAhead);
    world.here().groups.begin()->members.clear();
    const Image empty = stageShot(world).frame;
    const auto shotAt = [&](int percent) {
        world.here().remains = {
            {world.content->monsters.find("blob"), {1, 0}, Slot::Centre, Direction::West, partWay(world, percent)}};
        return stageShot(world);
    };
    const auto redness = [](const Shot& shot) {
        const Rgba pixel = middlePixel(shot.frame, shot.only("remains").rect);
        return pixel.r - pixel.b;
    };
    EXPECT_LT(shotAt(60).only("remains").rect.height(), shotAt(0).only("remains").rect.height() / 2);
    EXPECT_LT(redness(shotAt(90)), redness(shotAt(55)));
    EXPECT_EQ(boundsOfChange(empty, shotAt(100).frame), PixelRect{});
}

TEST(Missile, FliesSmoothlyAndAboveTheFloor) {
    DrawnWorld world = staged("@...", "<item ref='torch' x='1' y='0' slot='NE'/>");
    Missile& missile = world.here().missiles.emplace_back(sparkAt(world, {1, 0}, Slot::NorthEast, Direction::East));
    double scale = 100;
    for (const int percent : {0, 30, 60, 100}) {
        missile.hop = partWay(world, percent);
        EXPECT_LT(stageShot(world).only("missile").scale, scale);
        scale = stageShot(world).only("missile").scale;
    }
    const Shot shot = stageShot(world);
    EXPECT_EQ(shot.only("missile").x, shot.only("item").x);
    EXPECT_LT(shot.only("missile").rect.bottom, shot.only("item").rect.top);
}

TEST(Missile, AThrownItemLooksAsItLies) {
    DrawnWorld world = staged("@..");
    world.here().missiles.push_back({.item = {world.content->items.find("torch")}, .cell = {1, 0}});
    EXPECT_EQ(stageShot(world).only("missile").image, "torch.png");
}

TEST(Missile, LightsTheCorridor) {
    DrawnWorld world = staged("@...", {}, "#000");
    const Cell onWall{stageSize.width / 2 + 50, stageSize.height / 3};
    const Rgba before = stageShot(world).frame.at(onWall.x, onWall.y);
    world.here().missiles.push_back(sparkAt(world, {2, 0}, Slot::NorthEast, Direction::East));
    const Rgba after = stageShot(world).frame.at(onWall.x, onWall.y);
    EXPECT_GT(after.b, before.b + 20);
    EXPECT_NEAR(after.r, before.r, 1);  // Bright light is rolled off, all colours alike.
}

Rgba blobSeenHooded(int distance) {
    DrawnWorld world = staged("@......", fmt::format("<group monster='blob' x='{}' y='0'/>", distance), "#000");
    world.party.torch.isHooded = true;
    const Shot shot = stageShot(world);
    return middlePixel(shot.frame, shot.only("monster").rect);
}

TEST(Torch, HoodedThePartySeesThreeCellsInDimGrey) {
    for (const int distance : {1, 2, 3}) {
        const Rgba blob = blobSeenHooded(distance);
        EXPECT_THAT(blob.r, testing::AllOf(testing::Gt(30), testing::Lt(90))) << distance;
        EXPECT_LT(blob.r, blob.b * 2) << "by torchlight it is four times as red as blue";
    }
    EXPECT_EQ(blobSeenHooded(5), Rgba{});
}

TEST(Torch, OutLooksLikeHooded) {
    DrawnWorld hooded = staged("@...");
    hooded.party.torch.isHooded = true;
    DrawnWorld out = staged("@...");
    out.party.torch.fuel = {};
    EXPECT_EQ(boundsOfChange(stageShot(hooded).frame, stageShot(out).frame), PixelRect{});
    EXPECT_LT(brightnessOf(shoot(out, classicLens()).frame, {0, 0, 224, 136}),
              brightnessOf(shoot(staged("@..."), classicLens()).frame, {0, 0, 224, 136}) / 2);
}

TEST(Torch, DimsAsItRunsLow) {
    DrawnWorld world = staged("@...", {}, "#000");
    const auto brightnessWith = [&](int percent) {
        world.party.torch.fuel = world.content->rules.torchTime * percent / 100;
        return brightnessOf(stageShot(world, {.reducesFlicker = true}).frame);
    };
    EXPECT_EQ(brightnessWith(100), brightnessWith(11));
    EXPECT_LT(brightnessWith(5), brightnessWith(11));
    EXPECT_LT(brightnessWith(1), brightnessWith(5));
}

TEST(Torch, ABlindPartySeesNoLamp) {
    DrawnWorld world = staged("@.....", "<prop ref='lamp' x='5' y='0'/>");
    world.party.champions.front().conditions.push_back({world.content->conditions.find("blind"), partWay(world, 0)});
    DrawnWorld hooded = staged("@.....", {}, "#000");
    hooded.party.torch.isHooded = true;
    const Shot shot = stageShot(world);
    EXPECT_EQ(middlePixel(shot.frame, shot.only("prop").rect), Rgba{});
    EXPECT_NEAR(brightnessOf(shot.frame), brightnessOf(stageShot(hooded).frame), 1);
}

TEST(Camera, FallsAndStairsComeOutOfTheDarkAndATeleportOutOfAFlash) {
    DrawnWorld world = staged("@...");
    const Image still = stageShot(world).frame;
    const auto frameOf = [&](Move::Kind kind, int percent) {
        world.party.move = {kind, Side::Ahead, partWay(world, percent)};
        return stageShot(world).frame;
    };
    EXPECT_EQ(brightnessOf(frameOf(Move::Kind::Fall, 0)), 0);
    EXPECT_EQ(brightnessOf(frameOf(Move::Kind::Climb, 0)), 0);
    EXPECT_GT(brightnessOf(frameOf(Move::Kind::Teleport, 0)), brightnessOf(still) + 20);
    for (const Move::Kind kind : {Move::Kind::Fall, Move::Kind::Climb, Move::Kind::Teleport}) {
        EXPECT_NE(boundsOfChange(still, frameOf(kind, 50)), PixelRect{});
        EXPECT_EQ(boundsOfChange(still, frameOf(kind, 100)), PixelRect{});
    }
}

TEST(Camera, ABlowShakesItUnlessMotionIsReduced) {
    DrawnWorld world = staged("@...");
    const Image still = stageShot(world).frame;
    for (const Direction from : allDirections) {
        world.party.jolt = {from, partWay(world, 20)};
        EXPECT_NE(boundsOfChange(still, stageShot(world).frame), PixelRect{});
        EXPECT_EQ(boundsOfChange(still, stageShot(world, {.reducesMotion = true}).frame), PixelRect{});
    }
}

TEST(ViewOptions, ReducedFlickerSteadiesTheTorch) {
    DrawnWorld world = staged("@...");
    const Image flickering = stageShot(world).frame;
    const Image steady = stageShot(world, {.reducesFlicker = true}).frame;
    world.now += Ticks{17};
    EXPECT_NE(boundsOfChange(flickering, stageShot(world).frame), PixelRect{});
    EXPECT_EQ(boundsOfChange(steady, stageShot(world, {.reducesFlicker = true}).frame), PixelRect{});
}

TEST(ViewOptions, BrightnessScalesThePictureInBothLenses) {
    const DrawnWorld world = staged("@...", {}, "#404040");
    for (const Lens& lens : {classicLens(), defaultLens(stageSize)}) {
        const auto brightnessAt = [&](Fixed brightness) {
            return brightnessOf(shoot(world, lens, {}, {brightness}).frame, {0, 0, 224, 136});
        };
        EXPECT_NEAR(brightnessAt(0.5_fx), brightnessAt(1_fx) * 0.5, 2);
        EXPECT_NEAR(brightnessAt(1.5_fx), brightnessAt(1_fx) * 1.5, 3);
    }
}

}  // namespace
}  // namespace cresset
