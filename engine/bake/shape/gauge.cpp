#include "bake/shape/gauge.hpp"

#include <type_traits>

#include "bake/noise.hpp"
#include "bake/shape/blend.hpp"

namespace cresset::bake::shape {

namespace {

constexpr int effortOfNoise = 8;
/// In units. Where shapes meet with no blend, their coats still mix over this distance.
constexpr float sharpestFade = 1e-4F;

/// Both kinds of reading come from one walk of the tree, so that coats change exactly where shapes meet.
struct Bare {
    float distance = faraway;
};

/// Its coat is the mix of the gauge's shares from `firstShare` on.
struct Coated {
    float distance = faraway;
    std::ptrdiff_t firstShare = 0;
};

template <class Reading>
constexpr bool hasCoat = std::is_same_v<Reading, Coated>;

[[gnu::always_inline]] inline float gapTo(const Entry& entry, Vec3 at) {
    return entry.needsBounds ? distanceTo(entry.solid->bounds, at) : -faraway;
}

float lumpAt(const Solid& solid, Vec3 at) {
    const Vec3 inPart = solid.toPattern.point(at);
    const Vec3 size = solid.lumps.size;
    return (fractalNoise({inPart.x / size.x, inPart.y / size.y, inPart.z / size.z}, 2) * 2 - 1) * solid.lumps.height;
}

}  // namespace

/// `gap` is the distance to the solid's bounds. A distance of `reach` or more need not be exact.
template <class Reading>
[[gnu::always_inline]] inline Reading Gauge::read(const Entry& entry, const Site& site, float gap, float reach) {
    const Solid& solid = *entry.solid;
    Reading reading;
    if constexpr (hasCoat<Reading>) reading.firstShare = std::ssize(shares_);
    reach += solid.lumps.height;
    if (solid.primitive) {
        reading.distance = distanceTo(solid, site.at);
        effort_ += solid.primitive->effort();
        if constexpr (hasCoat<Reading>) {
            // A tie shows too: the pieces of a limb share the spheres at its joints.
            const bool shows = reading.distance <= reach + sharpestFade;
            if (shows) shares_.push_back({&solid, 1});
            effort_ += std::ssize(solid.material->details) * effortOfNoise;
        }
    } else {
        reading = readGroup<Reading>(entry, site, reach);
    }
    if (solid.lumps.height > 0 && reading.distance < reach) {
        reading.distance += lumpAt(solid, site.at);
        effort_ += effortOfNoise;
    }
    // A squashed part reads nearer than it is. Its bounds correct that, and so culling by them changes nothing.
    reading.distance = std::max(reading.distance, gap);
    return reading;
}

template <class Reading>
[[gnu::flatten]] Reading Gauge::readGroup(const Entry& group, const Site& site, float reach) {
    Reading reading;
    if constexpr (hasCoat<Reading>) reading.firstShare = std::ssize(shares_);
    for (const Entry* child = group.firstChild(); child != group.nextSibling(); child = child->nextSibling()) {
        ++effort_;
        if (child->role == Role::Paint && !hasCoat<Reading>) continue;
        const float influence =
            culling_ == Culling::None ? faraway : influenceOf(child->role, child->blend, reading.distance, reach);
        const float gap = gapTo(*child, site.at);
        if (gap >= influence) continue;
        const auto next = read<Reading>(*child, site, gap, influence);
        if constexpr (hasCoat<Reading>) {
            const float fade = std::max(child->blend, sharpestFade);
            const float lead = ramp(-fade, fade, leadOf(reading.distance, next.distance, child->role));
            mixShares(reading.firstShare, next.firstShare, child->bringsCoat ? lead : 0);
        }
        reading.distance = blended(reading.distance, next.distance, child->role, child->blend);
    }
    return reading;
}

/// The shares from `second` on get `weight` of the whole, and those from `first` up to them the rest.
void Gauge::mixShares(std::ptrdiff_t first, std::ptrdiff_t second, float weight) {
    for (std::ptrdiff_t index = first; index < std::ssize(shares_); ++index) {
        shares_[index].weight *= index < second ? 1 - weight : weight;
    }
}

float Gauge::distance(const Shortlist& list, Vec3 at, float reach) {
    const Entry& root = list.front();
    return std::min(read<Bare>(root, {.at = at}, gapTo(root, at), reach).distance, reach);
}

Coat Gauge::coat(const Shortlist& list, const Site& site) {
    constexpr float reach = 0.25F;
    shares_.clear();
    read<Coated>(list.front(), site, -faraway, reach);
    // Patterns are costly, so they are worked out only now that it is known whose show.
    Coat mix;
    float total = 0;
    for (const auto& [solid, weight] : shares_) {
        if (weight == 0) continue;
        total += weight;
        mix = mixed(mix, coatAt(*solid->material, site, solid->toPattern), weight / total);
    }
    return mix;
}

}  // namespace cresset::bake::shape
