// Measures the parts on a shortlist one by one, skipping those whose bounds are too far to matter.
#pragma once

#include "bake/shape/shortlist.hpp"

namespace cresset::bake::shape {

/// Without culling every part is measured at every point. That is slow, and is what culling is tested against.
enum class Culling : std::uint8_t { Full, None };

class Gauge {
public:
    explicit Gauge(Culling culling) : culling_(culling) {}

    /// In measurements of a sphere or a box.
    std::int64_t effort() const { return effort_; }

    /// Negative inside, and at most `reach`. The shorter the reach, the fewer parts are measured.
    float distance(const Shortlist& list, Vec3 at, float reach);
    Coat coat(const Shortlist& list, const Site& site);

private:
    /// How much of a coat is that of one primitive.
    struct Share {
        const Solid* solid = nullptr;
        float weight = 0;
    };

    void mixShares(std::ptrdiff_t first, std::ptrdiff_t second, float weight);
    template <class Reading>
    Reading read(const Entry& entry, const Site& site, float gap, float reach);
    template <class Reading>
    Reading readGroup(const Entry& group, const Site& site, float reach);

    Culling culling_;
    std::int64_t effort_ = 0;
    std::vector<Share> shares_;
};

}  // namespace cresset::bake::shape
