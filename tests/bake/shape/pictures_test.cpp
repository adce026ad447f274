#include <gmock/gmock.h>

#include "models.hpp"

namespace cresset::recipes {
namespace {

using testing::ElementsAre;

/// Seen level, so that heights in the picture are heights in the model.
Pictures picturesOf(std::string_view body, std::string_view attributes = "views='front'") {
    return bakeText(modelText(body, fmt::format("pitch='0' density='2' {}", attributes)));
}

/// The pixels that are more than half opaque, as the first row or column and the one past the last.
struct Extent {
    int left = imageSideLimit;
    int top = imageSideLimit;
    int right = 0;
    int bottom = 0;
};

Extent extentOf(const Image& image) {
    Extent extent;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (image.at(x, y).a < 128) continue;
            extent = {std::min(extent.left, x), std::min(extent.top, y), std::max(extent.right, x + 1), y + 1};
        }
    }
    return extent;
}

/// In the middle column.
Rgba pixelAtHeight(const Image& image, double units) {
    const int rowsUp = static_cast<int>(2 * (9 + 1.43 * units));
    return image.at(image.width() / 2, image.height() - rowsUp);
}

TEST(Pictures, AreNamedForTheFileAndTheViewOrPose) {
    EXPECT_THAT(namesOf(picturesOf("<ball radius='3'/><pose name='attack'/>", "")),
                ElementsAre("test_front.png", "test_side.png", "test_back.png", "test_attack.png"));
    EXPECT_THAT(namesOf(picturesOf("<ball radius='3'/>", "views='Back, front'")),
                ElementsAre("test_front.png", "test_back.png"));
}

TEST(Pictures, ACellIs143ClassicPixelsTimesTheDensity) {
    for (const int density : {1, 6}) {
        const std::string attributes = fmt::format("views='front' density='{}'", density);
        const Extent bar = extentOf(bakeText(modelText("<box size='100 2 2'/>", attributes)).at(0).image);
        EXPECT_NEAR(bar.right - bar.left, 143 * density, 1);
    }
}

TEST(Pictures, TheFloorIsOnTheFeetLineAndHidesWhatIsBelowIt) {
    for (const int feet : {0, 9, 20}) {
        const Image image = picturesOf("<box size='20'/>", fmt::format("views='front' feet='{}'", feet)).at(0).image;
        EXPECT_EQ(image.height() - extentOf(image).bottom, 2 * feet);
    }
}

TEST(Pictures, NegativeFeetLeaveOutTheAirUnderWhatHangs) {
    const Image image = picturesOf("<box at='0 55 0' size='10'/>", "views='front' feet='-70'").at(0).image;
    EXPECT_NEAR(image.height() - extentOf(image).bottom, 2 * (50 * 1.43 - 70), 1);
}

TEST(Pictures, TheOriginIsMidwayAcrossHoweverLopsidedTheModel) {
    const Image image = picturesOf("<box at='10 5 0' size='20 10 10'/>").at(0).image;
    EXPECT_EQ(extentOf(image).left, image.width() / 2);
    EXPECT_LE(image.width() - extentOf(image).right, 2);
}

TEST(Views, ShowTheFrontAndTheBack) {
    const Pictures views =
        picturesOf("<ball at='0 5 3' radius='4' material='red'/><ball at='0 5 -3' radius='4' material='blue'/>", "");
    EXPECT_GT(pixelAtHeight(views.at(0).image, 5).r, pixelAtHeight(views.at(0).image, 5).b + 100);
    EXPECT_GT(pixelAtHeight(views.at(2).image, 5).b, pixelAtHeight(views.at(2).image, 5).r + 100);
}

TEST(Views, FromTheSideAModelFacesRight) {
    const Image side = picturesOf("<ball at='0 5 10' radius='3'/>", "views='side'").at(0).image;
    EXPECT_GT(extentOf(side).left, side.width() / 2);
}

TEST(Views, FromBehindLeftAndRightChangePlaces) {
    const Image back = picturesOf("<ball at='10 5 0' radius='3'/>", "views='back'").at(0).image;
    EXPECT_LT(extentOf(back).right, back.width() / 2);
}

TEST(Views, APoseIsSeenFromTheFrontAndLeavesTheOthersAtRest) {
    const Pictures posed =
        picturesOf("<ball name='b' at='9 5 0' radius='3'/><pose name='p'><change part='b' radius='4'/></pose>");
    EXPECT_TRUE(posed.at(0).image == picturesOf("<ball at='9 5 0' radius='3'/>").at(0).image);
    EXPECT_TRUE(posed.at(1).image == picturesOf("<ball at='9 5 0' radius='4'/>").at(0).image);
}

