#include "bake/shape/material.hpp"

#include "bake/noise.hpp"
#include "bake/shape/bounds.hpp"

namespace cresset::bake::shape {

namespace {

/// Distances to the two nearest of some points that are strewn one to a unit cube.
struct Neighbours {
    float nearest = faraway;
    float next = faraway;
};

Neighbours neighboursOf(Vec3 at, std::uint32_t seed) {
    // Points keep clear of their cubes' faces, so the eight nearest cubes are enough to search.
    constexpr float play = 0.7F;
    const Vec3 first{std::floor(at.x - 0.5F), std::floor(at.y - 0.5F), std::floor(at.z - 0.5F)};
    const Floats cubesY{first.y, first.y + 1, first.y, first.y + 1};
    const Floats cubesZ{first.z, first.z, first.z + 1, first.z + 1};
    const int y = static_cast<int>(first.y);
    Neighbours squared;
    for (const float x : {first.x, first.x + 1}) {
        const auto within = [&](std::uint32_t axis) {
            return latticeSquare(static_cast<int>(x), y, y + 1, static_cast<int>(first.z), seed + axis) * play +
                   (1 - play) / 2;
        };
        const Floats gapX = x + within(0) - at.x;
        const Floats gapY = cubesY + within(1) - at.y;
        const Floats gapZ = cubesZ + within(2) - at.z;
        const Floats squares = gapX * gapX + gapY * gapY + gapZ * gapZ;
        for (int lane = 0; lane < laneCount; ++lane) {
            const float square = squares[lane];
            squared = {std::min(squared.nearest, square), std::min(squared.next, std::max(squared.nearest, square))};
        }
    }
    return {std::sqrt(squared.nearest), std::sqrt(squared.next)};
}

/// The level that fractal noise is above for about `share` of space.
float levelFor(float share) { return between(0.72F, 0.28F, share); }

float cracksAt(Vec3 at, float share, std::uint32_t seed) {
    const float width = share * 0.5F * (noise(at * 1.3F, seed + 3) + share - 0.5F);
    if (width <= 0) return 0;
    const Vec3 wander{noise(at * 3, seed), noise(at * 3, seed + 1), noise(at * 11, seed + 2) / 2};
    const auto [nearest, next] = neighboursOf(at + wander * 0.2F, seed);
    return 1 - ramp(0, width, next - nearest);
}

/// From 0 where the detail is absent to 1 where it is whole.
float coverOf(const Detail& detail, const Site& site, Vec3 inPart, std::uint32_t seed) {
    // Turned off the axes, along which the lattice of the noise would show.
    constexpr Transform askew{{0.8F, 0.36F, -0.48F}, {-0.6F, 0.48F, -0.64F}, {0, 0.8F, 0.6F}};
    const Vec3 at = askew.direction({inPart.x / detail.size.x, inPart.y / detail.size.y, inPart.z / detail.size.z});
    const auto cloud = [&] { return fractalNoise(at, 4, seed); };
    const auto ragged = [&](float measure) {
        // The cloud moves it by less than 1 either way.
        const float level = measure + detail.share * 2 - 1;
        return level <= -1 || level >= 2 ? saturated(level) : ramp(0, 1, level + (cloud() - 0.5F) * 2);
    };
    switch (detail.kind) {
        case Detail::Kind::Mottle: return ramp(-0.25F, 0.25F, cloud() - levelFor(detail.share));
        case Detail::Kind::Spots: return ramp(-0.035F, 0.035F, cloud() - levelFor(detail.share));
        case Detail::Kind::Veins: return 1 - ramp(0, 0.001F + detail.share * 0.1F, std::abs(cloud() - 0.5F));
        case Detail::Kind::Cracks: return cracksAt(at, detail.share, seed);
        case Detail::Kind::Warts: return 1 - ramp(0, 0.2F + detail.share * 0.7F, neighboursOf(at, seed).nearest);
        case Detail::Kind::Edges: return ragged(std::min(site.curvature, 2.0F) - 0.6F);
        case Detail::Kind::Grime: return ragged(1.5F - site.openness * 2.2F);
        case Detail::Kind::Dust: return ragged(site.normal.y * 2 - 1.1F);
        case Detail::Kind::Belly: return ragged(-site.normal.y * 1.5F + 0.2F);
    }
    return 0;
}

}  // namespace

Coat mixed(const Coat& from, const Coat& to, float share) {
    return {between(from.colour, to.colour, share), between(from.glow, to.glow, share),
            between(from.gloss, to.gloss, share),   between(from.metal, to.metal, share),
            between(from.clear, to.clear, share),   between(from.slope, to.slope, share)};
}

Coat coatAt(const Material& material, const Site& site, const Transform& toPattern) {
    constexpr float slopeStep = 0.04F;
    Coat coat = material.coat;
    std::uint32_t seed = 0;
    for (const Detail& detail : material.details) {
        seed += 8;
        const auto coverBeside = [&](Vec3 step) {
            return coverOf(detail, site, toPattern.point(site.at + step), seed);
        };
        const float cover = coverBeside({});
        const Coat covered{detail.colour.value_or(coat.colour),
                           detail.glow.value_or(coat.glow),
                           detail.gloss.value_or(coat.gloss),
                           detail.metal.value_or(coat.metal),
                           coat.clear,
                           coat.slope};
        coat = mixed(coat, covered, cover * detail.opacity);
        if (detail.height == 0 || cover == 0) continue;
        const Vec3 beside{coverBeside({slopeStep, 0, 0}), coverBeside({0, slopeStep, 0}),
                          coverBeside({0, 0, slopeStep})};
        coat.slope = coat.slope + (beside - evenly(cover)) * (detail.height / slopeStep);
    }
    return coat;
}

}  // namespace cresset::bake::shape
