#include <gmock/gmock.h>

#include "../recipes.hpp"

namespace cresset::recipes {
namespace {

/// Each face is 128 wide.
Image skyWith(const std::string& children) {
    return bakeText("<sky size='512 64' horizon='#404040' zenith='#000'>" + children + "</sky>").front().image;
}

TEST(Sky, TheHorizonIsTheBottomRow) {
    const Image sky = skyWith("");
    EXPECT_NEAR(brightnessOf(rowOf(sky, 63)), 0x40, 2);
    EXPECT_LT(brightnessOf(rowOf(sky, 0)), 16);
}

TEST(Sky, TheFacesRunNorthEastSouthWest) {
    for (int face = 0; face < 4; ++face) {
        // The tangent of 26.6 degrees is a half.
        const Image sky = skyWith(fmt::format("<moon bearing='{}' elevation='26.6'/>", 90 * face));
        for (int other = 0; other < 4; ++other) {
            EXPECT_EQ(brightnessOf(sky.at(128 * other + 64, 32)) > 150, other == face) << face << ' ' << other;
        }
    }
}

TEST(Sky, TheFacesJoin) {
    const Image sky = skyWith("<clouds colour='#fff' size='3' share='0.6'/><hills colour='#f00' height='20'/>");
    for (int corner = 0; corner < 512; corner += 128) {
        const Image first = columnOf(sky, corner);
        EXPECT_LT(differenceOf(first, columnOf(sky, (corner + 511) % 512)),
                  differenceOf(first, columnOf(sky, corner + 64)) / 3);
    }
}

TEST(Sky, NearHillsHideFarOnesAndTheMoon) {
    const Image sky =
        skyWith("<moon elevation='2'/><hills colour='#f00' height='45'/><hills colour='#00f' height='30'/>");
    EXPECT_EQ(rowOf(sky, 62), Image({512, 1}, {0, 0, 255}));
}

}  // namespace
}  // namespace cresset::recipes
