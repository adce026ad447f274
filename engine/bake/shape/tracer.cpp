#include "bake/shape/tracer.hpp"

#include <numbers>

#include "bake/shape/lighting.hpp"

namespace cresset::bake::shape {

namespace {

/// In units. A pixel at density 6 is 0.117.
constexpr float touching = 0.008F;

struct Ray {
    Vec3 from;
    Vec3 direction;

    Vec3 at(float travelled) const { return from + direction * travelled; }
};

/// A part of a ray, by distance along it.
struct Stretch {
    float start = -faraway;
    float end = faraway;
};

Stretch within(const Bounds& bounds, const Ray& ray) {
    Stretch stretch;
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
        const float speed = std::abs(ray.direction.*axis) > 1e-6F ? ray.direction.*axis : 1e-6F;
        const float toLow = (bounds.low.*axis - ray.from.*axis) / speed;
        const float toHigh = (bounds.high.*axis - ray.from.*axis) / speed;
        stretch.start = std::max(stretch.start, std::min(toLow, toHigh));
        stretch.end = std::min(stretch.end, std::max(toLow, toHigh));
    }
    return stretch;
}

/// How far along the ray the first surface is.
std::optional<float> march(Field& field, const Ray& ray, Stretch stretch) {
    constexpr int stepLimit = 300;
    constexpr float caution = 0.9F;  // Lumps make distances a little too large.
    constexpr float longestLeap = 0.3F;
    float travelled = stretch.start;
    float distance = 1;
    float stride = 0;
    for (int step = 0; step < stepLimit; ++step) {
        if (travelled > stretch.end) return std::nullopt;
        const float before = distance;
        distance = field.distance(ray.at(travelled), std::abs(distance) * 1.5F + 0.2F);
        if (std::abs(distance) < touching) return travelled;
        // Close to a surface, the last two distances tell where it is. That saves creeping up on a slanted one.
        const bool isClosing = distance > 0 && distance < before && stride > 0;
        const float leap =
            isClosing ? std::min(stride * (distance - touching / 2) / (before - distance), longestLeap) : -faraway;
        stride = std::max(distance * caution, leap);
        travelled += stride;
    }
    return distance < 10 * touching ? std::optional(travelled) : std::nullopt;
}

/// How far from `start` on all rays within `radius` of this one meet nothing.
float marchBeam(Field& field, const Ray& ray, float radius, float start) {
    constexpr float caution = 0.8F;
    const Stretch stretch = within(grown(field.bounds(), 2 * radius), ray);
    float travelled = std::max(stretch.start, start);
    float distance = 4 * radius;
    while (travelled <= stretch.end) {
        distance = field.distance(ray.at(travelled), distance * 1.5F + radius);
        const float stride = distance * caution - radius;
        if (!(stride > std::max(radius / 4, touching))) return travelled;
        travelled += stride;
    }
    return faraway;
}

/// How far a ray that starts just inside a surface stays inside.
float thicknessAlong(Field& field, const Ray& ray) {
    constexpr int stepLimit = 48;
    constexpr float leastStep = 0.25F;
    float travelled = leastStep;
    for (int step = 0; step < stepLimit; ++step) {
        const float distance = field.distance(ray.at(travelled), 1);
        if (distance > 0) return std::max(travelled - distance, 0.0F);
        travelled += std::max(-distance, leastStep);
    }
    return travelled;
}

/// Its length is 1 but where a part is squashed or blended.
Vec3 gradientAt(Field& field, Vec3 at) {
    constexpr float step = 0.03F;
    Vec3 sum;
    for (const Vec3 corner : {Vec3{1, 1, 1}, Vec3{1, -1, -1}, Vec3{-1, 1, -1}, Vec3{-1, -1, 1}}) {
        sum = sum + corner * field.distance(at + corner * step, 8 * step);
    }
    return sum / (4 * step);
}

/// A frame on the surface whose z is the normal.
Transform frameAt(Vec3 at, Vec3 normal) {
    // Any direction would do that faces are unlikely to have: the frame spins quickly around it.
    constexpr Vec3 pole{0.12F, -0.98F, 0.15F};
    const Vec3 across = normalized(cross(normal, pole));
    return {across, cross(normal, across), normal, at};
}

/// From how the surface falls away from its tangent plane. `rate` is the length of the gradient.
float curvatureAt(Field& field, const Transform& frame, float rate) {
    constexpr float step = 0.35F;
    float fall = -4 * field.distance(frame.origin, step);
    for (const Vec3 aside : {frame.x, -frame.x, frame.y, -frame.y}) {
        fall += field.distance(frame.origin + aside * step, step);
    }
    return fall / (2 * step * step * rate);
}

/// Probes a spiral of points above the surface: the nearer they are to anything, the less sky it sees.
float opennessAt(Field& field, const Transform& frame, float rate) {
    constexpr std::array<Vec3, 9> probes{{{0, 0, 0.3F},
                                          {0.3F, 0, 0.55F},
                                          {-0.35F, 0.35F, 0.8F},
                                          {0, -0.8F, 1.1F},
                                          {0.8F, 0.9F, 1.5F},
                                          {-1.6F, -0.3F, 2.1F},
                                          {1.7F, -1.3F, 2.9F},
                                          {-0.6F, 2.6F, 3.8F},
                                          {-0.5F, -1.0F, 5.5F}}};
    float shut = 0;
    for (const Vec3 probe : probes) {
        const Vec3 at = frame.point(probe);
        const float expected = probe.z * rate;
        const float toFloor = std::max(at.y, 0.0F) + expected / 2;
        shut += saturated(1 - std::min(field.distance(at, expected), toFloor) / expected);
    }
    const float open = saturated(1 - 1.25F * shut / probes.size());
    return open * open;
}

/// How much of a broad light gets past, judged by how narrowly the ray to it misses things.
float lightAlong(Field& field, const Ray& ray) {
    constexpr int stepLimit = 64;
    constexpr float spread = 0.16F;  // The light's radius over its distance.
    const float end = within(field.bounds(), ray).end;
    float share = 1;
    float travelled = 0.15F;
    for (int step = 0; step < stepLimit && travelled < end && share > 0; ++step) {
        const float radius = travelled * spread;
        const float distance = field.distance(ray.at(travelled), radius * 2 + 0.3F);
        share = std::min(share, distance / radius * 0.7F + 0.3F);
        travelled += std::max(distance, 0.05F + radius / 4);
    }
    return ramp(0, 1, share);
}

/// What is left of white light that has gone through `colour` for `depths` times as far as it is clear.
Vec3 filteredBy(Vec3 colour, float depths) {
    const Vec3 hue = colour / std::max(largestOf(colour), 1e-4F);
    const auto left = [depths](float share) { return std::exp(-depths * (1.8F - share)); };
    return {left(hue.x), left(hue.y), left(hue.z)};
}

/// Cubes are several rays wide, since smaller ones cost more to make than they save.
float grainFor(const Camera& camera, BakeQuality quality) {
    const float pixelsToACube = quality == BakeQuality::Draft ? 24 : 6;
    return std::max(finestGrain, pixelsToACube / camera.pixelsPerUnit);
}

}  // namespace

