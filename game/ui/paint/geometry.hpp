// Places on the screen, in units from its top left. A screen is at least 1280 by 720 units, whatever its pixels.
#pragma once

#include "base/cell.hpp"

namespace cresset::ui {

struct Spot {
    float x = 0;
    float y = 0;

    friend constexpr Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Spot operator-(Spot a, Spot b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Spot operator*(Spot spot, float factor) { return {spot.x * factor, spot.y * factor}; }
    friend constexpr bool operator==(Spot, Spot) = default;
};

constexpr Spot spotOf(Cell cell) { return {static_cast<float>(cell.x), static_cast<float>(cell.y)}; }
/// One unit that way, with north up.
constexpr Spot wayOf(Direction direction) { return spotOf(stepTo(direction)); }

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    static constexpr Rect around(Spot middle, float across, float down) {
        return {middle.x - across / 2, middle.y - down / 2, across, down};
    }

    constexpr float right() const { return x + width; }
    constexpr float bottom() const { return y + height; }
    constexpr Spot middle() const { return {x + width / 2, y + height / 2}; }
    constexpr bool contains(Spot spot) const {
        return spot.x >= x && spot.y >= y && spot.x < right() && spot.y < bottom();
    }

    /// A negative margin grows it.
    constexpr Rect inset(float across, float down) const {
        return {x + across, y + down, width - 2 * across, height - 2 * down};
    }
    constexpr Rect inset(float margin) const { return inset(margin, margin); }
    constexpr Rect moved(Spot by) const { return {x + by.x, y + by.y, width, height}; }
    /// One of `count` equal columns, `gap` apart.
    constexpr Rect column(int index, int count, float gap = 0) const {
        const float pitch = (width + gap) / static_cast<float>(count);
        return {x + pitch * static_cast<float>(index), y, pitch - gap, height};
    }
    constexpr Rect row(int index, int count, float gap = 0) const {
        const float pitch = (height + gap) / static_cast<float>(count);
        return {x, y + pitch * static_cast<float>(index), width, pitch - gap};
    }

    /// Layout by cutting: each gives a strip from one side, and shrinks this by the strip and the gap.
    constexpr Rect cutTop(float size, float gap = 0) {
        const Rect strip{x, y, width, size};
        y += size + gap;
        height -= size + gap;
        return strip;
    }
    constexpr Rect cutBottom(float size, float gap = 0) {
        height -= size + gap;
        return {x, bottom() + gap, width, size};
    }
    constexpr Rect cutLeft(float size, float gap = 0) {
        const Rect strip{x, y, size, height};
        x += size + gap;
        width -= size + gap;
        return strip;
    }
    constexpr Rect cutRight(float size, float gap = 0) {
        width -= size + gap;
        return {right() + gap, y, size, height};
    }
};

}  // namespace cresset::ui
