#include "bake/shape/lighting.hpp"

#include "bake/shape/bounds.hpp"

namespace cresset::bake::shape {

namespace {

constexpr Vec3 toViewer{0, 0, 1};
constexpr Vec3 toFillLight{0.55F, 0.1F, 0.829F};
constexpr Vec3 toRimLight{0.72F, 0.42F, -0.552F};

constexpr Vec3 keyLight{1.2F, 1.16F, 1.08F};
constexpr Vec3 fillLight{0.26F, 0.27F, 0.3F};
constexpr Vec3 rimLight{0.75F, 0.8F, 0.9F};
constexpr Vec3 skyLight{0.36F, 0.38F, 0.42F};
constexpr Vec3 floorLight{0.15F, 0.13F, 0.11F};

float facing(Vec3 normal, Vec3 toLight) { return saturated(dot(normal, toLight)); }

/// Blinn's highlight, which grows brighter as it grows tighter.
float highlight(Vec3 normal, Vec3 toLight, float gloss) {
    const float tightness = std::exp2(2 + 6.5F * gloss);
    const float aligned = facing(normal, normalized(toLight + toViewer));
    return std::pow(aligned, tightness) * (tightness + 8) / 8 * facing(normal, toLight);
}

/// What a mirror would show: a dark floor, a pale vault, and a broad window around the key light.
Vec3 surroundings(Vec3 normal, float gloss) {
    const Vec3 bounced = normal * (2 * normal.z) - toViewer;
    const float blur = between(0.7F, 0.04F, gloss);
    const float window = ramp(0.86F - blur, 0.86F + blur, dot(bounced, toKeyLight));
    return between(floorLight, skyLight * 1.5F, ramp(-blur, 0.4F + blur, bounced.y)) + keyLight * (window * 1.6F);
}

}  // namespace

Vec3 scattered(const Coat& coat, const Illumination& lit) {
    const Vec3 ambient = between(floorLight, skyLight, lit.normal.y / 2 + 0.5F);
    const Vec3 soft = ambient + fillLight * facing(lit.normal, toFillLight) + rimLight * facing(lit.normal, toRimLight);
    const Vec3 key = keyLight * (facing(lit.normal, toKeyLight) * lit.keyShare * between(0.5F, 1.0F, lit.openness));
    return coat.colour * (soft * lit.openness + key) * (1 - 0.6F * coat.metal);
}

Vec3 reflected(const Coat& coat, const Illumination& lit) {
    const float grazing = std::pow(1 - facing(lit.normal, toViewer), 4.0F);
    const Vec3 tint = between(evenly(0.05F * coat.gloss), coat.colour * 0.7F, coat.metal);
    const Vec3 highlights = keyLight * (highlight(lit.normal, toKeyLight, coat.gloss) * lit.keyShare) +
                            fillLight * (highlight(lit.normal, toFillLight, coat.gloss) * lit.openness);
    const Vec3 mirrored = surroundings(lit.normal, coat.gloss) * lit.openness;
    const float rim = grazing * ramp(-0.6F, 0.5F, dot(lit.normal, toRimLight)) * lit.openness;
    return tint * (highlights + mirrored) + rimLight * (rim * between(0.06F, 0.4F, coat.gloss));
}

Vec3 toneMapped(Vec3 light) {
    constexpr float knee = 0.6F;
    const auto rolled = [](float value) {
        return value < knee ? value : knee + (1 - knee) * std::tanh((value - knee) / (1 - knee));
    };
    return {rolled(light.x), rolled(light.y), rolled(light.z)};
}

}  // namespace cresset::bake::shape
