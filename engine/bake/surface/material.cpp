#include "bake/surface/material.hpp"

namespace cresset::bake::surface {

namespace {

float strengthAt(Vec2 at, const Detail& detail, Seed seed) {
    if (detail.kind == Detail::Kind::Facets) return facetsAt(at, detail.grain, seed);
    const float bumps = bumpsAt(at, detail.grain, seed);
    return detail.kind == Detail::Kind::Spots ? detail.threshold.coverOf(bumps) : bumps;
}

}  // namespace

Vec3 tintOf(const Material& material, Seed block) {
    enum Draw { Hue, Brightness };
    return between(material.colour, material.second, block.share(Hue)) * (1 + material.vary * block.swing(Brightness));
}

Finish finishAt(Vec2 at, const Material& material, Vec3 tint, Seed block) {
    Finish finish{tint};
    for (const Detail& detail : material.details) {
        block = block.branch();
        const float strength = strengthAt(at, detail, block);
        // Spots stand out from the surface; the other kinds swing to both sides of it.
        const float offset = detail.kind == Detail::Kind::Spots ? strength : strength - 0.5F;
        finish.height += detail.height * offset;
        finish.colour = between(finish.colour, detail.colour, strength * detail.opacity) * (1 + detail.shade * offset);
    }
    return finish;
}

}  // namespace cresset::bake::surface
