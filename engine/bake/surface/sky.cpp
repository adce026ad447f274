// A sky's colour depends on direction alone, so the four faces join. x is east, y is up and z is north.
#include "bake/colour.hpp"
#include "bake/noise.hpp"
#include "bake/surface/attributes.hpp"
#include "bake/surface/bake_surface.hpp"

namespace cresset::bake {

namespace surface {

namespace {

constexpr Size skySizeLimit{8192, 1024};
constexpr std::size_t skyLayerLimit = 8;

struct Stars {
    float share = 0;
    Vec3 colour;
};

struct Moon {
    Vec3 direction;
    float radius = 0;  ///< In radians.
    Vec3 colour;
    Vec3 glow;
};

struct Clouds {
    float share = 0;
    float opacity = 0;
    float size = 0;
    float soft = 0;  ///< How much of the range of the noise their rims take.
    Vec3 colour;
    Vec3 lit;  ///< On the side that faces the moon.
};

/// Its heights are tangents of the angle above the horizon.
struct Ridge {
    float height = 0;
    float peaks = 0;
    float trees = 0;
    Vec3 colour;
    Vec3 mist;
};

struct Sky {
    Size size;
    Vec3 horizon;
    Vec3 zenith;
    Seed seed;
    std::optional<Stars> stars;
    std::optional<Moon> moon;
    std::vector<Clouds> clouds;  ///< From high to low.
    std::vector<Ridge> ridges;   ///< From far to near.
};

enum class SkyDraw { Stars, Moon, Clouds, Ridge, Trees, X, Y, Z, Brightness };

constexpr Vec3 white{1, 1, 1};

Stars readStars(const xml::Element& element) {
    return {numberOf(element["share"], 0.3F), colourOf(element["colour"], white)};
}

Moon readMoon(const xml::Element& element) {
    const Vec2 bearing = heading(numberOf(element["bearing"]) * degree);
    const Vec2 climb = heading(numberOf(element["elevation"], 15) * degree);
    return {{bearing.y * climb.x, climb.y, bearing.x * climb.x},
            numberOf(element["radius"], 3) * degree,
            colourOf(element["colour"], white),
            colourOf(element["glow"])};
}

Clouds readClouds(const xml::Element& element) {
    const Vec3 colour = colourOf(element["colour"]);
    return {.share = numberOf(element["share"], 0.5F),
            .opacity = numberOf(element["opacity"], 1),
            .size = numberOf(element["size"], 1),
            .soft = numberOf(element["soft"], 0.22F),
            .colour = colour,
            .lit = colourOf(element["lit"], colour)};
}

Ridge readRidge(const xml::Element& element) {
    const Vec3 colour = colourOf(element["colour"]);
    return {std::tan(numberOf(element["height"], 5) * degree), numberOf(element["peaks"], 12),
            std::tan(numberOf(element["trees"]) * degree), colour, colourOf(element["mist"], colour)};
}

Sky readSky(const xml::Element& root) {
    Sky sky{sizeOf(root["size"], skySizeLimit), colourOf(root["horizon"]), colourOf(root["zenith"]),
            seedOf(root["seed"])};
    if (const xml::Element* stars = root.child("stars")) sky.stars = readStars(*stars);
    if (const xml::Element* moon = root.child("moon")) sky.moon = readMoon(*moon);
    for (const xml::Element& child : root.children()) {
        if (child.is("clouds")) sky.clouds.push_back(readClouds(child));
        if (child.is("hills")) sky.ridges.push_back(readRidge(child));
    }
    if (sky.clouds.size() + sky.ridges.size() > skyLayerLimit) {
        root.error(fmt::format("this sky is past the limit of {} <clouds> and <hills> together", skyLayerLimit));
    }
    return sky;
}

/// Through the middle of a pixel.
Vec3 directionOf(int x, int y, Size size) {
    const float around = 4 * (static_cast<float>(x) + 0.5F) / static_cast<float>(size.width);
    const int face = static_cast<int>(around);
    Vec3 point{(around - static_cast<float>(face)) * 2 - 1,
               1 - (static_cast<float>(y) + 0.5F) / static_cast<float>(size.height), 1};
    for (int turn = 0; turn < face; ++turn) point = {point.z, point.y, -point.x};
    return normalized(point);
}

/// Space is cut into cubes, of which some hold a star, well away from their sides.
Vec3 starlightAt(Vec3 direction, const Stars& stars, Seed seed) {
    constexpr float cubesToRadius = 48;
    const Vec3 point = direction * cubesToRadius;
    const Vec3 corner{std::floor(point.x), std::floor(point.y), std::floor(point.z)};
    const Seed cube = seed.branch(static_cast<int>(corner.x), static_cast<int>(corner.y), static_cast<int>(corner.z));
    if (cube.share(SkyDraw::Stars) >= stars.share) return {};
    const Vec3 star =
        corner + white * 0.2F + Vec3{cube.share(SkyDraw::X), cube.share(SkyDraw::Y), cube.share(SkyDraw::Z)} * 0.6F;
    const float brightness = 0.04F + std::pow(cube.share(SkyDraw::Brightness), 6.0F);
    const float nearness = saturated(1 - length(normalized(star) * cubesToRadius - point) / 0.15F);
    return stars.colour * (brightness * nearness * nearness * ramp(0.05F, 0.3F, direction.y));
}

Vec3 glowAt(Vec3 direction, const Moon& moon) {
    const float radii = length(direction - moon.direction) / moon.radius;
    return moon.glow / (1 + 0.3F * radii * radii);
}

Vec3 withMoon(Vec3 behind, Vec3 direction, const Moon& moon, Seed seed, float pixel) {
    const Vec3 offset = (direction - moon.direction) / moon.radius;
    const float cover = saturated((1 - length(offset)) * moon.radius / pixel + 0.5F);
    if (cover == 0) return behind;
    const float seas = ramp(0.42F, 0.62F, fractalNoise(offset * 2.2F, 5, seed.bits));
    return between(behind, moon.colour * ((1 - 0.45F * seas) * (1 - 0.25F * dot(offset, offset))), cover);
}

/// The clouds lie on a shallow dome, so they flatten towards the horizon.
float vapourAt(Vec3 direction, const Clouds& clouds, Seed seed) {
    const Vec3 point = Vec3{direction.x, direction.y * 2, direction.z} * (1.7F / (direction.y + 0.28F));
    return fractalNoise(point / clouds.size, 6, seed.bits);
}

Vec3 withClouds(Vec3 behind, Vec3 direction, const Clouds& clouds, const std::optional<Moon>& moon, Seed seed) {
    const float vapour = vapourAt(direction, clouds, seed);
    const float threshold = between(0.8F, 0.2F, clouds.share);
    const float cover = ramp(threshold - 0.04F, threshold + clouds.soft, vapour) * clouds.opacity;
    if (cover == 0) return behind;
    if (!moon) return between(behind, clouds.colour, cover);
    // A bank is lit where it thins towards the moon, and thin cloud lets the glow through, which lines it with silver.
    const Vec3 towardsMoon = moon->direction - direction;
    const Vec3 step = towardsMoon * (0.025F * clouds.size / (length(towardsMoon) + 0.1F));
    const float thinning = vapour - vapourAt(normalized(direction + step), clouds, seed);
    const float lit = ramp(-0.05F, 0.13F, thinning) / (1 + length(towardsMoon));
    const Vec3 lining = glowAt(direction, *moon) * (3 * (1 - cover));
    return between(behind, between(clouds.colour, clouds.lit, lit) + lining, cover);
}

Vec3 airAt(Vec3 direction, const Sky& sky, float pixel) {
    const Vec3 glow = sky.moon ? glowAt(direction, *sky.moon) : Vec3{};
    Vec3 colour = between(sky.zenith, sky.horizon, std::exp(-6 * direction.y)) + glow * 0.5F;
    if (sky.stars) colour = colour + starlightAt(direction, *sky.stars, sky.seed);
    if (sky.moon) colour = withMoon(colour, direction, *sky.moon, sky.seed.branch(SkyDraw::Moon), pixel);
    Seed seed = sky.seed;
    for (const Clouds& clouds : sky.clouds) {
        seed = seed.branch(SkyDraw::Clouds);
        colour = withClouds(colour, direction, clouds, sky.moon, seed);
    }
    return colour;
}

/// `bearing` is level and of length 1.
float crestAt(Vec3 bearing, const Ridge& ridge, Seed seed) {
    const float hills = ramp(0.1F, 0.9F, fractalNoise(bearing * (ridge.peaks / fullTurn), 6, seed.bits));
    const float woods = ramp(0.35F, 0.6F, noise(bearing * 7, seed.branch(SkyDraw::Trees).bits));
    return ridge.height * between(0.2F, 1.0F, hills) + ridge.trees * woods * fractalNoise(bearing * 130, 2, seed.bits);
}

Vec3 colourAt(Vec3 direction, const Sky& sky) {
    const float pixel = 1 / static_cast<float>(sky.size.height);
    const Vec3 level{direction.x, 0, direction.z};
    const float height = direction.y / length(level);
    Vec3 colour = airAt(direction, sky, pixel);
    Seed seed = sky.seed;
    for (const Ridge& ridge : sky.ridges) {
        seed = seed.branch(SkyDraw::Ridge);
        if (height > ridge.height + ridge.trees + pixel) continue;
        const float crest = crestAt(normalized(level), ridge, seed);
        const Vec3 slope = between(ridge.mist, ridge.colour, ramp(0, crest, height));
        colour = between(colour, slope, saturated((crest - height) / pixel + 0.5F));
    }
    return colour;
}

}  // namespace

}  // namespace surface

std::optional<std::vector<BakedImage>> bakeSky(const xml::Element& root, const std::string& stem, Crew& crew,
                                               Problems& problems) {
    const surface::Sky sky = surface::readSky(root);
    if (problems.hasErrors()) return std::nullopt;
    Image image(sky.size);
    crew.forEach(image.height(), [&](int y) {
        for (int x = 0; x < image.width(); ++x) {
            image.at(x, y) = pixelOf(surface::colourAt(surface::directionOf(x, y, sky.size), sky));
        }
    });
    return std::vector<BakedImage>{{stem + ".png", std::move(image)}};
}

}  // namespace cresset::bake
