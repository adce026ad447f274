#include <gmock/gmock.h>

#include "../recipes.hpp"

namespace cresset::recipes {
namespace {

/// A base and two variants of rough stones, with `own` in the second variant.
std::string stonesIn(std::string_view bond, std::string_view own = "") {
    return fmt::format(R"(<surface size="96 96" tile="all" seed="5"><light/>
        <material name="stone" colour="#c0a080" second="#607080" vary="0.4">
          <bumps size="13" octaves="2" height="1" shade="0.6"/><facets size="17" height="1"/>
        </material>
        <material name="dark" colour="#404040"/>
        <lay material="dark" height="-1"/>
        <lay material="stone" bevel="2 1" wobble="0.5 9">{}</lay>
        <stain material="dark" opacity="0.5"><patches size="23" octaves="2" soft="1"/></stain>
        <variant name="b" seed="1"/><variant name="c" seed="2">{}</variant></surface>)",
                       bond, own);
}

/// The greatest difference between neighbouring lines. Not the mean, as a seam may run along a joint.
double roughnessOf(const Image& image, Image (*lineOf)(const Image&, int)) {
    double most = 0;
    for (int i = 1; i < image.width(); ++i) most = std::max(most, differenceOf(lineOf(image, i - 1), lineOf(image, i)));
    return most;
}

constexpr std::string_view courses = R"(<courses rows="4" blocks="3" uneven="0.9" gap="2"/>)";

using Bonds = testing::TestWithParam<std::string_view>;

TEST_P(Bonds, AnyVariantJoinsAnyOtherAboutAsSmoothlyAsItsOwnPixelsDo) {
    const Pictures pictures = bakeText(stonesIn(GetParam()));
    for (const auto lineOf : {columnOf, rowOf}) {
        const double roughness = roughnessOf(pictures[0].image, lineOf);
        for (const BakedImage& first : pictures) {
            for (const BakedImage& second : pictures) {
                EXPECT_LT(differenceOf(lineOf(first.image, 95), lineOf(second.image, 0)), 1.25 * roughness)
                    << first.fileName << " before " << second.fileName;
            }
        }
    }
    EXPECT_GT(differenceOf(pictures[0].image, pictures[1].image), 5);
}

INSTANTIATE_TEST_SUITE_P(Tiling, Bonds,
                         testing::Values("", courses, R"(<flagstones count="7" gap="3"/>)",
                                         R"(<cobbles columns="6" rows="6" gap="1"/>)"));

TEST(Variants, AreNamedAfterTheFileAndComeAfterTheBase) {
    EXPECT_THAT(namesOf(bakeText(stonesIn(""))), testing::ElementsAre("test.png", "test_b.png", "test_c.png"));
}

TEST(Variants, KeepTheirOwnLayersToThemselvesAndOffTheSeams) {
    const Pictures bare = bakeText(stonesIn(courses));
    const Pictures stained = bakeText(stonesIn(courses, R"(<stain material="dark"/>)"));
    EXPECT_EQ(stained[0].image, bare[0].image);
    EXPECT_EQ(stained[1].image, bare[1].image);
    EXPECT_LT(brightnessOf(stained[2].image), brightnessOf(bare[2].image) / 2);
    for (const int edge : {0, 95}) {
        EXPECT_EQ(columnOf(stained[2].image, edge), columnOf(bare[2].image, edge));
        EXPECT_EQ(rowOf(stained[2].image, edge), rowOf(bare[2].image, edge));
    }
}

TEST(Tiling, AShadowFallsAcrossATiledEdgeOnly) {
    const auto leftEdgeWith = [](std::string_view tile) {
        const Pictures pictures = bakeText(fmt::format(R"(<surface size="50 50" tile="{}"><light from="-90"/>
            <material name="m" colour="#808080"/><lay material="m"/><emboss rect="90 0 100 100" height="20"/>
            </surface>)",
                                                       tile));
        return brightnessOf(columnOf(pictures[0].image, 1));
    };
    EXPECT_EQ(leftEdgeWith("no"), 128);
    EXPECT_LT(leftEdgeWith("sideways"), 100);
}

TEST(Baking, GivesTheSamePixelsOnAnyNumberOfThreads) {
    EXPECT_EQ(bakeText(stonesIn(courses), 1).back().image, bakeText(stonesIn(courses), 3).back().image);
}

}  // namespace
}  // namespace cresset::recipes
