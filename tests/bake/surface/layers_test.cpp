#include <gmock/gmock.h>

#include "../recipes.hpp"

namespace cresset::recipes {
namespace {

constexpr Rgba red{255, 0, 0};
constexpr Rgba blue{0, 0, 255};
constexpr Rgba grey{128, 128, 128};
constexpr Rgba hole{0, 0, 0, 0};

/// 40 by 40, with a pixel to each unit.
Image pictureOf(const std::string& layers) {
    const std::string start = R"(<surface size="40 40" units="40"><material name="red" colour="#f00"/>
        <material name="blue" colour="#00f"/><material name="grey" colour="#808080"/>)";
    return bakeText(start + layers + "</surface>").front().image;
}

double areaOf(const Image& image) {
    double area = 0;
    for (const Rgba pixel : image.pixels()) area += pixel.a / 255.0;
    return area;
}

TEST(Layers, ALaterOneIsLaidOverAnEarlierOneHoweverLow) {
    const Image image = pictureOf(R"(<lay material="red" height="5"/><lay material="blue" band="20 40"/>)");
    EXPECT_EQ(image.at(20, 19), red);
    EXPECT_EQ(image.at(20, 20), blue);
}

TEST(Layers, AHeapShowsOnlyWhereItIsHigher) {
    const Image image = pictureOf(R"(<lay material="red"/><heap material="blue" slope="1 0"/>)");
    EXPECT_EQ(image.at(18, 20), red);
    EXPECT_EQ(image.at(22, 20), blue);
}

TEST(Layers, AnEmbossAddsToTheHeightAndKeepsTheColour) {
    const Image image = pictureOf(
        R"(<lay material="red" height="2"/><emboss band="0 20" height="2"/><heap material="blue" height="3"/>)");
    EXPECT_EQ(image.at(20, 10), red);
    EXPECT_EQ(image.at(20, 30), blue);
}

TEST(Layers, PaintCoversColourButFillsNoHole) {
    const Image image = pictureOf(R"(<lay material="red" band="0 20"/><paint material="blue"/>)");
    EXPECT_EQ(image.at(20, 10), blue);
    EXPECT_EQ(image.at(20, 30), hole);
}

TEST(Layers, AStainMultiplies) {
    EXPECT_EQ(pictureOf(R"(<lay material="red"/><stain material="grey"/>)").at(9, 9), (Rgba{128, 0, 0}));
}

TEST(Layers, ACutMakesAHoleThatLaterLayersCanCross) {
    const Image image = pictureOf(R"(<lay material="red"/><cut disc="20 20 10"/><lay material="blue" band="19 21"/>)");
    EXPECT_EQ(image.at(20, 5), red);
    EXPECT_EQ(image.at(20, 15), hole);
    EXPECT_EQ(image.at(20, 20), blue);
}

TEST(Layers, AFaintOneOverAHoleKeepsItsOwnColour) {
    EXPECT_EQ(pictureOf(R"(<lay material="red" opacity="0.2"/>)").at(9, 9), (Rgba{255, 0, 0, 51}));
}

TEST(Shapes, CoverTheAreaThatGeometrySays) {
    constexpr double pi = 3.1416;
    const std::vector<std::pair<std::string, double>> shapes{{R"(band="5 15")", 400},
                                                             {R"(rect="5 5 25 15")", 200},
                                                             {R"(rect="5 5 25 25" round="5")", 300 + 25 * pi},
                                                             {R"(rect="5 5 25 25" outline="2")", 400 - 256},
                                                             {R"(disc="20 20 10")", 100 * pi},
                                                             {R"(disc="20 20 15 8")", 120 * pi},
                                                             {R"(arch="10 5 30 35")", 400 + 50 * pi},
                                                             {R"(line="10 20 30 20" width="6")", 120 + 9 * pi},
                                                             {R"(polygon="5 5 35 5 5 25")", 300}};
    for (const auto& [shape, area] : shapes) {
        EXPECT_NEAR(areaOf(pictureOf("<lay material='red' " + shape + "/>")), area, 0.02 * area) << shape;
    }
}

TEST(Patches, TakeWhatTheManualSaysOfTheirShare) {
    for (const auto& [share, taken] : {std::pair(0.0, 0.0), {0.2, 0.1}, {0.5, 0.5}, {0.8, 0.9}, {1.0, 1.0}}) {
        const Image image = pictureOf(fmt::format("<lay material='red'><patches size='3' share='{}'/></lay>", share));
        EXPECT_NEAR(areaOf(image) / 1600, taken, 0.06) << share;
    }
}

TEST(Patches, GatherInHollows) {
    const Image image = pictureOf(R"(<lay material="red" slope="1 0"/>
        <paint material="blue"><patches size="3" hollows="2"/></paint>)");
    EXPECT_EQ(columnOf(image, 10), Image({1, 40}, blue));
    EXPECT_EQ(columnOf(image, 30), Image({1, 40}, red));
}

TEST(Bonds, EveryOtherCourseStartsInTheMiddleOfABlock) {
    const Image image = pictureOf(R"(<lay material="red"><courses rows="2" blocks="2" gap="2"/></lay>)");
    EXPECT_EQ(image.at(10, 10), red);
    EXPECT_EQ(image.at(20, 10), hole);
    EXPECT_EQ(image.at(10, 30), hole);
    EXPECT_EQ(image.at(20, 30), red);
}

TEST(Bonds, WedgesAreMeasuredClockwiseFromTheTop) {
    const Image image = pictureOf(R"(<lay material="red"><wedges centre="20 20" count="2" to="90" gap="0"/></lay>)");
    EXPECT_EQ(image.at(25, 5), red);
    EXPECT_NEAR(areaOf(image), 400, 12);
}

TEST(Groups, PlaceAMotifAsIfItWereWrittenThere) {
    EXPECT_EQ(pictureOf(R"(<motif name="bar"><lay material="red" rect="1 0 5 2"/></motif>
                           <group at="20 10"><group motif="bar" turn="90" scale="2"/></group>)"),
              pictureOf(R"(<lay material="red" rect="16 12 20 20"/>)"));
}

TEST(Groups, RepeatAndMirror) {
    EXPECT_EQ(pictureOf(R"(<group at="20 0" repeat="2" step="0 9" mirror="yes">
                           <lay material="red" rect="4 1 8 3"/></group>)"),
              pictureOf(R"(<lay material="red" rect="24 1 28 3"/><lay material="red" rect="12 1 16 3"/>
                           <lay material="red" rect="24 10 28 12"/><lay material="red" rect="12 10 16 12"/>)"));
}

TEST(Light, LeavesLevelGroundItsOwnColourTimesTheBrightness) {
    EXPECT_EQ(pictureOf(R"(<light/><lay material="grey"/>)"), Image({40, 40}, grey));
    EXPECT_EQ(pictureOf(R"(<light brightness="2"/><lay material="grey"/>)").at(9, 9), (Rgba{175, 175, 175}));
}

TEST(Light, CastsAShadowAwayFromTheLamp) {
    const std::string block = R"(<lay material="grey"/><lay material="grey" rect="15 15 25 25" height="6"/>)";
    const Image fromTop = pictureOf("<light/>" + block);
    EXPECT_LT(brightnessOf(fromTop.at(20, 28)), brightnessOf(fromTop.at(20, 11)) - 30);
    const Image fromRight = pictureOf("<light from='90'/>" + block);
    EXPECT_LT(brightnessOf(fromRight.at(11, 20)), brightnessOf(fromRight.at(28, 20)) - 30);
}

}  // namespace
}  // namespace cresset::recipes
