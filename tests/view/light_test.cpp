// Light and masonry in the default lens. Its look may change, so these compare frames rather than name colours.
#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "shot.hpp"
#include "sim/command.hpp"

namespace cresset {
namespace {

constexpr Size frameSize{320, 180};
constexpr PixelRect wholeFrame{0, 0, frameSize.width, frameSize.height};

struct Mean {
    double red = 0;
    double green = 0;
    double blue = 0;

    double grey() const { return (red + green + blue) / 3; }
};

Mean meanOf(const Image& frame, PixelRect area = wholeFrame) {
    const double count = static_cast<double>(area.width()) * area.height();
    Mean mean;
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x) {
            const Rgba pixel = frame.at(x, y);
            mean = {mean.red + pixel.r / count, mean.green + pixel.g / count, mean.blue + pixel.b / count};
        }
    }
    return mean;
}

/// Everything is grey, and there is no light but what a test adds.
class Dark : public testing::Test {
protected:
    Dark() {
        mod.define("<game><torch strength='0'/></game>");
        for (const char* name : {"themes/wall.png", "themes/floor.png", "themes/ceiling.png", "themes/door.png",
                                 "monsters/guard_front.png"}) {
            mod.draw(name, Image({40, 60}, {200, 200, 200}));
        }
        mod.draw("themes/grate.png", Image({16, 16}, {0, 0, 0, 0}));
        mod.draw("themes/door_frame.png", Image({16, 16}, {0, 0, 0, 0}));
    }

    DrawnWorld world(std::string_view drawing, const std::string& with = {}, std::string_view ambient = "#000") {
        return worldFrom(drawing, {.level = fmt::format("ambient='{}'", ambient), .with = with}, mod.content());
    }
    Shot look(std::string_view drawing, const std::string& with = {}, std::string_view ambient = "#000") {
        return shoot(world(drawing, with, ambient), defaultLens(frameSize));
    }

    Mod mod;
};

TEST_F(Dark, IsBlackWithNoLight) { EXPECT_EQ(meanOf(look("@.<.").frame).grey(), 0); }

TEST_F(Dark, WallsAndShutDoorsBlockLight) {
    const auto brightness = [&](std::string_view edge) {
        // The lamp is behind the party, so only what gets past the edge can be seen.
        const auto with = fmt::format("<light x='0' y='0' radius='8'/><{} x='0' y='0' side='east'/>", edge);
        return meanOf(look(".@<.", with).frame).grey();
    };
    for (const char* edge : {"wall", "wall stops='sight'", "door"}) EXPECT_EQ(brightness(edge), 0) << edge;
    for (const char* edge : {"wall stops='movement'", "door open='yes'"}) EXPECT_GT(brightness(edge), 10) << edge;
}

TEST_F(Dark, RockBlocksLightEvenAtACorner) {
    EXPECT_EQ(meanOf(look("@..# ###. ....", "<light x='3' y='1' radius='8'/><light x='1' y='2'/>").frame).grey(), 0);
}

TEST_F(Dark, LightTintsMasonryAndMonsters) {
    const Shot shot = look("@.<.", "<light x='1' y='0' colour='#2060ff'/>");
    for (const Mean mean : {meanOf(shot.frame), meanOf(shot.frame, shot.only("monster").rect)}) {
        EXPECT_GT(mean.blue, mean.green + 5);
        EXPECT_GT(mean.green, mean.red + 5);
    }
}

TEST_F(Dark, LightsAddUp) {
    const std::string red = "<light x='1' y='0' colour='#f00'/>";
    const std::string blue = "<light x='2' y='0' colour='#00f'/>";
    const Mean both = meanOf(look("@...", red + blue).frame);
    EXPECT_NEAR(both.red, meanOf(look("@...", red).frame).red, both.red / 10);
    EXPECT_NEAR(both.blue, meanOf(look("@...", blue).frame).blue, both.blue / 10);
    EXPECT_GT(meanOf(look("@...", red + red).frame).red, both.red);
}

TEST_F(Dark, ClassicLensIgnoresLights) {
    const Image lit = shoot(world("@.<.", "<light x='1' y='0' colour='#f00'/>", "#08f"), classicLens()).frame;
    EXPECT_EQ(boundsOfChange(lit, shoot(world("@.<."), classicLens()).frame), PixelRect{});
}

TEST_F(Dark, TorchFallsOffToBlack) {
    mod.define("<game><torch radius='5'/></game>");
    const auto brightnessAt = [&](int ahead) {
        const Shot shot = look(fmt::format("@{}<", std::string(ahead - 1, '.')));
        return meanOf(shot.frame, overlapOf(shot.only("monster").rect, wholeFrame)).grey();
    };
    for (int ahead = 1; ahead < 4; ++ahead) EXPECT_GT(brightnessAt(ahead), brightnessAt(ahead + 1));
    EXPECT_EQ(brightnessAt(6), 0);
}

TEST_F(Dark, TorchFlickers) {
    mod.define("<game><torch flicker='0.3'/></game>");
    DrawnWorld corridor = world("@..");
    std::set<double> levels;
    for (int i = 0; i < 8; ++i, corridor.advance(Ticks{7})) {
        levels.insert(meanOf(shoot(corridor, defaultLens(frameSize)).frame).grey());
    }
    EXPECT_GT(levels.size(), 4);
}

