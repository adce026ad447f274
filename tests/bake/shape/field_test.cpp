#include <gtest/gtest.h>

#include "bake/noise.hpp"
#include "models.hpp"

namespace cresset::recipes {
namespace {

using namespace bake::shape;

Model beadsOnAString() {
    return modelFrom(
        modelText("<group at='0 30 0' blend='1'><ball radius='2' copies='40' step='5 0 0'/>"
                  "<cut><box at='50 2 0' size='60 2 9'/></cut></group>"));
}

Vec3 pointNearBeads(int index) {
    const auto draw = [index](int axis) { return bake::latticeValue(index, axis, 0, 0); };
    return {draw(0) * 200, 22 + draw(1) * 16, draw(2) * 16 - 8};
}

TEST(Octree, IsExactNearTheSurfaceAndCloseBeyond) {
    const Model model = beadsOnAString();
    Field culled(*model.shots[0].solid, anySubstance, Culling::Full);
    Field whole(*model.shots[0].solid, anySubstance, Culling::None);
    for (int i = 0; i < 3000; ++i) {
        const float exact = whole.distance(pointNearBeads(i), 20);
        const float tolerance = std::abs(exact) < finestGrain / 3 ? 1e-3F : std::abs(exact) / 3;
        ASSERT_NEAR(culled.distance(pointNearBeads(i), 20), exact, tolerance) << i;
    }
}

TEST(Octree, AnswersTheSameWhateverItWasAskedBefore) {
    const Model model = beadsOnAString();
    Field used(*model.shots[0].solid, anySubstance, Culling::Full);
    for (int i = 0; i < 500; ++i) {
        Field fresh(*model.shots[0].solid, anySubstance, Culling::Full);
        ASSERT_EQ(used.distance(pointNearBeads(i), 5), fresh.distance(pointNearBeads(i), 5)) << i;
    }
}

TEST(Octree, MeasuresOnlyThePartsAtHand) {
    const Model model = beadsOnAString();
    Field field(*model.shots[0].solid, anySubstance, Culling::Full);
    constexpr Vec3 onABead{150, 32, 0};
    field.distance(onABead, 1);
    const std::int64_t before = field.effort();
    field.distance(onABead, 1);
    EXPECT_LT(field.effort() - before, 8);
}

}  // namespace
}  // namespace cresset::recipes
