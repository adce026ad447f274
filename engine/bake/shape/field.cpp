#include "bake/shape/field.hpp"

#include <type_traits>

#include "bake/noise.hpp"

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

/// The lesser of two distances, with the crease between them filled over a width of `blend`.
float smoothMin(float a, float b, float blend) {
    const float overlap = blend - std::abs(a - b);
    return overlap > 0 ? std::min(a, b) - overlap * overlap / (4 * blend) : std::min(a, b);
}

/// How far a child may be from a point and still change the distance `soFar`.
float influenceOf(const Solid& child, float soFar, float reach) {
    // A blend can draw in a surface that was out of reach, and that surface can have been drawn in too.
    const float relevant = reach + 2 * child.blend;
    switch (child.role) {
        case Role::Add: return std::min(soFar + child.blend, relevant);
        case Role::Cut: return child.blend - soFar;
        case Role::Keep: return soFar < relevant ? faraway : -faraway;
        case Role::Paint: return soFar < relevant ? child.blend : -faraway;
    }
    return faraway;
}

template <class Reading>
void combine(Reading& soFar, const Reading& next, const Solid& child) {
    float lead = 0;  // By how much the child's surface is the one that shows.
    switch (child.role) {
        case Role::Add:
            lead = soFar.distance - next.distance;
            soFar.distance = smoothMin(soFar.distance, next.distance, child.blend);
            break;
        case Role::Cut:
            lead = -next.distance - soFar.distance;
            soFar.distance = -smoothMin(-soFar.distance, next.distance, child.blend);
            break;
        case Role::Keep:
            lead = next.distance - soFar.distance;
            soFar.distance = -smoothMin(-soFar.distance, -next.distance, child.blend);
            break;
        case Role::Paint: lead = -next.distance; break;
    }
    if constexpr (hasCoat<Reading>) {
        const float fade = std::max(child.blend, sharpestFade);
        if (child.bringsCoat) soFar.coat = mixed(soFar.coat, next.coat, ramp(-fade, fade, lead));
    }
}

float lumpAt(const Solid& solid, Vec3 at) {
    const Vec3 inPart = solid.toPattern.point(at);
    const Vec3 size = solid.lumps.size;
    return (fractalNoise({inPart.x / size.x, inPart.y / size.y, inPart.z / size.z}, 2) * 2 - 1) * solid.lumps.height;
}

}  // namespace

/// `gap` is the distance to the solid's bounds. A distance of `reach` or more need not be exact.
template <class Reading>
Reading Field::read(const Solid& solid, const Site& site, float gap, float reach) {
    Reading reading;
    reach += solid.lumps.height;
    if (solid.primitive) {
        reading.distance = distanceTo(*solid.primitive, solid.toPrimitive.point(site.at)) * solid.distanceScale;
        effort_ += effortOf(*solid.primitive);
        if constexpr (hasCoat<Reading>) {
            // A tie shows too: the pieces of a limb share the spheres at its joints.
            const bool shows = reading.distance <= reach + sharpestFade;
            if (shows) reading.coat = coatAt(*solid.material, site, solid.toPattern);
            effort_ += std::ssize(solid.material->details) * effortOfNoise;
        }
    } else {
        reading = readGroup<Reading>(solid, site, reach);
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
Reading Field::readGroup(const Solid& group, const Site& site, float reach) {
    Reading reading;
    effort_ += std::ssize(group.children);
    for (const Solid& child : group.children) {
        if (!child.substances.overlap(substances_) || (child.role == Role::Paint && !hasCoat<Reading>)) continue;
        const float influence = culling_ == Culling::None ? faraway : influenceOf(child, reading.distance, reach);
        const float gap = distanceTo(child.bounds, site.at);
        if (gap < influence) combine(reading, read<Reading>(child, site, gap, influence), child);
    }
    return reading;
}

float Field::distance(Vec3 at, float reach) {
    if (!solid_.substances.overlap(substances_)) return reach;
    const float measured = read<Bare>(solid_, {.at = at}, -faraway, reach).distance;
    return std::min(std::max(measured, -at.y), reach);  // Nothing shows below the floor.
}

Coat Field::coat(const Site& site) {
    constexpr float reach = 0.25F;
    return read<Coated>(solid_, site, -faraway, reach).coat;
}

}  // namespace cresset::bake::shape