TEST_F(Dark, GlowShowsWhereNothingElseDoes) {
    Image eyes({40, 60}, {0, 0, 0});
    for (int y = 10; y < 20; ++y) std::fill_n(&eyes.at(10, y), 20, Rgba{255, 0, 0});
    mod.draw("monsters/guard_front_glow.png", eyes);
    const Shot shot = look("@..<");
    const PixelRect body = shot.only("monster").rect;
    const PixelRect glow = boundsOfChange(Image(frameSize), shot.frame);
    ASSERT_FALSE(glow.isEmpty());
    EXPECT_EQ(overlapOf(glow, body), glow);
    EXPECT_LT(glow.bottom, body.top + body.height() / 2);
    EXPECT_GT(meanOf(shot.frame, glow).red, 60);
    EXPECT_EQ(meanOf(shot.frame).green, 0);
}

TEST_F(Dark, WallsFloorsAndCeilingsGlowEachWhereItIsSeen) {
    mod.draw("themes/wall_glow.png", Image({8, 8}, {200, 0, 0}));
    mod.draw("themes/floor_glow.png", Image({8, 8}, {0, 200, 0}));
    mod.draw("themes/ceiling_glow.png", Image({8, 8}, {0, 0, 200}));
    const Shot shot = look("@..");
    const int middle = frameSize.width / 2;
    EXPECT_GT(shot.frame.at(middle, shot.list.camera.lens.horizon).r, 150);
    EXPECT_GT(shot.frame.at(middle, frameSize.height - 1).g, 150);
    EXPECT_GT(shot.frame.at(middle, 0).b, 150);
    const auto isMixed = [](Rgba pixel) { return pixel.r + pixel.g + pixel.b > std::max({pixel.r, pixel.g, pixel.b}); };
    EXPECT_EQ(std::ranges::count_if(shot.frame.pixels(), isMixed), 0);
}

TEST_F(Dark, ADoorsGlowRisesWithIt) {
    mod.draw("themes/door_glow.png", Image({8, 8}, {200, 0, 0}));
    EXPECT_GT(meanOf(look("@..", "<door x='0' y='0' side='east'/>").frame).red, 50);
    EXPECT_EQ(meanOf(look("@..", "<door x='0' y='0' side='east' open='yes'/>").frame).red, 0);
}

TEST_F(Dark, LitMonsterShowsEightCellsAway) {
    const Shot shot = look("@.......<", "<light x='7' y='0' radius='2'/>");
    EXPECT_GT(meanOf(shot.frame, shot.only("monster").rect).grey(), 25);
}

TEST_F(Dark, MonsterShadesTheFloorAtItsFeet) {
    mod.draw("monsters/guard_front.png", Image({40, 60}, {0, 0, 0, 0}));
    const Shot shot = look("@<.", {}, "#aaa");
    const Listed monster = shot.only("monster");
    const PixelRect feet{monster.x - 2, monster.y - 1, monster.x + 2, monster.y + 1};
    EXPECT_LT(meanOf(shot.frame, feet).grey(), meanOf(look("@..", {}, "#aaa").frame, feet).grey() * 0.9);
}

TEST_F(Dark, FarFloorDoesNotShimmer) {
    Image checks({256, 256}, {0, 0, 0});
    for (int i = 0; i < 256 * 256; ++i) {
        if ((i + i / 256) % 2 == 0) checks.pixels()[i] = {255, 255, 255};
    }
    mod.draw("themes/floor.png", checks);
    const Shot shot = look("......... @....<... .........", {}, "#fff");
    const Listed marker = shot.only("monster");
    for (int x = marker.rect.right + 1; x < marker.rect.right + 10; ++x) {
        EXPECT_NEAR(shot.frame.at(x, marker.y).r, shot.frame.at(x + 1, marker.y).r, 4);
        EXPECT_GT(shot.frame.at(x, marker.y).r, 30);
    }
}

/// Lit all over, and nothing in it is black, so a black pixel is a crack.
void expectNoCracks(const World& world, const Lens& lens, Fixed intoTick) {
    const Image frame = shoot(world, lens, intoTick).frame;
    EXPECT_EQ(std::ranges::count(frame.pixels(), Rgba{0, 0, 0}), 0)
        << lens.size.width << 'x' << lens.size.height << " at tick " << world.now.count();
}

TEST_F(Dark, NoCrackOpensBetweenWallsAndFlats) {
    DrawnWorld room =
        world("..#. .... @.#. #...", "<wall x='1' y='1' side='north'/><door x='1' y='1' side='east'/>", "#fff");
    using namespace command;
    const std::vector<Command> tour{forward, turnLeft, forward,  forward, turnRight, Use{},    forward, right,
                                    left,    turnLeft, turnLeft, back,    forward,   turnLeft, forward};
    for (const Command& command : tour) {
        execute(room, command, room.events);
        expectNoCracks(room, classicLens(), 0_fx);
        for (; judge(room, turnLeft) == Verdict::NotYet; room.advance(Ticks{2})) {
            for (const Size size : {Size{333, 187}, Size{64, 200}, Size{500, 60}}) {
                expectNoCracks(room, defaultLens(size), 0.3_fx);
            }
        }
    }
}

}  // namespace
}  // namespace cresset
