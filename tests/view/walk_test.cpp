// A monster's walk: which of its frames shows when, and how big.
#include <gmock/gmock.h>

#include "shot.hpp"

namespace cresset {
namespace {

using testing::ElementsAre;

constexpr Size walkShotSize{320, 180};

/// The guard, which is 40x60, with strides at twice its density. It has none from behind.
struct WalkingMod : Mod {
    explicit WalkingMod(std::string_view attributes = "", std::string_view more = "") {
        define(fmt::format(R"(<monster name='guard'><walk front='step#.png' side='side.png' density='2' {}/></monster>
                              {})",
                           attributes, more));
        for (const char* name : {"step1.png", "step2.png", "step3.png", "side.png"}) {
            draw(fmt::format("monsters/{}", name), Image({80, 120}, {0, 200, 0}));
        }
    }
};

/// Its monster has just set off on a step of 40 ticks, which is one cycle.
DrawnWorld stepping(const Content& content, std::string_view facing = "west", std::string_view monster = "guard") {
    const std::string group = fmt::format("<group monster='{}' x='2' y='0' Dir='{}'/>", monster, facing);
    DrawnWorld world = worldFrom("@...", {.with = group}, content);
    world.here().groups.begin()->stride = {.from = {3, 0}, .heading = Direction::West, .time = {world.now, Ticks{40}}};
    return world;
}

/// Turned round to start on the least name, as a monster may set off on either foot.
std::vector<std::string> cycleOf(DrawnWorld world, int beats, const Lens& lens = defaultLens(walkShotSize)) {
    std::vector<std::string> images;
    for (int beat = 0; beat < beats; ++beat) {
        world.now = Ticks{(2 * beat + 1) * 20 / beats};
        images.push_back(shoot(world, lens).only("monster").image);
    }
    const auto first = std::ranges::find(images, "step1.png");
    if (first != images.end()) std::rotate(images.begin(), first, images.end());
    return images;
}

TEST(Walk, TwoFramesTakeTurnsWithTheStandingPicture) {
    WalkingMod mod;
    EXPECT_THAT(cycleOf(stepping(mod.content()), 4),
                ElementsAre("step1.png", "guard_front.png", "step2.png", "guard_front.png"));
    EXPECT_THAT(cycleOf(stepping(mod.content(), "north"), 4),
                ElementsAre("side.png", "guard_side.png", "side.png", "guard_side.png"));
    EXPECT_THAT(cycleOf(stepping(mod.content(), "east"), 4), testing::Each("guard_back.png"));
}

TEST(Walk, MoreFramesAreAWholeCycle) {
    WalkingMod mod("frames='3'");
    EXPECT_THAT(cycleOf(stepping(mod.content()), 3), ElementsAre("step1.png", "step2.png", "step3.png"));
}

TEST(Walk, AFrameIsAsBigAsItsOwnDensityMakesItAndEndsWithTheStep) {
    WalkingMod mod;
    DrawnWorld world = stepping(mod.content());
    const Listed stride = shoot(world, defaultLens(walkShotSize)).only("monster");
    world.now = Ticks{40};
    const Listed standing = shoot(world, defaultLens(walkShotSize)).only("monster");
    EXPECT_THAT(stride.image, testing::StartsWith("step"));
    EXPECT_EQ(standing.image, "guard_front.png");
    EXPECT_NEAR(stride.rect.width() / stride.scale, standing.rect.width() / standing.scale, 3);
}

TEST(Walk, TheClassicLensNeverShowsIt) {
    WalkingMod mod;
    EXPECT_THAT(cycleOf(stepping(mod.content()), 4, classicLens()), testing::Each("guard_front.png"));
}

TEST(Walk, IsInheritedUntilAStandingPictureOrAnEmptyWalkIsGiven) {
    WalkingMod mod("", R"(<monster name='heir' extends='guard'><img_attack>blob.png</img_attack></monster>
        <monster name='new_front' extends='guard'><img_front>guard_front.png</img_front></monster>
        <monster name='new_back' extends='guard'><img_back>blob.png</img_back></monster>
        <monster name='glider' extends='guard'><walk/></monster>)");
    EXPECT_THAT(cycleOf(stepping(mod.content(), "west", "heir"), 4), testing::Contains("step2.png"));
    for (const char* monster : {"new_front", "new_back", "glider"}) {
        EXPECT_THAT(cycleOf(stepping(mod.content(), "west", monster), 4), testing::Each("guard_front.png")) << monster;
    }
}

TEST(Walk, AModThatRepaintsAViewLosesItsOldStrides) {
    const GameFolder game;
    const WalkingMod walking;
    const Mod repainted;
    repainted.draw("monsters/guard_front.png", Image({40, 60}, {0, 0, 200}));
    const Content content = faultlessContent({game.path(), walking.path(), repainted.path()});
    EXPECT_THAT(cycleOf(stepping(content), 4), testing::Each("guard_front.png"));
    EXPECT_THAT(cycleOf(stepping(content, "north"), 4), testing::Contains("side.png"));
}

TEST(Hardened, AMonsterLooksColderWhileNothingCanHarmIt) {
    Mod mod;
    mod.define("<monster name='guard'><when hurt='no' do='harden'/></monster>");
    mod.draw("monsters/guard_front.png", Image({40, 60}, {120, 120, 120}));
    DrawnWorld world = worldFrom("@<", {}, mod.content());
    const auto red = [&] {
        const Shot shot = shoot(world, defaultLens(walkShotSize));
        const PixelRect area = shot.only("monster").rect;
        return shot.frame.at((area.left + area.right) / 2, (area.top + area.bottom) / 2).r;
    };
    const int hard = red();
    world.here().groups.begin()->mind.wasHurt = true;
    EXPECT_GT(red(), hard * 3 / 2);
}

}  // namespace
}  // namespace cresset
