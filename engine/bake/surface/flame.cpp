// A fire is a few swaying tongues of heat, torn by noise that rises through them once in each loop.
#include <array>

#include "bake/colour.hpp"
#include "bake/noise.hpp"
#include "bake/surface/attributes.hpp"
#include "bake/surface/bake_surface.hpp"

namespace cresset::bake {

namespace surface {

namespace {

constexpr Size flameSizeLimit{512, 512};

struct Flame {
    Size size;
    int frames = 0;
    Vec2 base;    ///< In pixels.
    Vec2 extent;  ///< The same.
    int tongues = 0;
    int sparks = 0;
    float turbulence = 0;
    float halo = 0;
    std::array<Vec3, 5> colours;  ///< From cold to hottest.
    Seed seed;
};

enum class FlameDraw { Sway, Tear, Phase, Reach, Drift, Place };

Flame readFlame(const xml::Element& root) {
    const Size size = sizeOf(root["size"], flameSizeLimit);
    const Vec2 picture{static_cast<float>(size.width), static_cast<float>(size.height)};
    return {
        .size = size,
        .frames = root["frames"].integer().value_or(12),
        .base = pointOf(root["base"], picture * Vec2{0.5F, 0.85F}),
        .extent = pointOf(root["extent"], picture * 0.6F),
        .tongues = root["tongues"].integer().value_or(5),
        .sparks = root["sparks"].integer().value_or(6),
        .turbulence = numberOf(root["turbulence"], 1),
        .halo = numberOf(root["halo"], 0.2F),
        .colours = {Vec3{}, colourOf(root["tips"], linearOf({176, 40, 8})),
                    colourOf(root["body"], linearOf({255, 128, 24})), colourOf(root["heart"], linearOf({255, 208, 80})),
                    colourOf(root["core"], linearOf({255, 250, 224}))},
        .seed = seedOf(root["seed"])};
}

float fractionOf(float value) { return value - std::floor(value); }

// From here on, `at` is in the fire's own measure: x from -1 to 1 across it, and y from 0 at its base to 1 at its tip.
// `time` runs from 0 to 1 over the loop.

/// From -1 to 1. The noise repeats along y, and moves up by one repeat in a loop.
float draughtAt(Vec2 at, float time, Seed seed) {
    constexpr int repeat = 4;
    return fractalNoise({at.x * 2.2F, at.y * 3 - time * repeat, 0}, 3, seed.bits, {0, repeat}) * 2 - 1;
}

/// The tongues in the middle are the tallest; each leaps and sinks in its own time.
float tongueHeatAt(Vec2 at, float time, int index, const Flame& flame) {
    const Seed seed = flame.seed.branch(index);
    const float place = (2 * static_cast<float>(index) + 1) / static_cast<float>(flame.tongues) - 1;
    const float beat = fullTurn * (time * static_cast<float>(1 + index % 2) + seed.share(FlameDraw::Phase));
    const float height = (1 - 0.6F * std::abs(place)) * (0.98F + 0.16F * std::sin(beat));
    const float climb = saturated(at.y / height);
    const float spine =
        place * (0.5F + 0.9F * climb * (1 - 0.75F * climb)) + 0.13F * climb * std::sin(beat - 6 * climb);
    const float across = (at.x - spine) / between(0.42F, 0.13F, climb);
    return (1 - climb * climb) * std::exp(-across * across) * (1 - 0.35F * std::abs(place));
}

float heatAt(Vec2 at, float time, const Flame& flame) {
    const float unrest = flame.turbulence * (0.15F + saturated(at.y));
    const float tear = draughtAt(at * Vec2{1.7F, 1}, time, flame.seed.branch(FlameDraw::Tear));
    const Vec2 blown = at + Vec2{0.36F * draughtAt(at, time, flame.seed.branch(FlameDraw::Sway)), 0.2F * tear} * unrest;
    float power = 0;
    for (int i = 0; i < flame.tongues; ++i) power += std::pow(tongueHeatAt(blown, time, i, flame), 2.0F);
    const float bowl = ramp(-0.07F, 0.1F, at.y - 0.12F * at.x * at.x);
    return std::sqrt(power) * bowl * (0.98F - 0.3F * at.y - 0.3F * tear * flame.turbulence) - 0.13F;
}

Vec3 colourOfHeat(float heat, const Flame& flame) {
    const std::size_t last = flame.colours.size() - 1;
    const float place = saturated(heat) * static_cast<float>(last);
    const std::size_t below = std::min(static_cast<std::size_t>(place), last - 1);
    return between(flame.colours[below], flame.colours[below + 1], place - static_cast<float>(below));
}

/// Each spark lives for one loop, and is dark at both ends of it.
float sparkGlowAt(Vec2 at, float time, Seed seed) {
    const float age = fractionOf(time + seed.share(FlameDraw::Phase));
    const float drift = seed.swing(FlameDraw::Drift);
    const Vec2 spark{0.6F * seed.swing(FlameDraw::Place) + age * (0.5F * drift + 0.12F * std::sin(9 * age + 3 * drift)),
                     0.4F + age * between(0.6F, 0.9F, seed.share(FlameDraw::Reach))};
    const Vec2 offset = (at - spark) / Vec2{0.024F, 0.016F};
    return ramp(0, 0.1F, age) * (1 - age) * std::exp(-std::min(dot(offset, offset), 50.0F));
}

Vec3 lightAt(Vec2 at, float time, const Flame& flame) {
    float sparks = 0;
    for (int i = 0; i < flame.sparks; ++i) sparks += sparkGlowAt(at, time, flame.seed.branch(FlameDraw::Place, i));
    const float nearness = saturated(1 - length((at - Vec2{0, 0.36F}) / Vec2{1.9F, 0.8F}));
    const Vec3 halo = flame.colours[2] * (flame.halo * std::pow(nearness, 4.0F));
    return colourOfHeat(heatAt(at, time, flame), flame) +
           between(flame.colours[2], flame.colours[3], 0.5F) * (1.5F * sparks) + halo;
}

/// 0 on the outermost pixels, so that the picture's outline never shows when it is added to a scene.
float vignetteAt(int x, int y, Size size) {
    const int fromEdge = std::min({x, y, size.width - 1 - x, size.height - 1 - y});
    const float shown = ramp(0, static_cast<float>(size.width) / 8, static_cast<float>(fromEdge));
    return shown * shown;
}

Image frameOf(const Flame& flame, int frame, Crew& crew) {
    const float time = static_cast<float>(frame) / static_cast<float>(flame.frames);
    Image image(flame.size);
    crew.forEach(image.height(), [&](int y) {
        for (int x = 0; x < image.width(); ++x) {
            const Vec2 middle{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
            const Vec2 at = (middle - flame.base) / flame.extent * Vec2{2, -1};
            image.at(x, y) = pixelOf(lightAt(at, time, flame) * vignetteAt(x, y, flame.size));
        }
    });
    return image;
}

}  // namespace

}  // namespace surface

std::optional<std::vector<BakedImage>> bakeFlame(const xml::Element& root, const std::string& stem, Crew& crew,
                                                 Problems& problems) {
    const surface::Flame flame = surface::readFlame(root);
    if (problems.hasErrors()) return std::nullopt;
    std::vector<BakedImage> images;
    images.reserve(flame.frames);
    crew.expectPasses(flame.frames);
    for (int frame = 0; frame < flame.frames; ++frame) {
        images.push_back({fmt::format("{}_{}.png", stem, frame + 1), surface::frameOf(flame, frame, crew)});
    }
    return images;
}

}  // namespace cresset::bake
