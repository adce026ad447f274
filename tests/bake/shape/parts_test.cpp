#include <gmock/gmock.h>

#include "models.hpp"

namespace cresset::recipes {
namespace {

bool isRed(const bake::shape::Coat& coat) { return coat.colour.x > 0.99F && coat.colour.z < 0.01F; }
bool isBlue(const bake::shape::Coat& coat) { return coat.colour.z > 0.99F && coat.colour.x < 0.01F; }

TEST(Placing, APartIsScaledThenTurnedThenMoved) {
    const Shape shape("<limb points='0 0 0 1, 0 0 5 1' scale='1 1 2' turn='0 90 0' at='0 7 0'/>");
    EXPECT_TRUE(shape.holds({11.9F, 7, 0}));
    EXPECT_FALSE(shape.holds({12.1F, 7, 0}));
}

TEST(Placing, RollComesBeforePitchAndPitchBeforeYaw) {
    const auto turned = [](std::string_view turn) {
        return Shape(fmt::format("<group turn='{}'><ball at='10 0 0' radius='1'/></group>", turn));
    };
    EXPECT_TRUE(turned("0 0 90").holds({0, 10, 0}));
    EXPECT_TRUE(turned("90 0 90").holds({0, 0, 10}));
    EXPECT_TRUE(turned("90 90 90").holds({10, 0, 0}));
}

TEST(Placing, ThePivotStaysWhereItIs) {
    const Shape shape("<limb points='10 0 0 1, 20 0 0 1' pivot='10 0 0' turn='0 0 90'/>");
    EXPECT_TRUE(shape.holds({10, 0, 0}));
    EXPECT_TRUE(shape.holds({10, 10, 0}));
}

TEST(Blends, FillTheGapBetweenPartsAndLeaveTheFarSidesAlone) {
    const Shape apart("<ball at='5.2 0 0' radius='5' mirror='true'/>");
    const Shape blended("<group blend='2'><ball at='5.2 0 0' radius='5' mirror='true'/></group>");
    EXPECT_FALSE(apart.holds({}));
    EXPECT_TRUE(blended.holds({}));
    EXPECT_FLOAT_EQ(blended.distance({11, 0, 0}), apart.distance({11, 0, 0}));
}

TEST(Blends, DoNotReachIntoAnInnerGroup) {
    EXPECT_FALSE(
        Shape("<group blend='2'><group><ball at='5.2 0 0' radius='5' mirror='true'/></group></group>").holds({}));
}

TEST(Blends, MixMaterialsWhereTheyMeet) {
    const Shape shape(
        "<group blend='2'><ball at='-3 0 0' radius='5' material='red'/><ball at='3 0 0' radius='5' material='blue'/>"
        "</group>");
    EXPECT_TRUE(isRed(shape.coat({-8, 0, 0})));
    EXPECT_TRUE(isBlue(shape.coat({8, 0, 0})));
    EXPECT_NEAR(shape.coat({0, 4.6F, 0}).colour.x, 0.5, 0.01);
    EXPECT_NEAR(shape.coat({0, 4.6F, 0}).colour.z, 0.5, 0.01);
}

TEST(Tools, ACutTakesOnlyFromWhatIsBeforeItInItsGroup) {
    const Shape shape(
        "<ball at='0 3 0' radius='1'/>"
        "<group><box size='20'/><cut><ball radius='5'/></cut><ball at='0 -3 0' radius='1'/></group>");
    EXPECT_FALSE(shape.holds({}));
    EXPECT_TRUE(shape.holds({6, 0, 0}));
    EXPECT_TRUE(shape.holds({0, 3, 0}));
    EXPECT_TRUE(shape.holds({0, -3, 0}));
}

TEST(Tools, ACutShowsWhatItCutsIntoUnlessItHasAMaterial) {
    const auto hollow = [](std::string_view attributes) {
        const Shape shape(fmt::format("<box size='20' material='red'/><cut {}><ball radius='5'/></cut>", attributes));
        return shape.coat({5, 0, 0});
    };
    EXPECT_TRUE(isRed(hollow("")));
    EXPECT_TRUE(isBlue(hollow("material='blue'")));
}

TEST(Tools, AKeepLeavesWhatBothShare) {
    const Shape shape("<ball radius='5'/><keep><ball at='6 0 0' radius='5'/></keep>");
    EXPECT_TRUE(shape.holds({3, 0, 0}));
    EXPECT_FALSE(shape.holds({-3, 0, 0}));
    EXPECT_FALSE(shape.holds({8, 0, 0}));
}

TEST(Tools, PaintChangesTheCoatAndNotTheShape) {
    const Shape shape("<ball radius='5' material='red'/><paint material='blue'><ball at='5 0 0' radius='2'/></paint>");
    EXPECT_TRUE(isBlue(shape.coat({5, 0, 0})));
    EXPECT_TRUE(isRed(shape.coat({-5, 0, 0})));
    EXPECT_FALSE(shape.holds({6, 0, 0}));
}

TEST(Copies, AMirrorReflectsThePartAndItsTurn) {
    const Shape shape("<limb points='0 0 0 1, 10 0 0 1' at='5 0 3' turn='0 0 90' mirror='true'/>");
    EXPECT_TRUE(shape.holds({5, 10, 3}));
    EXPECT_TRUE(shape.holds({-5, 10, 3}));
    EXPECT_FALSE(shape.holds({-5, -10, 3}));
}

TEST(Copies, StepSpinAndGrowAddUp) {
    const Shape row("<ball radius='1' copies='3' step='10 0 0' grow='2'/>");
    EXPECT_NEAR(row.distance({10, 0, 0}), -2, 1e-3);
    EXPECT_NEAR(row.distance({30, 0, 0}), -4, 1e-3);
    EXPECT_FALSE(row.holds({70, 0, 0}));
    const Shape arc("<ball at='0 0 10' radius='1' copies='3' spin='0 90 0'/>");
    EXPECT_TRUE(arc.holds({10, 0, 0}));
    EXPECT_TRUE(arc.holds({0, 0, -10}));
    EXPECT_FALSE(arc.holds({-10, 0, 0}));
}

TEST(Copies, ChanceFollowsTheSeedAndStaysWithinTheScatter) {
    const auto strewn = [](int seed) {
        return Shape(fmt::format("<ball radius='1' copies='20' scatter='10 0 10' seed='{}'/>", seed));
    };
    EXPECT_EQ(strewn(1).distance({}), strewn(1).distance({}));
    EXPECT_NE(strewn(1).distance({}), strewn(2).distance({}));
    EXPECT_GE(strewn(1).distance({0, 5, 0}), 4);
    EXPECT_GE(strewn(1).distance({15, 0, 0}), 4);
}

TEST(Segments, FitTheirChildrenToEachStretch) {
    const Shape shape("<segments points='0 0 0 1, 20 0 0 3, 20 40 0 1'><ball at='0 0 5' radius='1 1 5'/></segments>");
    EXPECT_TRUE(shape.holds({19, 0, 0}));
    EXPECT_FALSE(shape.holds({10, 0, 1.1F}));
    EXPECT_TRUE(shape.holds({20, 20, 2.9F}));
}

TEST(Lumps, MoveASurfaceBothWaysByNoMoreThanTheirHeight) {
    const Shape shape("<box size='60 10 10' lumps='1 2'/>");
    std::vector<float> distances;
    for (int x = -25; x <= 25; ++x) distances.push_back(shape.distance({static_cast<float>(x), 5, 0}));
    EXPECT_THAT(std::ranges::min(distances), testing::FloatNear(-0.6F, 0.4F));
    EXPECT_THAT(std::ranges::max(distances), testing::FloatNear(0.6F, 0.4F));
}

TEST(Definitions, ShowOnlyWhereUsedAndTakeTheMaterialThere) {
    const Shape shape("<use shape='bead' at='9 0 0' material='red'/><use shape='bead' at='-9 0 0' material='blue'/>",
                      "<define name='bead'><ball radius='2'/></define>");
    EXPECT_FALSE(shape.holds({}));
    EXPECT_TRUE(isRed(shape.coat({11, 0, 0})));
    EXPECT_TRUE(isBlue(shape.coat({-11, 0, 0})));
}

TEST(Poses, ReplaceTheAttributesThatTheyNameOnBothSidesOfAMirror) {
    const Shape shape("<ball name='hand' at='10 0 0' radius='2' mirror='true'/>",
                      "<pose name='up'><change part='hand' at='10 20 0'/></pose>");
    EXPECT_FALSE(shape.holds({10, 0, 0}));
    EXPECT_NEAR(shape.distance({10, 20, 0}), -2, 1e-3);
    EXPECT_NEAR(shape.distance({-10, 20, 0}), -2, 1e-3);
}

TEST(Poses, HideAndRevealParts) {
    const Shape shape("<ball name='a' radius='2'/><ball name='b' at='9 0 0' radius='2' hidden='true'/>",
                      "<pose name='p'><change part='a' hidden='true'/><change part='b' hidden='false'/></pose>");
    EXPECT_FALSE(shape.holds({}));
    EXPECT_TRUE(shape.holds({9, 0, 0}));
}

TEST(Materials, TheJointOfALimbHasTheLimbsCoat) {
    const Shape shape("<limb points='-9 -9 0 2, 0 0 0 2, 9 -9 0 2' material='red'/>");
    for (int degrees = -40; degrees <= 40; ++degrees) {
        const Vec3 onJoint = bake::shape::turning({0, 0, static_cast<float>(degrees)}).point({0, 2, 0});
        EXPECT_TRUE(isRed(shape.coat(onJoint))) << degrees;
    }
}

TEST(Materials, DustLiesOnTopAndABellyBelow) {
    const auto ballWith = [](std::string_view detail) {
        return Shape("<ball radius='5' material='m'/>",
                     fmt::format("<material name='m' colour='#f00'><{} colour='#00f'/></material>", detail));
    };
    const auto blueAt = [](const Shape& ball, float y) { return ball.coat({0, 5 * y, 0}, {0, y, 0}).colour.z; };
    EXPECT_GT(blueAt(ballWith("dust"), 1), 0.5);
    EXPECT_EQ(blueAt(ballWith("dust"), -1), 0);
    EXPECT_GT(blueAt(ballWith("belly"), -1), 0.5);
    EXPECT_EQ(blueAt(ballWith("belly"), 1), 0);
}

TEST(Materials, AGreaterShareCoversMore) {
    const auto coverOf = [](std::string_view detail, double share) {
        const Shape bar(
            "<box size='400 10 10' material='m'/>",
            fmt::format("<material name='m' colour='#f00'><{} share='{}' colour='#00f'/></material>", detail, share));
        float sum = 0;
        for (int x = -190; x < 190; ++x) sum += bar.coat({static_cast<float>(x), 0, 5}).colour.z;
        return sum;
    };
    for (const std::string_view detail : {"mottle", "spots", "veins", "cracks", "warts"}) {
        EXPECT_GT(coverOf(detail, 0.8), 2 * coverOf(detail, 0.2)) << detail;
    }
}

}  // namespace
}  // namespace cresset::recipes
