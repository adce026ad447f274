#include "bake/shape/sprite.hpp"

#include "bake/colour.hpp"

namespace cresset::bake::shape {

namespace {

/// At half the size of the exposure, and in the screen's values from 0 to 1, because those are what the game adds.
using Glow = Grid<Vec3>;

constexpr float faintestGlow = 1.5F / 255;
constexpr Rgba transparent{0, 0, 0, 0};

Glow glowOf(const Exposure& exposure) {
    Glow glow(exposure.width() / 2, exposure.height() / 2);
    exposure.forEachCell([&](Cell pixel) {
        if (largestOf(exposure[pixel].glow) <= 0) return;
        const Rgba shown = pixelOf(exposure[pixel].glow);
        const auto quarter = [](float byte) { return byte / 255 / 4; };
        Vec3& sum = glow[{pixel.x / 2, pixel.y / 2}];
        sum = sum + Vec3{quarter(shown.r), quarter(shown.g), quarter(shown.b)};
    });
    return glow;
}

Glow blurred(const Glow& sharp, Cell step, int reach) {
    Glow soft(sharp.width(), sharp.height());
    const auto span = static_cast<float>(reach + 1);
    sharp.forEachCell([&](Cell from) {
        if (largestOf(sharp[from]) <= 0) return;
        for (int i = -reach; i <= reach; ++i) {
            const Cell to{from.x + step.x * i, from.y + step.y * i};
            const float weight = ramp(span, 0, std::abs(static_cast<float>(i))) / span;
            if (soft.contains(to)) soft[to] = soft[to] + sharp[from] * weight;
        }
    });
    return soft;
}

/// Adds a tight halo and a wide one. They fade towards `bottomRow`, where the image's edge would cut them square.
Glow bloomed(Glow glow, int reach, int bottomRow) {
    const auto halo = [&](int by) { return blurred(blurred(glow, {1, 0}, by), {0, 1}, by); };
    const Glow tight = halo(reach / 3);
    const Glow wide = halo(reach);
    glow.forEachCell([&](Cell cell) {
        const float fade = ramp(0, static_cast<float>(reach) / 2, static_cast<float>(bottomRow - 1 - cell.y));
        glow[cell] = glow[cell] * 0.62F + (tight[cell] * 0.25F + wide[cell] * 0.35F) * fade;
    });
    return glow;
}

/// The pixels that are kept, in whole pixels of the glow.
struct Crop {
    Cell corner;
    Size size;
};

Crop cropOf(const Exposure& exposure, const Glow& glow, int bottomRow) {
    Cell corner{exposure.width() / 2, bottomRow};
    exposure.forEachCell([&](Cell pixel) {
        const bool shows = exposure[pixel].cover > 0 || largestOf(glow[{pixel.x / 2, pixel.y / 2}]) >= faintestGlow;
        if (!shows || pixel.y >= bottomRow) return;
        corner = {std::min({corner.x, pixel.x, exposure.width() - 1 - pixel.x}), std::min(corner.y, pixel.y)};
    });
    corner = {corner.x / 2 * 2, corner.y / 2 * 2};
    return {corner, {exposure.width() - 2 * corner.x, bottomRow - corner.y}};
}

Rgba coarsened(Rgba pixel, int step) {
    const auto nearest = [&](int value) {
        return static_cast<std::uint8_t>(std::min((value + step / 2) / step * step, 255));
    };
    return {nearest(pixel.r), nearest(pixel.g), nearest(pixel.b), pixel.a};
}

Image imageOf(const Exposure& exposure, const Crop& crop, int colourStep) {
    Image image(crop.size, transparent);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const Sample& sample = exposure[crop.corner + Cell{x, y}];
            if (sample.cover > 0) {
                image.at(x, y) = coarsened(pixelOf(sample.colour / sample.cover, sample.cover), colourStep);
            }
        }
    }
    return image;
}

std::optional<Image> imageOf(const Glow& glow, const Crop& crop) {
    const auto byte = [](float share) { return static_cast<std::uint8_t>(std::lround(saturated(share) * 255)); };
    Image image({crop.size.width / 2, crop.size.height / 2});
    bool glows = false;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const Vec3 value = glow[{crop.corner.x / 2 + x, crop.corner.y / 2 + y}];
            if (largestOf(value) < faintestGlow) continue;
            image.at(x, y) = {byte(value.x), byte(value.y), byte(value.z)};
            glows = true;
        }
    }
    return glows ? std::optional(std::move(image)) : std::nullopt;
}

int rowsBelow(const Exposure& exposure, int bottomRow) {
    int rows = 0;
    exposure.forEachCell([&](Cell pixel) {
        if (exposure[pixel].cover > 0) rows = std::max(rows, pixel.y + 1 - bottomRow);
    });
    return rows;
}

}  // namespace

int bloomReach(const Lens& lens) {
    constexpr int classicPixels = 4;
    return classicPixels * lens.density;
}

std::optional<Sprite> spriteOf(const Exposure& exposure, const Camera& camera, const Lens& lens) {
    const Glow glow = bloomed(glowOf(exposure), bloomReach(lens) / 2, camera.bottomRow / 2);
    const Crop crop = cropOf(exposure, glow, camera.bottomRow);
    if (crop.size.area() == 0) return std::nullopt;
    return Sprite{imageOf(exposure, crop, lens.colourStep), imageOf(glow, crop), rowsBelow(exposure, camera.bottomRow)};
}

}  // namespace cresset::bake::shape
