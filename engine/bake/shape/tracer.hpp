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

    friend Sample operator+(const Sample& a, const Sample& b) {
        return {a.colour + b.colour, a.glow + b.glow, a.cover + b.cover};
    }
    friend Sample operator-(const Sample& a, const Sample& b) { return a + b * -1; }
    friend Sample operator*(const Sample& a, float b) { return {a.colour * b, a.glow * b, a.cover * b}; }
};

/// Each thread needs its own.
class Tracer {
public:
    Tracer(const Solid& solid, const Camera& camera, Culling culling, float grain = finestGrain);

    /// At a place in the picture, in pixels.
    Sample trace(float column, float row);
    /// The same, within the pixel of the ray before. It borrows that ray's soft shading if it hits the same surface.
    Sample traceAgain(float column, float row);
    bool hits(float column, float row);
    std::int64_t effort() const { return everything_.effort() + opaque_.effort() + clear_.effort(); }

private:
    struct Surface;

    /// What takes many measurements and changes slowly across a surface.
    struct Shade {
        Site site;
        float keyShare = 0;
    };

    Surface surfaceAt(Field& field, Vec3 at, std::optional<Shade>& latest) const;
    Shade shadeAt(Field& field, Vec3 at, Vec3 gradient) const;
    Sample lookInside(const Surface& skin);

    const Camera& camera_;
    Transform toView_;
    Field everything_;
    Field opaque_;
    Field clear_;
    std::optional<Shade> outerShade_;
    std::optional<Shade> innerShade_;
};

}  // namespace cresset::bake::shape