TEST(Views, APoseMayHaveViewsAndADensityOfItsOwn) {
    const Pictures posed = picturesOf(
        "<ball name='b' at='9 5 0' radius='3'/>"
        "<pose name='p' views='side back' density='1'><change part='b' radius='4'/></pose>",
        "views='front'");
    ASSERT_THAT(namesOf(posed), ElementsAre("test_front.png", "test_p_side.png", "test_p_back.png"));
    const std::string plain = modelText("<ball at='9 5 0' radius='4'/>", "views='back' pitch='0' density='1'");
    EXPECT_TRUE(posed.at(2).image == bakeText(plain).at(0).image);
}

TEST(Views, APoseMakesTheChangesOfThoseThatItExtendsAndThenItsOwn) {
    const Pictures posed = picturesOf(R"(<ball name='b' at='0 5 0' radius='3'/>
        <pose name='red' views='none'><change part='b' material='red' radius='1' at='5 5 0'/></pose>
        <pose name='big' views='none'><change part='b' radius='4'/></pose>
        <pose name='both' extends='red big'><change part='b' at='0 9 0'/></pose>)");
    ASSERT_THAT(namesOf(posed), ElementsAre("test_front.png", "test_both.png"));
    EXPECT_TRUE(posed.at(1).image == picturesOf("<ball at='0 9 0' radius='4' material='red'/>").at(0).image);
}

TEST(Pictures, AColourStepRoundsEachColourToTheNearestMultipleAndLeavesTheAlpha) {
    const Image fine = picturesOf("<ball at='0 5 0' radius='4'/>", "views='front'").at(0).image;
    const Image coarse = picturesOf("<ball at='0 5 0' radius='4'/>", "views='front' colour_step='5'").at(0).image;
    ASSERT_EQ(coarse.size(), fine.size());
    EXPECT_FALSE(coarse == fine);
    EXPECT_TRUE(std::ranges::equal(coarse.pixels(), fine.pixels(), [](Rgba rounded, Rgba exact) {
        return rounded.g % 5 == 0 && std::abs(rounded.g - exact.g) <= 2 && rounded.a == exact.a;
    }));
}

TEST(Glow, IsAHalfSizePictureOfItsOwnWithAHalo) {
    const Pictures pictures = picturesOf("<ball at='0 10 0' radius='4' material='lamp'/>");
    ASSERT_THAT(namesOf(pictures), ElementsAre("test_front.png", "test_front_glow.png"));
    const Image& body = pictures[0].image;
    const Image& glow = pictures[1].image;
    ASSERT_EQ(glow.size(), (Size{body.width() / 2, body.height() / 2}));
    const Extent ball = extentOf(body);
    const int middleRow = (ball.top + ball.bottom) / 4;
    EXPECT_GT(glow.at(glow.width() / 2, middleRow).g, 200);
    EXPECT_EQ(glow.at(glow.width() / 2, middleRow).r, 0);
    EXPECT_GT(glow.at(ball.left / 2 - 1, middleRow).g, 0);
}

TEST(Glow, IsHiddenByWhatIsOpaqueButNotByWhatIsClear) {
    const auto lampIn = [](std::string_view material) {
        return namesOf(picturesOf(fmt::format(
            "<ball at='0 10 0' radius='6' material='{}'/><ball at='0 10 0' radius='2' material='lamp'/>", material)));
    };
    EXPECT_THAT(lampIn("red"), ElementsAre("test_front.png"));
    EXPECT_THAT(lampIn("jelly"), ElementsAre("test_front.png", "test_front_glow.png"));
}

TEST(Pictures, AnEdgeIsSmoothedWithoutADarkFringe) {
    const Image image = picturesOf("<ball at='0 10 0' radius='8' material='red'/>").at(0).image;
    int edgePixels = 0;
    for (const Rgba pixel : image.pixels()) {
        if (pixel.a == 0 || pixel.a == 255) continue;
        ++edgePixels;
        EXPECT_GT(pixel.r, 60);
    }
    EXPECT_GT(edgePixels, 50);
}

TEST(Pictures, ADraftIsCoarserButShowsTheSame) {
    const Scratch scratch;
    const auto file = scratch.write("test.xml", modelText("<ball at='0 9 0' radius='8'/>", "views='front'"));
    Workers workers(1);
    Problems problems;
    const Image draft = bakeModel(file, workers, problems, {BakeQuality::Draft}).value().at(0).image;
    const Image finished = bakeFile(file).at(0).image;
    EXPECT_FALSE(draft == finished);
    EXPECT_NEAR(draft.width(), finished.width(), 4);
    EXPECT_NEAR(draft.height(), finished.height(), 2);
    EXPECT_NEAR(brightnessOf(draft.at(draft.width() / 2, 60)), brightnessOf(finished.at(finished.width() / 2, 60)), 5);
}

TEST(Pictures, AreTheSameOnAnyNumberOfThreads) {
    const std::string text = modelText("<ball at='0 2 0' radius='60 2 2' lumps='1 2'/>", "views='back' density='2'");
    EXPECT_TRUE(bakeText(text, 1).at(0).image == bakeText(text, 3).at(0).image);
}

}  // namespace
}  // namespace cresset::recipes
