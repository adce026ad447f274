#include <gmock/gmock.h>

#include "models.hpp"

namespace cresset::recipes {
namespace {

/// In units.
constexpr float hair = 1e-3F;

void expectOnSurface(std::string_view part, std::initializer_list<Vec3> points) {
    const Shape shape(part);
    for (const Vec3 at : points) {
        EXPECT_NEAR(shape.distance(at), 0, hair) << part << " at " << at.x << ' ' << at.y << ' ' << at.z;
    }
}

TEST(Primitives, ABallHasOneRadiusOrThree) {
    const Shape ball("<ball radius='5'/>");
    EXPECT_NEAR(ball.distance({}), -5, hair);
    EXPECT_NEAR(ball.distance({6, 8, 0}), 5, hair);
    expectOnSurface("<ball radius='2 3 4'/>", {{2, 0, 0}, {0, -3, 0}, {0, 0, 4}});
}

TEST(Primitives, ABoxIsCentredAndRoundedWithinItsSize) {
    expectOnSurface("<box size='2 4 6'/>", {{1, 0, 0}, {0, -2, 0}, {1, 2, 3}});
    expectOnSurface("<box size='2 4 6' round='1'/>", {{1, 0, 0}, {0, -2, 0}, {0, 0, 3}});
    EXPECT_NEAR(Shape("<box size='2 4 6' round='1'/>").distance({1, 2, 3}), std::sqrt(3.0F) - 1, hair);
}

TEST(Primitives, ACylinderStandsOnItsBaseAndTapersToItsTop) {
    expectOnSurface("<cylinder radius='4' top='2' height='10'/>", {{0, 0, 0}, {0, 10, 0}, {3, 5, 0}, {0, 5, -3}});
    EXPECT_TRUE(Shape("<cylinder radius='4' height='10'/>").holds({0, 5, 0}));
}

TEST(Primitives, WithSidesTheRadiusReachesTheMiddleOfEachFace) {
    expectOnSurface("<cylinder radius='4' height='10' sides='4'/>", {{0, 5, 4}, {3, 5, 4}, {4, 5, -4}});
}

TEST(Primitives, ARingLiesFlatAndDrawsOutIntoALink) {
    expectOnSurface("<ring radius='5' thickness='2'/>", {{6, 0, 0}, {0, 0, 4}, {5, 1, 0}});
    expectOnSurface("<ring radius='5' thickness='2' straight='4'/>", {{6, 0, 2}, {0, 0, -8}});
    EXPECT_FALSE(Shape("<ring radius='5' thickness='2'/>").holds({}));
}

TEST(Primitives, ALimbIsTheConeThatTouchesItsSpheres) {
    // The radii differ by 3 over a length of 5, so the side's normal is (0.6, 0.8).
    expectOnSurface("<limb points='0 0 0 4, 5 0 0 1'/>", {{-4, 0, 0}, {6, 0, 0}, {2.4F, 3.2F, 0}, {4, 2, 0}});
}

TEST(Primitives, ASphereCanSwallowTheRestOfItsLimb) {
    expectOnSurface("<limb points='0 0 0 4, 1 0 0 1'/>", {{4, 0, 0}, {0, 4, 0}});
    expectOnSurface("<limb points='0 0 0 2, 0 0 0 2'/>", {{2, 0, 0}});
}

TEST(Primitives, ACurvedLimbKeepsItsPointsAndBowsBetweenThem) {
    const Shape straight("<limb points='-20 0 0 0.5, 0 20 0 0.5, 20 0 0 0.5'/>");
    const Shape curved("<limb points='-20 0 0 0.5, 0 20 0 0.5, 20 0 0 0.5' curved='true'/>");
    EXPECT_TRUE(curved.holds({0, 20, 0}));
    EXPECT_TRUE(straight.holds({10, 10, 0}));
    EXPECT_FALSE(curved.holds({10, 10, 0}));
}

TEST(Primitives, ALatheIsSpunAboutTheUprightAndClosedAtBothEnds) {
    expectOnSurface("<lathe points='2 0, 6 4, 1 8'/>", {{6, 4, 0}, {0, 2, -4}, {0, 0, 0}, {0, 8, 0}});
    EXPECT_LT(Shape("<lathe points='2 0, 6 4, 1 8'/>").distance({0, 4, 0}), -3);
}

TEST(Primitives, APlateMayHaveANotch) {
    const Shape plate("<plate points='-4 0, 4 0, 4 8, 0 3, -4 8' thickness='2'/>");
    EXPECT_NEAR(plate.distance({0, 1, 3}), 2, hair);
    EXPECT_TRUE(plate.holds({3, 5, 0}));
    EXPECT_FALSE(plate.holds({0, 5, 0}));
}

}  // namespace
}  // namespace cresset::recipes
