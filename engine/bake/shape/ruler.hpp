// The signed distance to a primitive, with all that doesn't depend on the point worked out beforehand.
#pragma once

#include "bake/lanes.hpp"
#include "bake/shape/primitive.hpp"

namespace cresset::bake::shape {

class Ruler {
public:
    explicit Ruler(const Primitive& primitive);

    /// Negative inside.
    float distanceTo(Vec3 at) const;
    /// The most that its distance changes over a step of 1. That is 1 where the distance is exact.
    float steepness() const { return steepness_; }
    /// About how many spheres could be measured in the time that this takes.
    int effort() const { return effort_; }

private:
    struct ReadyBall {
        Vec3 inverseRadii;
        float leastRadius = 0;

        float distanceTo(Vec3 at) const;
    };

    struct ReadyBox {
        Bounds core;
        float round = 0;

        float distanceTo(Vec3 at) const;
    };

    struct ReadyCapsule {
        Knot from;
        Vec3 axis;
        float inverseSpan = 0;
        float swell = 0;  ///< How much larger the far end is.
        float lean = 0;   ///< Of the cone's side.

        float distanceTo(Vec3 at) const;
    };

    struct ReadyRing : Ring {
        float distanceTo(Vec3 at) const;
    };

    /// Four edges of an outline.
    struct Edges {
        Floats fromX{};
        Floats fromY{};
        Floats toY{};
        Floats alongX{};
        Floats alongY{};
        Floats lengthSquared{1, 1, 1, 1};
        Floats penalty{faraway, faraway, faraway, faraway};  ///< 0 for an edge that is part of the surface.
    };

    struct ReadyOutline {
        std::vector<Edges> edges;

        /// `isSpun` takes edges on the y axis to be inside.
        ReadyOutline(const Outline& outline, bool isSpun);
        float distanceTo(float x, float y) const;
    };

    struct ReadyLathe {
        ReadyOutline outline;
        int sides = 0;
        float round = 0;

        float distanceTo(Vec3 at) const;
    };

    struct ReadyPlate {
        ReadyOutline outline;
        float halfThickness = 0;
        float round = 0;

        float distanceTo(Vec3 at) const;
    };

    void prepare(const Ball& ball);
    void prepare(const Box& box);
    void prepare(const Capsule& capsule);
    void prepare(const Ring& ring);
    void prepare(const Lathe& lathe);
    void prepare(const Plate& plate);

    std::variant<ReadyCapsule, ReadyBall, ReadyBox, ReadyRing, ReadyLathe, ReadyPlate> shape_;
    float steepness_ = 1;
    int effort_ = 1;
};

}  // namespace cresset::bake::shape