struct Tracer::Surface {
    Site site;
    Coat coat;
    Illumination lit;
};

Tracer::Tracer(const Solid& solid, const Camera& camera, BakeQuality quality)
    : quality_(quality),
      camera_(camera),
      toView_(inverseOf(camera.toModel)),
      everything_(solid, anySubstance, Culling::Full, grainFor(camera, quality)),
      opaque_(solid, {.opaque = true}, Culling::Full, grainFor(camera, quality)),
      clear_(solid, {.clear = true}, Culling::Full, grainFor(camera, quality)) {}

void Tracer::aim(const Camera& camera) {
    camera_ = camera;
    toView_ = inverseOf(camera.toModel);
    beams_ = {};
}

bool Tracer::hits(float column, float row) { return firstHit(column, row).has_value(); }

std::optional<Vec3> Tracer::firstHit(float column, float row) {
    const float start = quality_ == BakeQuality::Draft ? -faraway : clearStretchAt(column, row, beams_.size() - 1);
    if (start == faraway) return std::nullopt;
    const Ray ray{camera_.pointAt(column, row), -camera_.toModel.z};
    const Stretch stretch = within(grown(everything_.bounds(), touching), ray);
    const auto hit = march(everything_, ray, {std::max(stretch.start, start), stretch.end});
    return hit ? std::optional(ray.at(*hit)) : std::nullopt;
}

