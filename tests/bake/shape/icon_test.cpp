#include <gmock/gmock.h>

#include "models.hpp"

namespace cresset::recipes {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Image iconFrom(std::string_view body) { return bakeText(modelText(body, "views='none'")).at(0).image; }

int opaquePixelsOf(const Image& image) {
    return static_cast<int>(std::ranges::count_if(image.pixels(), [](Rgba pixel) { return pixel.a >= 128; }));
}

TEST(Icon, ComesAfterTheSpritesWithNoGlowOfItsOwn) {
    const Pictures pictures =
        bakeText(modelText("<ball at='0 3 0' radius='3' material='lamp'/><icon/>", "views='front' density='1'"));
    ASSERT_THAT(namesOf(pictures), ElementsAre("test_front.png", "test_front_glow.png", "test_icon.png"));
    EXPECT_EQ(pictures[2].image.size(), (Size{128, 128}));
    EXPECT_GT(pictures[2].image.at(64, 64).g, 200);
    EXPECT_EQ(pictures[2].image.at(2, 2).a, 0);
}

TEST(Icon, IsFilledWhateverTheModelsSizeAndPlaceEvenUnderTheFloor) {
    for (const std::string_view ball : {"radius='2'", "radius='40' at='90 -70 5'"}) {
        const Image icon = iconFrom(fmt::format("<ball {}/><icon size='51'/>", ball));
        ASSERT_EQ(icon.size(), (Size{51, 51}));
        EXPECT_NEAR(opaquePixelsOf(rowOf(icon, 25)), 48, 1) << ball;
        EXPECT_NEAR(opaquePixelsOf(columnOf(icon, 25)), 48, 1) << ball;
        EXPECT_EQ(opaquePixelsOf(rowOf(icon, 0)) + opaquePixelsOf(rowOf(icon, 50)), 0) << ball;
    }
}

TEST(Icon, IsChangedAndThenTurned) {
    const Image icon = iconFrom(
        "<box name='bar' size='20 2 2'/>"
        "<icon size='32' turn='0 0 -45'><change part='bar' size='2 20 2'/></icon>");
    EXPECT_EQ(icon.at(26, 5).a, 255);
    EXPECT_EQ(icon.at(5, 5).a, 0);
}

TEST(Icon, MistakesAreReported) {
    for (const auto& [body, message] : std::vector<std::pair<std::string, std::string>>{
             {"<ball radius='1'/>", "asks for no picture"},
             {"<icon/>", "is empty"},
             {"<ball radius='1'/><cut><ball radius='2'/></cut><icon/>", "is empty"},
             {"<ball radius='1'/><icon size='5000'/>", "size must be"},
             {"<ball radius='1'/><icon turn='9'/>", "turn must be"},
             {"<ball radius='1'/><icon/><icon/>", "<icon>"},
             {"<ball radius='1'/><icon><change part='arm'/></icon>", "unknown part"},
             {"<ball radius='1'/><pose name='icon'/>", "no pose can have that name"}}) {
        EXPECT_THAT(problemsIn(Scratch().write("test.xml", modelText(body, "views='none'"))), HasSubstr(message));
    }
}

}  // namespace
}  // namespace cresset::recipes
