// The developer overlay.
#include <gmock/gmock.h>

#include "player.hpp"
#include "ui/overlay/minimap.hpp"

namespace cresset::ui {
namespace {

TEST(Overlay, ItsKeySwitchesIt) {
    Player player;
    player.play("@..>");
    player.tap("F3, F3");
    player.app().paint();
    const Image plain = player.app().paint();
    player.tap("F3");
    EXPECT_NE(player.app().paint(), plain);
    player.tap("F3");
    EXPECT_EQ(player.app().paint(), plain);
}

TEST(Overlay, TintsTheCellsThatAGroupWatchesInTheColourOfItsAlertness) {
    DrawnWorld world = worldFrom("@...... ..>..#. .......");
    Image frame({1280, 720});
    Easel easel{testFont()};
    const auto inkAt = [&](Cell cell) {
        Canvas canvas(frame, easel);
        paintMinimap(canvas, world, {}, Rect::around({640, 360}, minimapSize.x, minimapSize.y));
        const Spot spot = Spot{640, 360} + spotOf(cell) * minimapCellSide;
        return frame.at(static_cast<int>(spot.x), static_cast<int>(spot.y));
    };
    const Rgba behind = inkAt({1, 1});
    EXPECT_EQ(inkAt({6, 1}), behind) << "hidden by the rock";
    EXPECT_EQ(inkAt({2, 2}), behind) << "beside it";
    EXPECT_GT(inkAt({4, 2}).g, inkAt({4, 2}).r);
    world.here().groups[{0}].mind.alertness = Alertness::Hunting;
    EXPECT_GT(inkAt({4, 2}).r, inkAt({4, 2}).g);
}

TEST(Overlay, TracesAWireThroughATimerToWhatSetsItOff) {
    DrawnWorld world = worldFrom("@...", {.facing = Direction::North,
                                          .with = "<lever name='pull' x='0' y='0' side='north'/><timer name='tock' "
                                                  "seconds='9'/><door name='gate' x='2' y='0' side='east'/>"
                                                  "<wire when='pull'><on ref='tock'/></wire>"
                                                  "<wire when='tock and not pull'><on ref='gate'/></wire>"});
    world.play("use");
    const std::vector<Wiring> wires = wiringNear(world, minimapReach);
    ASSERT_EQ(wires.size(), 2U);
    EXPECT_EQ(wires[0].words, "pull: tock on");
    EXPECT_TRUE(wires[0].isLive);
    EXPECT_EQ(wires[1].words, "tock and not pull: gate on");
    EXPECT_FALSE(wires[1].isLive);
    EXPECT_EQ(wires[1].sources, wires[0].sources);
    EXPECT_EQ(world.level->mechanisms[wires[1].targets.at(0)].name, "gate");
}

}  // namespace
}  // namespace cresset::ui
