#include "regress/pixels.hpp"

#include <cstdlib>

namespace cresset::regress {
namespace {

/// In steps of a channel. Views are dark, so few changes come near the full 255.
constexpr int greatChange = 96;
constexpr Rgba slightMark{176, 32, 176};
constexpr Rgba greatMark{255, 224, 80};

/// The largest change in any channel.
int changeAt(const Image& expected, const Image& actual, int x, int y) {
    if (x >= expected.width() || y >= expected.height()) return greatChange;
    const Rgba a = expected.at(x, y);
    const Rgba b = actual.at(x, y);
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)});
}

Rgba dimmed(Rgba pixel) {
    const auto grey = static_cast<std::uint8_t>((pixel.r + 2 * pixel.g + pixel.b) / 8);
    return {grey, grey, grey};
}

Rgba markFor(int change) {
    const int share = std::min(change, greatChange);
    const auto mixed = [&](int from, int to) {
        return static_cast<std::uint8_t>(from + (to - from) * share / greatChange);
    };
    return {mixed(slightMark.r, greatMark.r), mixed(slightMark.g, greatMark.g), mixed(slightMark.b, greatMark.b)};
}

}  // namespace

PixelDifference differenceBetween(const Image& expected, const Image& actual) {
    std::size_t count = 0;
    PixelRect box{actual.width(), actual.height(), 0, 0};
    for (int y = 0; y < actual.height(); ++y) {
        for (int x = 0; x < actual.width(); ++x) {
            if (changeAt(expected, actual, x, y) == 0) continue;
            ++count;
            box = {std::min(box.left, x), std::min(box.top, y), std::max(box.right, x + 1), y + 1};
        }
    }
    return {count, count > 0 ? box : PixelRect{}};
}

Image differenceImage(const Image& expected, const Image& actual) {
    Image image(actual.size());
    for (int y = 0; y < actual.height(); ++y) {
        for (int x = 0; x < actual.width(); ++x) {
            const int change = changeAt(expected, actual, x, y);
            image.at(x, y) = change == 0 ? dimmed(actual.at(x, y)) : markFor(change);
        }
    }
    return image;
}

}  // namespace cresset::regress
