// Measures a solid: how far its surface is from a point, and what that surface is like.
#pragma once

#include "bake/shape/octree.hpp"

namespace cresset::bake::shape {

inline constexpr float finestGrain = 0.75F;

/// Each thread needs its own copy, and copies share one octree. What they were asked before changes their speed but
/// never their answers.
class Field {
public:
    /// `grain` is the side of the smallest cubes, in units.
    Field(const Solid& solid, Substances substances, Culling culling, float grain = finestGrain);

    const Bounds& bounds() const { return bounds_; }
    /// In measurements of a sphere or a box.
    std::int64_t effort() const { return gauge_.effort(); }

    /// Negative inside, and at most `reach`. Exact within a third of the grain of the surface, and close beyond.
    float distance(Vec3 at, float reach);
    Coat coat(const Site& site);

private:
    static constexpr int halvingLimit = 23;

    /// Counted in smallest cubes.
    struct Address {
        unsigned x = 0;
        unsigned y = 0;
        unsigned z = 0;
    };

    const Cube& cubeAround(Vec3 at);

    Bounds bounds_;
    bool isEmpty_;
    Gauge gauge_;
    std::shared_ptr<const Cube> whole_;
    Vec3 corner_;
    float cubesToAUnit_;
    float cubesToASide_ = 0;  ///< 0 if there is no octree.
    int halvings_ = 0;

    // A point is most often near the last, so the search starts from the smallest cube that holds both.
    Address latest_;
    int latestHalvings_ = 0;
    std::array<const Cube*, halvingLimit + 1> path_{};  ///< To `latest_`, by the halvings that are left.
};

}  // namespace cresset::bake::shape
