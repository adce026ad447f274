#include <gmock/gmock.h>

#include "../recipes.hpp"

namespace cresset::recipes {
namespace {

TEST(Flame, FramesAreNumberedFromOne) {
    EXPECT_THAT(namesOf(bakeText("<flame size='8 8' frames='2'/>")), testing::ElementsAre("test_1.png", "test_2.png"));
}

TEST(Flame, ItsBorderIsBlackEvenIfTheFireIsTooBig) {
    const Image image = bakeText("<flame size='32 32' frames='1' extent='200 200' halo='1'/>").front().image;
    EXPECT_GT(brightnessOf(image), 50);
    for (const int edge : {0, 31}) {
        EXPECT_EQ(brightnessOf(columnOf(image, edge)), 0);
        EXPECT_EQ(brightnessOf(rowOf(image, edge)), 0);
    }
}

TEST(Flame, StandsOnItsBase) {
    const Image image = bakeText("<flame size='64 64' frames='1' base='20 40' extent='20 30' halo='0'/>")[0].image;
    EXPECT_GT(brightnessOf(image.at(20, 36)), 128);
    EXPECT_EQ(brightnessOf(rowOf(image, 45)), 0);
    EXPECT_EQ(brightnessOf(columnOf(image, 44)), 0);
}

TEST(Flame, TheLastFrameLeadsIntoTheFirst) {
    const Pictures frames = bakeText("<flame size='32 48' frames='32'/>");
    double largestStep = 0;
    for (std::size_t i = 1; i < frames.size(); ++i) {
        largestStep = std::max(largestStep, differenceOf(frames[i - 1].image, frames[i].image));
    }
    EXPECT_THAT(differenceOf(frames.back().image, frames[0].image),
                testing::AllOf(testing::Gt(0), testing::Lt(1.1 * largestStep)));
    EXPECT_GT(differenceOf(frames[16].image, frames[0].image), 1.5 * largestStep);
}

}  // namespace
}  // namespace cresset::recipes
