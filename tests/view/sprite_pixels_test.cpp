// What a sprite puts on the frame: its colours, its size, where it stands, and what hides it.
#include <cmath>

#include <gmock/gmock.h>

#include "shot.hpp"

namespace cresset {
namespace {

using testing::IsEmpty;

constexpr Rgba orange{250, 140, 30};
constexpr Rgba blue{20, 60, 240};
constexpr Rgba clear{0, 0, 0, 0};

/// No two pixels are alike.
Image numbered(Size size) {
    Image image(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            image.at(x, y) = {static_cast<std::uint8_t>(x * 5), static_cast<std::uint8_t>(y * 4), 255};
        }
    }
    return image;
}

Image cut(const Image& from, PixelRect area) {
    Image part({area.width(), area.height()});
    for (int y = 0; y < area.height(); ++y) {
        for (int x = 0; x < area.width(); ++x) part.at(x, y) = from.at(area.left + x, area.top + y);
    }
    return part;
}

Image mirrored(Image image) {
    for (int y = 0; y < image.height(); ++y) std::reverse(&image.at(0, y), &image.at(0, y) + image.width());
    return image;
}

class Sprites : public testing::Test {
protected:
    void defineStatue(const Image& image, std::string_view sprite = {}) const {
        mod.define(fmt::format(R"(<monster name="statue"><img_front>statue.png</img_front>
                                    <img_side>statue.png</img_side><sprite shadow="0" {}/></monster>)",
                               sprite));
        mod.draw("monsters/statue.png", image);
    }

    /// In a hall that the party looks up from its south end.
    DrawnWorld monsterAt(int ahead, Slot slot, std::string_view facing = "south", std::string_view name = "statue") {
        const std::string group = fmt::format("<group monster='{}' x='1' y='{}' Dir='{}'/>", name, 3 - ahead, facing);
        DrawnWorld world = worldFrom("... ... ... .@.", {.facing = Direction::North, .with = group}, mod.content());
        world.here().groups.begin()->members[0].slot = slot;
        return world;
    }

    /// The bounds of the pixels that the monsters change.
    static PixelRect paintedArea(const World& world, const Lens& lens = classicLens()) {
        World empty = world;
        for (Group& group : empty.here().groups) group.members.clear();
        return boundsOfChange(shoot(empty, lens).frame, shoot(world, lens).frame);
    }

    Mod mod;
};

struct Row {
    int ahead;
    Slot slot;
    double k;
};
constexpr std::array rows{Row{1, Slot::SouthWest, 0}, Row{1, Slot::Centre, 0.5}, Row{1, Slot::NorthEast, 1},
                          Row{2, Slot::SouthEast, 2}, Row{2, Slot::Centre, 2.5}, Row{2, Slot::NorthWest, 3},
                          Row{3, Slot::SouthWest, 4}, Row{3, Slot::Centre, 4.5}, Row{3, Slot::NorthEast, 5}};

// The near row's left slot: x is 112 - 250 × 0.5 / 3.5 and y is 41 + 244 / 3.5.
constexpr int nearX = 76;
constexpr int nearY = 111;
constexpr PixelRect nearArea{nearX - 20, nearY + 9 - 60, nearX + 20, nearY + 9};

TEST_F(Sprites, ColourIsMultipliedByOneMinusShadow) {
    defineStatue(Image({40, 60}, orange));
    for (const auto& [ahead, slot, k] : rows) {
        const Shot shot = shoot(monsterAt(ahead, slot), classicLens());
        const Rgba pixel = shot.frame.at(shot.only("monster").x, shot.only("monster").y);
        // Rounded to the nearest level, give or take the fixed point's last bits.
        EXPECT_NEAR(pixel.r, orange.r * (1 - 0.13 * k), 0.52) << "k = " << k;
        EXPECT_NEAR(pixel.g, orange.g * (1 - 0.13 * k), 0.52) << "k = " << k;
        EXPECT_NEAR(pixel.b, orange.b * (1 - 0.13 * k), 0.52) << "k = " << k;
    }
}

TEST_F(Sprites, WallsFollowTheSameCameraAndShadowRule) {
    mod.draw("themes/wall.png", Image({16, 16}, orange));
    for (int open = 0; open <= 3; ++open) {
        const double depth = 1.5 + open;
        const double light = 1 - std::max(0.13 * 2 * (depth - 1.75), 0.0);
        const Shot shot = shoot(worldFrom(std::string("@...", open + 1), {}, mod.content()), classicLens());
        const auto wall = std::ranges::find_if(
            shot.draws, [](const Listed& draw) { return draw.rect.right > 112 && draw.rect.left < 112; });
        ASSERT_NE(wall, shot.draws.end());
        const PixelRect far = wall->rect;
        EXPECT_NEAR(far.width(), 250 / depth, 1);
        EXPECT_NEAR(far.top, 41 - 250 * (0.7 - 0.488) / depth, 1);
        EXPECT_NEAR(far.bottom, 41 + 250 * 0.488 / depth, 1);
        EXPECT_NEAR(shot.frame.at(112, 50).r, orange.r * light, 1.5) << "depth " << depth;
    }
}

