// A picture in memory.
#pragma once

#include <span>
#include <vector>

#include "base/colour.hpp"
#include "base/result.hpp"

namespace cresset {

/// In pixels.
struct Size {
    int width = 0;
    int height = 0;

    constexpr std::size_t area() const { return static_cast<std::size_t>(width) * height; }
    friend constexpr bool operator==(Size, Size) = default;
};

inline constexpr int imageSideLimit = 16384;
inline constexpr std::size_t imageAreaLimit = 64'000'000;

/// Passes a size that is within the limits for an image or a frame.
inline Result<Size> checkedSize(Size size) {
    if (size.width > imageSideLimit || size.height > imageSideLimit || size.area() > imageAreaLimit) {
        return failure("{}x{} is past the limit of {} pixels a side and {} million pixels in all", size.width,
                       size.height, imageSideLimit, imageAreaLimit / 1'000'000);
    }
    return size;
}

class Image {
public:
    Image() = default;
    explicit Image(Size size, Rgba fill = {}) : size_(size), pixels_(size.area(), fill) {}

    Size size() const { return size_; }
    int width() const { return size_.width; }
    int height() const { return size_.height; }
    Rgba& at(int x, int y) { return pixels_[static_cast<std::size_t>(y) * size_.width + x]; }
    const Rgba& at(int x, int y) const { return pixels_[static_cast<std::size_t>(y) * size_.width + x]; }
    /// Row by row from the top, with no gaps.
    std::span<Rgba> pixels() { return pixels_; }
    std::span<const Rgba> pixels() const { return pixels_; }

    friend bool operator==(const Image&, const Image&) = default;

private:
    Size size_;
    std::vector<Rgba> pixels_;
};

}  // namespace cresset
