#include "saves/thumbnail.hpp"

#include <algorithm>
#include <array>

namespace cresset {

namespace {

Rgba meanColour(const Image& picture, int left, int top, int right, int bottom) {
    std::array<std::int64_t, 3> sums{};
    for (int y = top; y < bottom; ++y) {
        for (int x = left; x < right; ++x) {
            const Rgba pixel = picture.at(x, y);
            sums = {sums[0] + pixel.r, sums[1] + pixel.g, sums[2] + pixel.b};
        }
    }
    const int count = (right - left) * (bottom - top);
    const auto mean = [&](int channel) { return static_cast<std::uint8_t>((sums[channel] + count / 2) / count); };
    return {mean(0), mean(1), mean(2)};
}

}  // namespace

Image shrunkToFit(const Image& picture, Size box) {
    const int width = picture.width();
    const int height = picture.height();
    if (width <= box.width && height <= box.height) return picture;
    const Size size{std::clamp(width * box.height / height, 1, box.width),
                    std::clamp(height * box.width / width, 1, box.height)};
    Image shrunk(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            shrunk.at(x, y) = meanColour(picture, x * width / size.width, y * height / size.height,
                                         (x + 1) * width / size.width, (y + 1) * height / size.height);
        }
    }
    return shrunk;
}

}  // namespace cresset
