// Measures a solid: how far its surface is from a point, and what that surface is like.
//
// An octree grows wherever the field is asked. A cube near the surface is small, and lists the few parts that matter
// in it. A cube far from the surface is large, and answers from the distances at its corners.
#pragma once

#include <array>

#include "bake/shape/gauge.hpp"

namespace cresset::bake::shape {

inline constexpr float finestGrain = 0.75F;

/// Each thread needs its own. What it was asked before changes its speed but never its answers.
class Field {
public:
    /// `grain` is the side of the smallest cubes, in units.
    Field(const Solid& solid, Substances substances, Culling culling, float grain = finestGrain);

    const Bounds& bounds() const { return solid_.bounds; }
    /// In measurements of a sphere or a box.
    std::int64_t effort() const { return gauge_.effort(); }

    /// Negative inside, and at most `reach`. Exact within a third of the grain of the surface, and close beyond.
    float distance(Vec3 at, float reach);
    Coat coat(const Site& site) { return gauge_.coat(cubes_.front().list, site); }

private:
    using CubeIndex = std::uint32_t;

    struct Cube {
        Vec3 middle;
        float halfSide = 0;
        float furthest = faraway;  ///< No point in it is further from the surface.
        bool isFar = false;
        std::array<CubeIndex, 8> octants{};  ///< Each is 0 until it is needed.
        std::array<float, 8> corners{};      ///< Of a far cube.
        std::vector<float> lattice;          ///< The 27 corners of its octants, each NaN until it is needed.
        Shortlist list;                      ///< Of a near cube.

        bool holds(Vec3 at) const { return largestOf(magnitudes(at - middle)) < halfSide * 0.999F; }
        float betweenCorners(Vec3 at) const;
    };

    const Cube& cubeAround(Vec3 at);
    Cube octantOf(Cube& outer, unsigned octant);
    float latticeDistance(Cube& cube, Vec3 step);

    const Solid& solid_;
    bool isEmpty_;
    float grain_;
    Gauge gauge_;
    std::vector<Cube> cubes_;  ///< The first holds all the others, and lists every part.
    CubeIndex latest_ = 0;
};

}  // namespace cresset::bake::shape
