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

struct Coated {
    float distance = faraway;
    Coat coat;
};

template <class Reading>
constexpr bool hasCoat = std::is_same_v<Reading, Coated>;

template <class Reading>
void combine(Reading& soFar, const Reading& next, const Entry& child) {
    if constexpr (hasCoat<Reading>) {
        const float fade = std::max(child.blend, sharpestFade);
        const float share = ramp(-fade, fade, leadOf(soFar.distance, next.distance, child.role));
        if (child.solid->bringsCoat) soFar.coat = mixed(soFar.coat, next.coat, share);
    }
    soFar.distance = blended(soFar.distance, next.distance, child.role, child.blend);
}

float lumpAt(const Solid& solid, Vec3 at) {
    const Vec3 inPart = solid.toPattern.point(at);
    const Vec3 size = solid.lumps.size;
    return (fractalNoise({inPart.x / size.x, inPart.y / size.y, inPart.z / size.z}, 2) * 2 - 1) * solid.lumps.height;
}

}  // namespace

/// `gap` is the distance to the solid's bounds. A distance of `reach` or more need not be exact.
template <class Reading>
Reading Gauge::read(const Entry& entry, const Site& site, float gap, float reach) {
    const Solid& solid = *entry.solid;
    Reading reading;
    reach += solid.lumps.height;
    if (solid.primitive) {
        reading.distance = distanceTo(solid, site.at);
        effort_ += effortOf(*solid.primitive);
        if constexpr (hasCoat<Reading>) {
            // A tie shows too: the pieces of a limb share the spheres at its joints.
            const bool shows = reading.distance <= reach + sharpestFade;
            if (shows) reading.coat = coatAt(*solid.material, site, solid.toPattern);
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
Reading Gauge::readGroup(const Entry& group, const Site& site, float reach) {
    Reading reading;
    for (const Entry* child = group.firstChild(); child != group.nextSibling(); child = child->nextSibling()) {
        ++effort_;
        if (child->role == Role::Paint && !hasCoat<Reading>) continue;
        const float influence =
            culling_ == Culling::None ? faraway : influenceOf(child->role, child->blend, reading.distance, reach);
        const float gap = distanceTo(child->solid->bounds, site.at);
        if (gap < influence) combine(reading, read<Reading>(*child, site, gap, influence), *child);
    }
    return reading;
}

float Gauge::distance(const Shortlist& list, Vec3 at, float reach) {
    const Entry& root = list.front();
    return std::min(read<Bare>(root, {.at = at}, distanceTo(root.solid->bounds, at), reach).distance, reach);
}

Coat Gauge::coat(const Shortlist& list, const Site& site) {
    constexpr float reach = 0.25F;
    return read<Coated>(list.front(), site, -faraway, reach).coat;
}

}  // namespace cresset::bake::shape
