// Rays are cast a bundle at a time, and each must still come to its own wall.
#include "view/sight.hpp"

#include <gtest/gtest.h>

#include "random_scene.hpp"
#include "view/capture.hpp"

namespace cresset {
namespace {

/// In cells, from the middle of the face to where the column's ray meets its plane.
double missOf(const Camera& camera, const FaceRun& run, int column) {
    const Ray ray = camera.rayThrough(column);
    const Direction sideways = turned(run.side, Side::Right);
    const Point toFace = middleOf(run.cell) + unitTo(run.side) * 0.5_fx - camera.eye;
    const double slope = static_cast<double>(ray.along(sideways)) / static_cast<double>(ray.along(run.side));
    return std::abs(dot(toFace, unitTo(run.side)).toDouble() * slope - dot(toFace, unitTo(sideways)).toDouble());
}

TEST(Sight, EachColumnsRayPassesThroughTheFacesThatItIsGiven) {
    int columns = 0;
    for (int seed = 0; seed < 96; ++seed) {
        const DrawnWorld world = randomWorld(seed);
        Scene scene;
        captureScene(world, LensKind::Default, Fixed::ratio(seed % 5, 5), scene);
        const Camera camera(defaultLens({1920, 1080}), scene.viewer);
        Sight sight;
        sight.cast(scene, camera);
        for (const auto* runs : {&sight.walls, &sight.panels}) {
            for (const FaceRun& run : *runs) {
                columns += run.end - run.begin;
                EXPECT_LE(std::max(missOf(camera, run, run.begin), missOf(camera, run, run.end - 1)), 0.50001)
                    << "seed " << seed << ", columns " << run.begin << " to " << run.end;
            }
        }
    }
    EXPECT_GT(columns, 100'000);
}

}  // namespace
}  // namespace cresset
