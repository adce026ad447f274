#include "bake/surface/glow.hpp"

#include <algorithm>

#include "bake/colour.hpp"

namespace cresset::bake::surface {

namespace {

/// The radius of each of two blurs, as a share of the picture's width.
constexpr float spillRadius = 0.03F;
/// Makes up for how little of a seam's light a dark stone gives back.
constexpr float spillStrength = 2;

/// A box blur along each row, which is then written as a column: twice over, it has blurred both ways.
Grid<Vec3> blurredAndTransposed(const Grid<Vec3>& light, int radius, bool wraps) {
    const int width = light.width();
    Grid<Vec3> result(light.height(), width);
    for (int y = 0; y < light.height(); ++y) {
        const auto at = [&](int x) { return light[{indexWithin(x, width, wraps), y}]; };
        Vec3 sum;
        for (int x = -radius; x < radius; ++x) sum = sum + at(x);
        for (int x = 0; x < width; ++x) {
            sum = sum + at(x + radius);
            result[{y, x}] = sum * (1 / static_cast<float>(2 * radius + 1));
            sum = sum - at(x - radius);
        }
    }
    return result;
}

Grid<Vec3> spillOf(Grid<Vec3> light, const Sheet& sheet) {
    const int radius = std::max(1, static_cast<int>(spillRadius * static_cast<float>(sheet.size.width)));
    for (int pass = 0; pass < 2; ++pass) {
        light = blurredAndTransposed(light, radius, sheet.wrapsAcross());
        light = blurredAndTransposed(light, radius, sheet.wrapsDown());
    }
    return light;
}

}  // namespace

std::optional<Image> glowOf(const Relief& relief, const Image& picture, const Sheet& sheet) {
    Grid<Vec3> own(relief.width(), relief.height());
    bool glows = false;
    relief.forEachCell([&](Cell at) {
        const Texel& texel = relief[at];
        const float share = texel.luminous * texel.cover;
        if (share <= 0) return;
        glows = true;
        // Partly shaded, so that a crystal keeps its facets and yet a seam is bright at the bottom of a joint.
        own[at] = between(texel.colour, linearOf(picture.at(at.x, at.y)), 0.5F) * share;
    });
    if (!glows) return std::nullopt;

    const Grid<Vec3> spill = spillOf(own, sheet);
    Image glow(sheet.size);
    relief.forEachCell([&](Cell at) {
        const Texel& texel = relief[at];
        const float caught = spillStrength * texel.cover * (1 - saturated(4 * texel.luminous));
        glow.at(at.x, at.y) = pixelOf(own[at] + spill[at] * linearOf(picture.at(at.x, at.y)) * caught);
    });
    return glow;
}

}  // namespace cresset::bake::surface
