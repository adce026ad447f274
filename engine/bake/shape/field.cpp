#include "bake/shape/field.hpp"

#include <limits>
#include <numbers>

namespace cresset::bake::shape {

namespace {

/// In units. Shading looks this far beyond a solid.
constexpr float surroundingRoom = 8;
/// In half sides, from a cube's middle to the surface. From here on distance is smooth enough to interpolate.
constexpr float farEnough = 2.7F;

/// From the middle of a cube whose half side is 1. Bits 0, 1 and 2 choose the high end of x, y and z.
Vec3 cornerOf(unsigned octant) {
    const auto end = [octant](unsigned bit) { return (octant & bit) != 0 ? 1.0F : -1.0F; };
    return {end(1), end(2), end(4)};
}

unsigned octantTowards(Vec3 offset) {
    return (offset.x >= 0 ? 1U : 0U) | (offset.y >= 0 ? 2U : 0U) | (offset.z >= 0 ? 4U : 0U);
}

}  // namespace

Field::Field(const Solid& solid, Substances substances, Culling culling, float grain)
    : solid_(solid), isEmpty_(!solid.substances.overlap(substances)), grain_(grain), gauge_(culling), cubes_(1) {
    Cube& all = cubes_.front();
    all.list = listOf(solid, substances);
    if (solid.bounds.isEmpty() || culling == Culling::None) return;
    all.middle = (solid.bounds.low + solid.bounds.high) / 2;
    all.halfSide = grain / 2;
    while (all.halfSide < largestOf(solid.bounds.high - all.middle) + surroundingRoom) all.halfSide *= 2;
}

float Field::distance(Vec3 at, float reach) {
    if (isEmpty_) return reach;
    const Cube& cube = cubeAround(at);
    const float measured = cube.isFar ? cube.betweenCorners(at) : gauge_.distance(cube.list, at, reach);
    return std::min(std::max(measured, -at.y), reach);  // Nothing shows below the floor.
}

float Field::Cube::betweenCorners(Vec3 at) const {
    const Vec3 share = (at - middle) * (0.5F / halfSide) + evenly(0.5F);
    const auto edge = [&](std::size_t first) { return between(corners[first], corners[first + 1], share.x); };
    return between(between(edge(0), edge(2), share.y), between(edge(4), edge(6), share.y), share.z);
}

const Field::Cube& Field::cubeAround(Vec3 at) {
    if (latest_ != 0 && cubes_[latest_].holds(at)) return cubes_[latest_];
    latest_ = 0;
    if (!cubes_.front().holds(at)) return cubes_.front();
    while (!cubes_[latest_].isFar && cubes_[latest_].halfSide > grain_ / 2) {
        const unsigned octant = octantTowards(at - cubes_[latest_].middle);
        if (cubes_[latest_].octants[octant] == 0) {
            cubes_.push_back(octantOf(cubes_[latest_], octant));
            cubes_[latest_].octants[octant] = static_cast<CubeIndex>(cubes_.size() - 1);
        }
        latest_ = cubes_[latest_].octants[octant];
    }
    return cubes_[latest_];
}

Field::Cube Field::octantOf(Cube& outer, unsigned octant) {
    const float halfSide = outer.halfSide / 2;
    const float radius = halfSide * std::numbers::sqrt3_v<float>;
    Cube cube{.middle = outer.middle + cornerOf(octant) * halfSide, .halfSide = halfSide};
    const float distance = gauge_.distance(outer.list, cube.middle, outer.furthest);
    cube.furthest = std::max(distance, 0.0F) + radius;
    cube.isFar = std::abs(distance) > farEnough * halfSide;
    if (!cube.isFar) {
        cube.list = sifted(outer.list, cube.middle, radius, cube.furthest);
        return cube;
    }
    for (unsigned corner = 0; corner < cube.corners.size(); ++corner) {
        cube.corners[corner] = latticeDistance(outer, (cornerOf(octant) + cornerOf(corner)) / 2);
    }
    return cube;
}

/// Each of `step` is -1, 0 or 1 half sides from the middle.
float Field::latticeDistance(Cube& cube, Vec3 step) {
    cube.lattice.resize(27, std::numeric_limits<float>::quiet_NaN());
    float& known = cube.lattice[static_cast<std::size_t>(dot(step + evenly(1), {1, 3, 9}))];
    if (std::isnan(known)) known = gauge_.distance(cube.list, cube.middle + step * cube.halfSide, cube.furthest);
    return known;
}

}  // namespace cresset::bake::shape
