// Follows one ray into a solid and says what it sees.
#pragma once

#include "bake/shape/camera.hpp"
#include "bake/shape/field.hpp"

namespace cresset::bake::shape {

/// Linear light, already multiplied by `cover`, so that samples can be averaged.
struct Sample {
    Vec3 colour;
    Vec3 glow;
    float cover = 0;
};

/// Each thread needs its own.
class Tracer {
public:
    Tracer(const Solid& solid, const Camera& camera, Culling culling);

    /// At a place in the picture, in pixels.
    Sample trace(float column, float row);
    std::int64_t effort() const { return everything_.effort() + opaque_.effort() + clear_.effort(); }

private:
    struct Surface;

    Surface surfaceAt(Field& field, Vec3 at) const;
    Sample lookInside(const Surface& skin);

    const Camera& camera_;
    Transform toView_;
    Field everything_;
    Field opaque_;
    Field clear_;
};

}  // namespace cresset::bake::shape