TEST_F(Sprites, NearRowShowsAnImagePixelForPixel) {
    defineStatue(numbered({40, 60}));
    EXPECT_EQ(paintedArea(monsterAt(1, Slot::SouthWest)), nearArea);
    EXPECT_TRUE(cut(shoot(monsterAt(1, Slot::SouthWest, "east"), classicLens()).frame, nearArea) == numbered({40, 60}));
    EXPECT_TRUE(cut(shoot(monsterAt(1, Slot::SouthWest, "west"), classicLens()).frame, nearArea) ==
                mirrored(numbered({40, 60})));
}

TEST_F(Sprites, SideImageIsMirroredOnTheFrameInTheDefaultLens) {
    Image halves({40, 60}, orange);
    for (int y = 0; y < 60; ++y) std::fill_n(&halves.at(0, y), 20, blue);
    defineStatue(halves);
    for (const bool facesRight : {true, false}) {
        const Shot shot = shoot(monsterAt(1, Slot::Centre, facesRight ? "east" : "west"), defaultLens({320, 180}));
        const Listed draw = shot.only("monster");
        const Rgba left = shot.frame.at(draw.x - draw.rect.width() / 4, draw.y);
        const Rgba right = shot.frame.at(draw.x + draw.rect.width() / 4, draw.y);
        EXPECT_EQ(left.b > left.r, facesRight);
        EXPECT_EQ(right.r > right.b, facesRight);
    }
}

TEST_F(Sprites, MirroringAndClippingCommuteAtEveryEdge) {
    // It hangs over all four edges of the frame, by more on one side than on the other.
    mod.draw("monsters/statue.png", numbered({400, 300}));
    mod.define(R"(<monster name="twin"><img_front>twin.png</img_front><img_side>twin.png</img_side>
                    <sprite shadow="0" feet="60"/></monster>
                  <monster name="statue"><img_front>statue.png</img_front><img_side>statue.png</img_side>
                    <sprite shadow="0" feet="60"/></monster>)");
    mod.draw("monsters/twin.png", mirrored(numbered({400, 300})));
    for (const Slot slot : {Slot::SouthWest, Slot::SouthEast}) {
        const DrawnWorld flipped = monsterAt(1, slot, "west");
        EXPECT_EQ(paintedArea(flipped), (PixelRect{0, 0, 224, 136}));
        EXPECT_TRUE(shoot(flipped, classicLens()).frame ==
                    shoot(monsterAt(1, slot, "east", "twin"), classicLens()).frame);
    }
}

TEST_F(Sprites, StandCentredWithNineScaledPixelsBelowTheirFeet) {
    defineStatue(Image({40, 60}, orange));
    for (const auto& [ahead, slot, k] : rows) {
        SCOPED_TRACE(fmt::format("k = {}", k));
        const double scale = 3.5 / (3.5 + k);
        const DrawnWorld world = monsterAt(ahead, slot);
        const PixelRect area = paintedArea(world);
        EXPECT_NEAR(area.width(), 40 * scale, 0.51);
        EXPECT_NEAR(area.height(), 60 * scale, 0.51);
        EXPECT_NEAR(area.bottom - std::floor(41 + 244 / (3.5 + k) + 0.5), 9 * scale, 0.51);
        EXPECT_NEAR((area.left + area.right) / 2.0, shoot(world, classicLens()).only("monster").x, 0.5);
    }
}

TEST_F(Sprites, DatabaseMovesTheFeetLine) {
    defineStatue(Image({40, 60}, orange), "feet='-12'");
    EXPECT_EQ(paintedArea(monsterAt(1, Slot::SouthWest)).bottom, nearY - 12);
    EXPECT_EQ(shoot(monsterAt(1, Slot::SouthWest), classicLens()).only("monster").y, nearY);
}

TEST_F(Sprites, DensityDividesTheSizeButNotTheFeetOrTheListedScale) {
    defineStatue(Image({160, 240}, orange), "density='4'");
    EXPECT_EQ(paintedArea(monsterAt(1, Slot::SouthWest)), nearArea);
    EXPECT_EQ(shoot(monsterAt(1, Slot::SouthWest), classicLens()).only("monster").scale, 1);
}

TEST_F(Sprites, ReplacedImageKeepsItsSizeInTheWorld) {
    mod.draw("monsters/guard_front.png", Image({300, 100}, orange));
    const DrawnWorld world = monsterAt(1, Slot::SouthWest, "south", "guard");
    EXPECT_EQ(paintedArea(world), nearArea);
    EXPECT_EQ(shoot(world, classicLens()).frame.at(nearX, nearY), orange);

    const Lens lens = defaultLens({320, 180});
    EXPECT_EQ(shoot(worldFrom("@.<", {}, mod.content()), lens).only("monster").rect,
              shoot(worldFrom("@.<"), lens).only("monster").rect);
}

