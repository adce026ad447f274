#include "ui/paint/resample.hpp"

#include <array>
#include <cmath>

#include "ui/paint/ink.hpp"
#include "ui/paint/pixels.hpp"

namespace cresset::ui {
namespace {

/// Resamples each row to `width` with a tent filter, and writes it as a column: so twice does both ways.
Image resampledAndTurned(const Image& image, int width) {
    Image turned({image.height(), width});
    const float step = static_cast<float>(image.width()) / static_cast<float>(width);
    const float reach = std::max(step, 1.0F);
    for (int x = 0; x < width; ++x) {
        const float centre = (static_cast<float>(x) + 0.5F) * step - 0.5F;
        const int first = std::max(static_cast<int>(std::ceil(centre - reach)), 0);
        const int last = std::min(static_cast<int>(centre + reach), image.width() - 1);
        for (int y = 0; y < image.height(); ++y) {
            std::array<float, 4> sum{};
            float total = 0;
            for (int from = first; from <= last; ++from) {
                const float weight = std::max(reach - std::abs(static_cast<float>(from) - centre), 0.0F);
                const auto channels = std::bit_cast<std::array<std::uint8_t, 4>>(image.at(from, y));
                for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += weight * static_cast<float>(channels[i]);
                total += weight;
            }
            const auto mean = [&](std::size_t i) { return static_cast<std::uint8_t>(std::lrint(sum[i] / total)); };
            turned.at(y, x) = {mean(0), mean(1), mean(2), mean(3)};
        }
    }
    return turned;
}

/// Two neighbouring pixels of a row or a column, and the second's share of 256.
struct Tap {
    int first = 0;
    int second = 0;
    std::uint32_t share = 0;
};

Tap tapFor(int pixel, int fromSize, int toSize) {
    const auto at = static_cast<int>(std::max((std::int64_t{2} * pixel + 1) * fromSize * 128 / toSize - 128, 0L));
    return {at / 256, std::min(at / 256 + 1, fromSize - 1), static_cast<std::uint32_t>(at % 256)};
}

Rgba between(Rgba first, Rgba second, std::uint32_t share) {
    constexpr std::uint32_t evenBytes = 0x00ff00ffU;
    const auto a = std::bit_cast<std::uint32_t>(first);
    const auto b = std::bit_cast<std::uint32_t>(second);
    const auto pair = [&](unsigned shift) {
        return ((a >> shift) & evenBytes) * (256 - share) + ((b >> shift) & evenBytes) * share;
    };
    return std::bit_cast<Rgba>(((pair(0) >> 8U) & evenBytes) | (pair(8) & ~evenBytes));
}

}  // namespace

Image resampled(const Image& image, Size size) {
    Image source = image;
    for (Rgba& pixel : source.pixels()) pixel = premultiplied(pixel);
    return resampledAndTurned(resampledAndTurned(source, size.width), size.height);
}

void stretchOver(const Image& view, Image& frame) {
    std::vector<Tap> columns(frame.width());
    for (int x = 0; x < frame.width(); ++x) columns[x] = tapFor(x, view.width(), frame.width());
    std::vector<Rgba> row(view.width());
    for (int y = 0; y < frame.height(); ++y) {
        const Tap rows = tapFor(y, view.height(), frame.height());
        const Rgba* upper = &view.at(0, rows.first);
        const Rgba* lower = &view.at(0, rows.second);
        for (std::size_t x = 0; x < row.size(); ++x) row[x] = between(upper[x], lower[x], rows.share);
        Rgba* to = &frame.at(0, y);
        for (const Tap& tap : columns) *to++ = between(row[tap.first], row[tap.second], tap.share);
    }
}

PixelRect magnifyInto(const Image& view, Image& frame) {
    const int factor = std::max(std::min(frame.width() / view.width(), frame.height() / view.height()), 1);
    const int left = (frame.width() - view.width() * factor) / 2;
    const int top = (frame.height() - view.height() * factor) / 2;
    std::ranges::fill(frame.pixels(), ink::soot);
    for (int y = std::max(top, 0); y < std::min(top + view.height() * factor, frame.height()); ++y) {
        const int row = (y - top) / factor;
        for (int column = 0; column < view.width(); ++column) {
            const int x = left + column * factor;
            if (x >= 0 && x < frame.width()) std::fill_n(&frame.at(x, y), factor, view.at(column, row));
        }
    }
    return {left, top, left + view.width() * factor, top + view.height() * factor};
}

}  // namespace cresset::ui
