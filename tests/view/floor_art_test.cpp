// Where drapes and decals lie.
#include <gmock/gmock.h>

#include "shot.hpp"

namespace cresset {
namespace {

class FloorArtOf : public testing::Test {
protected:
    /// Its quarters are red and green above, and blue and white below.
    FloorArtOf() {
        Image quarters({64, 64});
        for (int y = 0; y < 64; ++y) {
            for (int x = 0; x < 64; ++x) quarters.at(x, y) = colours[y / 32 * 2 + x / 32];
        }
        mod.draw("levels/quarters.png", quarters);
    }

    Level levelWith(std::string elements) {
        return levelFrom("@... .... .... ....", {.with = std::move(elements)}, mod.content());
    }

    /// The initial of the colour at each half cell of the level, or a dot where the picture doesn't show.
    std::string sketchOf(const Level& level, const FloorArt& art) const {
        const Image image = loadPicture(level.pictures[art.picture]).value();
        std::string letters;
        for (int y = 0; y < 8; ++y, letters += ' ') {
            for (int x = 0; x < 8; ++x) {
                Rgba colour{0, 0, 0, 0};
                if (art.area.contains({x / 2, y / 2})) {
                    colour = image.at((2 * x + 1 - 4 * art.area.corner.x) * image.width() / (4 * art.area.width),
                                      (2 * y + 1 - 4 * art.area.corner.y) * image.height() / (4 * art.area.height));
                }
                letters += "rgbw."[std::ranges::find(colours, colour) - colours.begin()];
            }
        }
        return letters;
    }

    static constexpr std::array<Rgba, 4> colours{{{255, 0, 0}, {0, 255, 0}, {0, 0, 255}, {255, 255, 255}}};
    Mod mod;
};

TEST_F(FloorArtOf, ADrapeOnWholeCellsIsItsFileUntouched) {
    const Level level = levelWith("<drape image='quarters.png' left='1' top='2' width='2' height='1'/>");
    EXPECT_FALSE(level.pictures[level.drape.picture].warp);
    EXPECT_EQ(sketchOf(level, level.drape), "........ ........ ........ ........ ..rrgg.. ..bbww.. ........ ........ ");
}

TEST_F(FloorArtOf, ADrapeOffTheGridLinesFillsEachCellWhoseMiddleItCovers) {
    const Level level = levelWith("<drape image='quarters.png' left='-0.5' top='0.4' width='4.1' height='2.2'/>");
    EXPECT_EQ(sketchOf(level, level.drape), "rrrggggg rrrggggg rrrggggg bbbwwwww bbbwwwww bbbwwwww ........ ........ ");
}

TEST_F(FloorArtOf, ADecalLiesByItsMiddleAndTurnsClockwise) {
    const auto sketchAt = [&](int angle) {
        const Level level =
            levelWith(fmt::format("<decal image='quarters.png' x='1.5' y='2' width='2' angle='{}'/>", angle));
        return sketchOf(level, level.decals[{0}]);
    };
    EXPECT_EQ(sketchAt(0), "........ ........ ........ .rrgg... .bbww... ........ ........ ........ ");
    EXPECT_EQ(sketchAt(90), "........ ........ ..br.... ..br.... ..wg.... ..wg.... ........ ........ ");
    EXPECT_EQ(sketchAt(-270), sketchAt(90));
}

TEST_F(FloorArtOf, ADecalShowsOnlyInItsOwnCellsAndAsStronglyAsItsOpacity) {
    const auto shotWith = [&](std::string elements) {
        return shoot(worldFrom("@...", {.with = std::move(elements)}, mod.content()), defaultLens({160, 90}));
    };
    const Shot bare = shotWith("");
    const Shot laid = shotWith("<decal image='quarters.png' x='2.5' y='0.5' width='0.5' height='0.5'/>");
    const Listed decal = laid.only("decal");
    EXPECT_EQ(decal.cell, (Cell{2, 0}));
    const PixelRect changed = boundsOfChange(bare.frame, laid.frame);
    EXPECT_FALSE(changed.isEmpty());
    EXPECT_EQ(overlapOf(changed, decal.rect), changed);
    EXPECT_TRUE(shotWith("<decal image='quarters.png' x='2.5' y='0.5' opacity='0'/>").frame == bare.frame);
}

TEST_F(FloorArtOf, OneThatMissesTheGridIsAWarning) {
    EXPECT_THAT(
        [&] { levelWith("<decal image='quarters.png' x='-3' y='1'/>"); },
        testing::ThrowsMessage<std::exception>(testing::HasSubstr("warning: this decal lies outside the grid")));
    EXPECT_THAT(
        [&] { levelWith("<drape image='quarters.png' width='0.3'/>"); },
        testing::ThrowsMessage<std::exception>(testing::HasSubstr("warning: the drape covers the middle of no")));
}

}  // namespace
}  // namespace cresset