TEST_F(Sprites, PixelArtStaysCrispWhenMagnifiedAndFineArtIsFiltered) {
    Image halves({8, 8}, {255, 0, 0});
    for (int y = 0; y < 8; ++y) std::fill_n(&halves.at(0, y), 4, Rgba{0, 0, 255});
    mod.draw("monsters/halves.png", halves);
    mod.define(R"(<monster name="crisp"><img_front>halves.png</img_front><sprite feet="0"/></monster>
                  <monster name="fine" extends="crisp"><sprite density="1.1" feet="0"/></monster>)");
    const auto mixedPixels = [&](std::string_view name) {
        const Shot shot = shoot(monsterAt(1, Slot::Centre, "south", name), defaultLens({960, 540}));
        const PixelRect area = shot.only("monster").rect;
        const Image row = cut(shot.frame, {area.left, area.top + 2, area.right, area.top + 3});
        return std::ranges::count_if(row.pixels(), [](Rgba pixel) { return pixel.r > 0 && pixel.b > 0; });
    };
    EXPECT_EQ(mixedPixels("crisp"), 0);
    EXPECT_GT(mixedPixels("fine"), 0);
}

TEST_F(Sprites, NearerMonsterHidesAFartherOneExceptThroughItsHoles) {
    Image ring({80, 100}, orange);
    for (int y = 40; y < 60; ++y) std::fill_n(&ring.at(35, y), 10, clear);
    defineStatue(ring);
    mod.draw("monsters/guard_front.png", Image({40, 60}, blue));
    const Details details{.with = "<group monster='statue' x='1' y='0'/>"};
    const Shot shot = shoot(worldFrom("@.<", details, mod.content()), classicLens());
    EXPECT_EQ(shot.all("monster").size(), 2);
    const Rgba inHole = shot.frame.at(112, 66);
    const Rgba besideHole = shot.frame.at(104, 66);
    EXPECT_GT(inHole.b, inHole.r);
    EXPECT_GT(besideHole.r, besideHole.b);
}

TEST_F(Sprites, NearerWallClipsASpriteAtItsEdge) {
    defineStatue(Image({140, 60}, orange));
    const Details details{.facing = Direction::North, .with = "<group monster='statue' x='1' y='0'/>"};
    const DrawnWorld world = worldFrom(".. .. .# @#", details, mod.content());
    for (const Lens& lens : {classicLens(), defaultLens({320, 180})}) {
        const Shot shot = shoot(world, lens);
        const PixelRect whole = shot.only("monster").rect;
        const auto corner = std::ranges::find_if(shot.draws, [](const Listed& draw) {
            return draw.cell == Cell{0, 2} && draw.rect.left > 112;
        });
        ASSERT_NE(corner, shot.draws.end());
        ASSERT_LT(corner->rect.left, whole.right);
        EXPECT_EQ(paintedArea(world, lens), (PixelRect{whole.left, whole.top, corner->rect.left, whole.bottom}));
    }
}

TEST_F(Sprites, WhatStopsSightHidesAMonsterAndWhatDoesNotShowsIt) {
    mod.draw("themes/grate.png", Image({16, 16}, clear));
    mod.draw("themes/door_frame.png", Image({16, 16}, clear));
    const auto behind = [&](std::string_view edge) {
        return worldFrom("@.<", {.with = fmt::format("<{} x='1' y='0' side='east'/>", edge)}, mod.content());
    };
    for (const Lens& lens : {classicLens(), defaultLens({160, 90})}) {
        for (const char* edge : {"wall", "wall stops='sight'", "door"}) {
            EXPECT_THAT(shoot(behind(edge), lens).all("monster"), IsEmpty()) << edge;
            EXPECT_EQ(paintedArea(behind(edge), lens), PixelRect{}) << edge;
        }
        for (const char* edge : {"wall stops='movement'", "door open='yes'"}) {
            EXPECT_EQ(paintedArea(behind(edge), lens), paintedArea(behind("wall stops='nothing'"), lens)) << edge;
            EXPECT_FALSE(paintedArea(behind(edge), lens).isEmpty()) << edge;
        }
    }
}

TEST_F(Sprites, GrateIsDrawnOverWhatIsBehindItAndUnderWhatIsBefore) {
    const DrawnWorld world = worldFrom("@<<", {.with = "<wall stops='movement' x='1' y='0' side='east'/>"});
    for (const Lens& lens : {classicLens(), defaultLens({160, 90})}) {
        std::string order;
        for (const Listed& draw : shoot(world, lens).draws) {
            if (draw.kind != "wall") order += fmt::format("{} {}; ", draw.kind, draw.cell.x);
        }
        EXPECT_EQ(order, "monster 2; panel 1; monster 1; ");
    }
}

}  // namespace
}  // namespace cresset
