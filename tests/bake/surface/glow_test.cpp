#include <gmock/gmock.h>

#include "../recipes.hpp"

namespace cresset::recipes {
namespace {

/// Grey stone, with `layers` of a red that glows.
Pictures withEmbers(const std::string& attributes, const std::string& layers) {
    return bakeText("<surface size='100 100' " + attributes +
                    "><material name='stone' colour='#888'/><material name='ember' colour='#f00' luminous='1'/>"
                    "<lay material='stone'/>" +
                    layers + "</surface>");
}

TEST(Glow, IsWhatIsLuminousAndALittleOfTheStoneRoundIt) {
    const Image glow = withEmbers("", "<lay material='ember' rect='40 40 60 60'/>").at(1).image;
    EXPECT_EQ(glow.at(50, 50).r, 255);
    EXPECT_THAT(glow.at(62, 50).r, testing::AllOf(testing::Gt(40), testing::Lt(160)));
    EXPECT_EQ(glow.at(62, 50).g, 0);
    EXPECT_EQ(glow.at(80, 50).r, 0);
}

TEST(Glow, SpillsAcrossOnlyTheEdgesThatTile) {
    const Image glow = withEmbers("tile='sideways'", "<lay material='ember' rect='0 0 10 10'/>").at(1).image;
    EXPECT_GT(glow.at(99, 5).r, 40);
    EXPECT_EQ(glow.at(5, 99).r, 0);
}

TEST(Glow, IsBakedOnlyForAPictureInWhichItShows) {
    EXPECT_THAT(namesOf(withEmbers("",
                                   "<variant name='hot'><stain material='ember'/></variant>"
                                   "<variant name='hidden'><lay material='ember'/><lay material='stone'/></variant>")),
                testing::ElementsAre("test.png", "test_hot.png", "test_hot_glow.png", "test_hidden.png"));
}

TEST(Glow, MayBeAVariantUnlessThatPictureIsLuminousToo) {
    EXPECT_THAT(namesOf(withEmbers("", "<variant name='glow'/>")), testing::ElementsAre("test.png", "test_glow.png"));
    const auto clashesAt = [](const char* name) {
        return testing::ThrowsMessage<std::runtime_error>(
            testing::HasSubstr(fmt::format("error: \"{}\" would be both a variant and the glow", name)));
    };
    EXPECT_THAT([] { withEmbers("", "<lay material='ember'/><variant name='glow'/>"); }, clashesAt("test_glow"));
    EXPECT_THAT([] { withEmbers("", "<variant name='a_glow'/><variant name='a'><lay material='ember'/></variant>"); },
                clashesAt("test_a_glow"));
}

TEST(Jpeg, IsOnlyForPicturesWithNoHole) {
    EXPECT_THAT(namesOf(withEmbers("jpeg='80'", "<variant name='open'><cut disc='50 50 9'/></variant>")),
                testing::ElementsAre("test.jpg", "test_open.png"));
}

}  // namespace
}  // namespace cresset::recipes