/// The rays of a square of pixels cross empty space together, as one beam that goes on from a wider one.
float Tracer::clearStretchAt(float column, float row, std::size_t level) {
    const float side = beamSides[level];
    const Cell square{static_cast<int>(std::floor(column / side)), static_cast<int>(std::floor(row / side))};
    Beam& beam = beams_[level][static_cast<unsigned>(square.x) % beamsKept];
    if (beam.square == square) return beam.clearStretch;
    const float start = level == 0 ? -faraway : clearStretchAt(column, row, level - 1);
    const Vec3 middle =
        camera_.pointAt((static_cast<float>(square.x) + 0.5F) * side, (static_cast<float>(square.y) + 0.5F) * side);
    const float radius = side / std::numbers::sqrt2_v<float> / camera_.pixelsPerUnit;
    beam = {square, marchBeam(everything_, {middle, -camera_.toModel.z}, radius, start)};
    return beam.clearStretch;
}

Sample Tracer::trace(float column, float row, Shades& latest) {
    const auto hit = firstHit(column, row);
    if (!hit) return {};
    const Surface surface = surfaceAt(everything_, *hit, latest.outer);
    const Sample body = surface.coat.clear > touching ? lookInside(surface, latest.inner)
                                                      : Sample{.colour = scattered(surface.coat, surface.lit)};
    const Vec3 glow = surface.coat.glow * between(0.35F, 1.0F, saturated(surface.lit.normal.z)) + body.glow;
    // Half of the glow is in the picture too, for the classic lens and for pictures seen on their own.
    return {toneMapped(body.colour + reflected(surface.coat, surface.lit) + glow / 2), glow, 1};
}

Tracer::Surface Tracer::surfaceAt(Field& field, Vec3 at, std::optional<Shade>& latest) const {
    constexpr float nearPixels = 3;
    constexpr float leastAlignment = 0.8F;
    const Vec3 gradient = gradientAt(field, at);
    const Vec3 normal = normalized(gradient);
    const bool isSameSurface = latest && length(at - latest->site.at) * camera_.pixelsPerUnit < nearPixels &&
                               dot(normal, latest->site.normal) > leastAlignment;
    const Shade shade = isSameSurface ? *latest : shadeAt(field, at, gradient);
    latest = shade;
    const Site site{at, normal, shade.site.curvature, shade.site.openness};
    const Coat coat = field.coat(site);
    const Vec3 bumped = normalized(normal - coat.slope + normal * dot(coat.slope, normal));
    return {site, coat, {toView_.direction(bumped), site.openness, shade.keyShare}};
}

Shade Tracer::shadeAt(Field& field, Vec3 at, Vec3 gradient) const {
    const float rate = std::clamp(length(gradient), 0.2F, 1.0F);
    const Vec3 normal = normalized(gradient);
    const Transform frame = frameAt(at, normal);
    return {{at, normal, curvatureAt(field, frame, rate), opennessAt(field, frame, rate)},
            lightAlong(field, {at + normal * 0.06F, camera_.toModel.direction(toKeyLight)})};
}

/// The light from under a clear skin: from what floats there, and from the murk in front of it.
Sample Tracer::lookInside(const Surface& skin, std::optional<Shade>& latest) {
    constexpr float bending = 0.12F;
    const Ray ray{skin.site.at, normalized(-camera_.toModel.z - camera_.toModel.direction(skin.lit.normal) * bending)};
    const float thickness = thicknessAlong(clear_, ray);
    const auto hit = march(opaque_, ray, {0, thickness});
    const Vec3 passed = filteredBy(skin.coat.colour, hit.value_or(thickness) / skin.coat.clear);

    // Light wanders in the murk, which softens shadows and pools on the side away from the lamp.
    const Illumination soft{skin.lit.normal, between(skin.lit.openness, 1.0F, 0.3F),
                            between(skin.lit.keyShare, 1.0F, 0.4F)};
    const float pooled = ramp(0.55F, -0.5F, dot(skin.lit.normal, toKeyLight)) * soft.openness;
    const Vec3 murk =
        (scattered(skin.coat, soft) * 0.55F + skin.coat.colour * (pooled * 0.8F)) * (1 - largestOf(passed));
    if (!hit) return {.colour = murk + skin.coat.colour * passed * (2.6F * soft.openness)};
    const Surface inner = surfaceAt(opaque_, ray.at(*hit), latest);
    const Vec3 innerLight = scattered(inner.coat, inner.lit) + reflected(inner.coat, inner.lit);
    return {.colour = murk + innerLight * passed, .glow = inner.coat.glow * passed};
}

}  // namespace cresset::bake::shape
