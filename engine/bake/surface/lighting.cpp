#include "bake/surface/lighting.hpp"

#include "bake/colour.hpp"

namespace cresset::bake::surface {

namespace {

/// How far shadows and occlusion reach, as shares of the picture's width.
constexpr float shadowReach = 0.16F;
constexpr float occlusionReach = 0.06F;

/// A neighbour of a texel that may stand between it and some light.
struct Probe {
    Cell offset;
    float nearness = 0;  ///< 1 over its distance in units.
};

using Ray = std::vector<Probe>;

/// Each probe is `spacing` times as far as the one before. `reach` is in pixels.
Ray rayTowards(Vec2 direction, float reach, float spacing, float pixel) {
    Ray ray;
    float distance = 1;
    while (distance <= std::max(reach, 2.0F)) {
        const Vec2 step{std::round(direction.x * distance), std::round(direction.y * distance)};
        ray.push_back(
            {{static_cast<int>(step.x), static_cast<int>(step.y)}, 1 / (std::max(length(step), 1.0F) * pixel)});
        distance = std::max(distance + 1, distance * spacing);
    }
    return ray;
}

class Lamp {
public:
    Lamp(const Relief& relief, const Sheet& sheet, const Light& light) : relief_(relief), sheet_(sheet), light_(light) {
        constexpr int skyRays = 12;
        const auto width = static_cast<float>(sheet.size.width);
        const Vec2 sideways{light.towards.x, light.towards.y};
        lampSlope_ = light.towards.z / std::max(length(sideways), 1e-3F);
        lampRay_ = rayTowards(normalized(sideways), shadowReach * width, 1.12F, sheet.pixel);
        for (int i = 0; i < skyRays; ++i) {
            // Rays with unlike spacings keep the probes from lining up in rings.
            const float spacing = 1.7F + 0.15F * static_cast<float>(i % 4);
            const Vec2 direction = heading(fullTurn * static_cast<float>(i) / skyRays);
            skyRays_.push_back(rayTowards(direction, occlusionReach * width, spacing, sheet.pixel));
        }
    }

    Vec3 shade(Cell at) const {
        const Texel& texel = relief_[at];
        const Vec3 normal = normalAt(at);
        const float open = std::pow(opennessAt(at), 2 * light_.occlusion);
        const float lamp = lampShareAt(at);
        const float direct = std::max(0.0F, dot(normal, light_.towards)) / light_.towards.z * lamp;
        const float diffuse = between(direct * std::sqrt(open), open, light_.ambient);
        const float worn = 1 + light_.edges * std::clamp(convexityAt(at), -0.6F, 1.0F);
        const float shine = texel.gloss * lamp * open * highlightOf(normal);
        return (texel.colour * (diffuse * worn + shine) + Vec3{1, 1, 1} * (0.25F * shine)) * light_.brightness;
    }

private:
    /// How much higher a neighbour is. A hole is level with whatever looks at it, and so casts no shadow.
    float riseTo(Cell from, Cell offset) const {
        const Texel& neighbour = relief_[{indexWithin(from.x + offset.x, relief_.width(), sheet_.wrapsAcross()),
                                          indexWithin(from.y + offset.y, relief_.height(), sheet_.wrapsDown())}];
        return (neighbour.height - relief_[from].height) * neighbour.cover;
    }

    Vec3 normalAt(Cell at) const {
        return normalized(
            Vec3{riseTo(at, {-1, 0}) - riseTo(at, {1, 0}), riseTo(at, {0, -1}) - riseTo(at, {0, 1}), 2 * sheet_.pixel});
    }

    /// The slope up to the horizon, or 0 if nothing is higher.
    float horizonAlong(const Ray& ray, Cell at) const {
        float slope = 0;
        for (const Probe& probe : ray) slope = std::max(slope, riseTo(at, probe.offset) * probe.nearness);
        return slope;
    }

    /// The lamp is wide, so it sets behind a horizon gradually.
    float lampShareAt(Cell at) const { return 1 - ramp(0.45F, 1.5F, horizonAlong(lampRay_, at) / lampSlope_); }

    /// The share of the sky that a texel sees.
    float opennessAt(Cell at) const {
        float hidden = 0;
        for (const Ray& ray : skyRays_) {
            const float slope = horizonAlong(ray, at);
            hidden += slope / std::sqrt(1 + slope * slope);
        }
        return saturated(1 - hidden / static_cast<float>(skyRays_.size()));
    }

    /// Positive on a ridge and negative in a furrow.
    float convexityAt(Cell at) const {
        const float rises = riseTo(at, {-2, 0}) + riseTo(at, {2, 0}) + riseTo(at, {0, -2}) + riseTo(at, {0, 2});
        return -rises / (3 * sheet_.pixel);
    }

    float highlightOf(Vec3 normal) const {
        constexpr float tightness = 36;
        return std::pow(saturated(dot(normal, normalized(light_.towards + Vec3{0, 0, 1}))), tightness);
    }

    const Relief& relief_;
    const Sheet& sheet_;
    const Light& light_;
    float lampSlope_ = 0;
    Ray lampRay_;
    std::vector<Ray> skyRays_;
};

}  // namespace

Image lit(const Relief& relief, const Sheet& sheet, const std::optional<Light>& light, Crew& crew) {
    std::optional<Lamp> lamp;
    if (light) lamp.emplace(relief, sheet, *light);
    Image image(sheet.size, {0, 0, 0, 0});
    crew.forEach(image.height(), [&](int y) {
        for (int x = 0; x < image.width(); ++x) {
            const Texel& texel = relief[{x, y}];
            if (texel.cover * 255 < 1) continue;
            image.at(x, y) = pixelOf(lamp ? lamp->shade({x, y}) : texel.colour, texel.cover);
        }
    });
    return image;
}

}  // namespace cresset::bake::surface
