// A rectangle of whole pixels.
#pragma once

#include <algorithm>

namespace cresset {

/// `right` and `bottom` are the first outside.
struct PixelRect {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    constexpr int width() const { return right - left; }
    constexpr int height() const { return bottom - top; }
    constexpr bool isEmpty() const { return left >= right || top >= bottom; }
    constexpr bool contains(int x, int y) const { return x >= left && x < right && y >= top && y < bottom; }
    friend constexpr bool operator==(PixelRect, PixelRect) = default;
};

constexpr PixelRect overlapOf(PixelRect a, PixelRect b) {
    return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right), std::min(a.bottom, b.bottom)};
}

/// The smallest that holds every pixel of both.
constexpr PixelRect boundsOf(PixelRect a, PixelRect b) {
    if (a.isEmpty() || b.isEmpty()) return b.isEmpty() ? a : b;
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right), std::max(a.bottom, b.bottom)};
}

}  // namespace cresset
