// Measures a solid: how far its surface is from a point, and what that surface is like.
#pragma once

#include "bake/shape/solid.hpp"

namespace cresset::bake::shape {

/// Without culling every part is measured at every point. That is slow, and is what culling is tested against.
enum class Culling : std::uint8_t { ByBounds, None };

/// Counts its work, so each thread needs its own.
class Field {
public:
    Field(const Solid& solid, Substances substances, Culling culling)
        : solid_(solid), substances_(substances), culling_(culling) {}

    const Bounds& bounds() const { return solid_.bounds; }
    /// In measurements of a sphere or a box.
    std::int64_t effort() const { return effort_; }

    /// Negative inside, and at most `reach`. The shorter the reach, the fewer parts are measured.
    float distance(Vec3 at, float reach);
    Coat coat(const Site& site);

private:
    template <class Reading>
    Reading read(const Solid& solid, const Site& site, float gap, float reach);
    template <class Reading>
    Reading readGroup(const Solid& group, const Site& site, float reach);

    const Solid& solid_;
    Substances substances_;
    Culling culling_;
    std::int64_t effort_ = 0;
};

}  // namespace cresset::bake::shape
