// Follows one ray into a solid and says what it sees.
#pragma once

#include "bake/bake.hpp"
#include "bake/shape/camera.hpp"
#include "bake/shape/field.hpp"
#include "base/cell.hpp"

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

/// What takes many measurements and changes slowly across a surface.
struct Shade {
    Site site;
    float keyShare = 0;
};

/// The shades that a ray met, on the surface and under a clear skin.
struct Shades {
    std::optional<Shade> outer;
    std::optional<Shade> inner;
};

/// Each thread needs its own copy. Copies share what they learn of the solid.
class Tracer {
public:
    /// For a draft, it expects rays that are several pixels apart.
    Tracer(const Solid& solid, const Camera& camera, BakeQuality quality);

    const Camera& camera() const { return camera_; }
    void aim(const Camera& camera);

    /// At a place in the picture, in pixels. It borrows `latest`, from a ray close by, if it hits the same surface, and
    /// otherwise replaces it.
    Sample trace(float column, float row, Shades& latest);
    bool hits(float column, float row);
    std::int64_t effort() const { return everything_.effort() + opaque_.effort() + clear_.effort(); }

private:
    struct Surface;

    struct Beam {
        std::optional<Cell> square;
        float clearStretch = 0;  ///< Where along them its rays may first meet something.
    };
    /// In pixels.
    static constexpr std::array<float, 3> beamSides{16, 4, 2};
    static constexpr std::size_t beamsKept = 64;

    std::optional<Vec3> firstHit(float column, float row);
    float clearStretchAt(float column, float row, std::size_t level);
    Surface surfaceAt(Field& field, Vec3 at, std::optional<Shade>& latest) const;
    Shade shadeAt(Field& field, Vec3 at, Vec3 gradient) const;
    Sample lookInside(const Surface& skin, std::optional<Shade>& latest);

    BakeQuality quality_;
    Camera camera_;
    Transform toView_;
    Field everything_;
    Field opaque_;
    Field clear_;
    std::array<std::array<Beam, beamsKept>, beamSides.size()> beams_{};  ///< The latest row of each size.
};

}  // namespace cresset::bake::shape
