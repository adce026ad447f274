#include "image/warp.hpp"

#include <algorithm>
#include <cstdlib>

namespace cresset {
namespace {

/// Each way in a pixel. One is enough, and sharpest, for a picture that is only moved.
int samplesFor(const Warp& warp) {
    constexpr std::int64_t most = 4;
    const std::int64_t step = std::max(std::abs(warp.x.perColumn) + std::abs(warp.x.perRow),
                                       std::abs(warp.y.perColumn) + std::abs(warp.y.perRow));
    const bool isOnlyMoved = warp.x.perRow == 0 && step < Warp::pixel * 5 / 4;
    return isOnlyMoved ? 1 : static_cast<int>(std::clamp<std::int64_t>(step / Warp::pixel + 1, 2, most));
}

Rgba sourceAt(const Image& image, std::int64_t x, std::int64_t y, bool repeatsEdges) {
    const std::int64_t nearX = std::clamp<std::int64_t>(x, 0, image.width() * Warp::pixel - 1);
    const std::int64_t nearY = std::clamp<std::int64_t>(y, 0, image.height() * Warp::pixel - 1);
    if (!repeatsEdges && (nearX != x || nearY != y)) return {0, 0, 0, 0};
    return image.at(static_cast<int>(nearX / Warp::pixel), static_cast<int>(nearY / Warp::pixel));
}

/// Colours weigh as much as they are opaque, so that the colour of clear pixels makes no fringe.
Rgba meanAt(const Image& image, const Warp& warp, int column, int row, int samples) {
    int red = 0;
    int green = 0;
    int blue = 0;
    int alpha = 0;
    for (int i = 0; i < samples * samples; ++i) {
        const auto along = [&](const Warp::Axis& axis) {
            const std::int64_t within =
                axis.perColumn * (2 * (i % samples) + 1) + axis.perRow * (2 * (i / samples) + 1);
            return axis.start + axis.perColumn * column + axis.perRow * row + within / (std::int64_t{2} * samples);
        };
        const Rgba colour = sourceAt(image, along(warp.x), along(warp.y), warp.repeatsEdges);
        red += colour.r * colour.a;
        green += colour.g * colour.a;
        blue += colour.b * colour.a;
        alpha += colour.a;
    }
    const auto mean = [&](int sum) { return static_cast<std::uint8_t>(sum / std::max(alpha, 1)); };
    return {mean(red), mean(green), mean(blue), static_cast<std::uint8_t>(alpha / (samples * samples))};
}

}  // namespace

Image warped(const Image& image, const Warp& warp) {
    const int samples = samplesFor(warp);
    Image result(warp.to);
    for (int row = 0; row < warp.to.height; ++row) {
        for (int column = 0; column < warp.to.width; ++column) {
            const auto middle = [&](const Warp::Axis& axis) {
                return axis.start + (axis.perColumn * (2 * column + 1) + axis.perRow * (2 * row + 1)) / 2;
            };
            Rgba colour = samples == 1 ? sourceAt(image, middle(warp.x), middle(warp.y), warp.repeatsEdges)
                                       : meanAt(image, warp, column, row, samples);
            colour.a = static_cast<std::uint8_t>(colour.a * warp.opacity / 255);
            result.at(column, row) = colour;
        }
    }
    return result;
}

}  // namespace cresset
