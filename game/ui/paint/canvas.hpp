// Paints text, smooth shapes and pictures over a frame, in units that grow with it.
#pragma once

#include <cmath>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "ui/paint/font.hpp"
#include "ui/paint/geometry.hpp"
#include "ui/paint/grain.hpp"
#include "ui/paint/ink.hpp"
#include "ui/paint/layer.hpp"

namespace cresset::ui {

enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
    float size = 20;  ///< Units to an em. Below 16 it is hard to read at 960x540.
    Rgba colour = ink::parchment;
    Align align = Align::Left;
    Weight weight = Weight::Regular;
    float tracking = 0;        ///< Ems between letters.
    bool hasShadow = true;     ///< So that it can be read on any wall.
    std::optional<Rgba> foot;  ///< The colour that the letters shade into at the baseline.

    float lineHeight() const { return size * 1.3F; }
};

/// What painting keeps from frame to frame.
struct Easel {
    Font font;
    Grain grain;
    LayerCache layers;
};

/// For a layer's key: `hashOf(keyOf(name), health)`.
inline std::uint64_t keyOf(std::string_view text) { return std::hash<std::string_view>{}(text); }

/// A cheap value: copies paint on the same frame.
class Canvas {
public:
    /// At a `zoom` of 1 it is at least 1280 by 720 units; at 1.5, two thirds of that.
    Canvas(Image& frame, Easel& easel, float zoom = 1);

    Rect bounds() const { return bounds_; }
    float pixelsPerUnit() const { return unit_; }
    const Grain& grain() const { return easel_->grain; }
    /// One that paints only inside `rect`.
    Canvas clipped(const Rect& rect) const;
    bool shows(const Rect& rect) const { return !overlapOf(pixelsOf(rect), clip_).isEmpty(); }

    void fill(const Rect& rect, Rgba colour, float rounding = 0) { gradient(rect, colour, colour, rounding); }
    void gradient(const Rect& rect, Rgba top, Rgba bottom, float rounding = 0);
    /// Just inside the rectangle.
    void outline(const Rect& rect, Rgba colour, float thickness = 1, float rounding = 0);
    void disc(Spot middle, float radius, Rgba colour);
    /// The `share` of a ring that goes clockwise from the top. As thick as its radius, it is a pie.
    void ring(Spot middle, float radius, float thickness, Rgba colour, float share = 1);
    /// A soft light that fades to nothing at the rim of the ellipse.
    void glow(const Rect& ellipse, Rgba colour);
    void line(Spot from, Spot to, Rgba colour, float thickness = 1.5F);
    void polygon(std::span<const Spot> corners, Rgba colour);
    void polygon(std::initializer_list<Spot> corners, Rgba colour) {
        polygon({corners.begin(), corners.size()}, colour);
    }
    void diamond(Spot middle, float radius, Rgba colour);
    /// Paints `colourAt(spot)`, with straight alpha, at each pixel of the rectangle.
    template <class ColourAt>
    void shade(const Rect& rect, const ColourAt& colourAt);

    /// As large as fits, in the middle. `key` names the picture, whose scaled copy is kept. `tint` multiplies it.
    void image(std::uint64_t key, const Image& picture, const Rect& rect, Rgba tint = ink::white);
    /// The same for one of that size, which is asked for only if no scaled copy is kept.
    void image(std::uint64_t key, Size pixels, const std::function<Image()>& load, const Rect& rect, Rgba tint);

    /// Calls `paint` only when no layer of this key and size is kept, so the key must cover all that it shows.
    /// `paint` uses this canvas's units, and is cut off at `rect`. The layer may move and fade for free.
    void cached(std::uint64_t key, const Rect& rect, const std::function<void(Canvas&)>& paint, float opacity = 1);

    /// Paints afresh, and then lets what was in `rect` before show through.
    void translucent(const Rect& rect, float opacity, const std::function<void()>& paint);

    /// One line, with `at` on its baseline. Any bytes are taken as UTF-8.
    void text(std::string_view words, Spot at, const TextStyle& style);
    /// One line, halfway down the rectangle, cut short with an ellipsis if it is too wide.
    void text(std::string_view words, const Rect& rect, const TextStyle& style);
    /// Wraps at spaces and line breaks, and ends in an ellipsis if it is too high. Gives the height used.
    float paragraph(std::string_view words, const Rect& rect, const TextStyle& style);
    float widthOf(std::string_view words, const TextStyle& style) const;
    float heightOf(std::string_view words, float width, const TextStyle& style) const;
    std::vector<std::string> wrapped(std::string_view words, float width, const TextStyle& style) const;

private:
    /// `distance` gives the units from a spot to the shape: negative inside.
    template <class Distance>
    void shape(const Rect& rect, Rgba colour, const Distance& distance);
    void write(std::u32string_view line, Spot at, const TextStyle& style);
    void stamp(const Glyph& glyph, Cell pen, std::span<const Rgba, 2> headAndFoot, int size);
    Cell pixelOf(Spot spot) const;
    PixelRect pixelsOf(const Rect& rect) const;
    Spot spotOf(int x, int y) const {
        return {(static_cast<float>(x + origin_.x) + 0.5F) / unit_, (static_cast<float>(y + origin_.y) + 0.5F) / unit_};
    }

    Image* frame_;
    Easel* easel_;
    float unit_;  ///< Pixels.
    Rect bounds_;
    Cell origin_;  ///< Where a layer's top left is on the screen.
    PixelRect clip_;
};

/// The units from `spot` to the edge of a rounded rectangle: negative inside.
inline float distanceTo(const Rect& rect, float rounding, Spot spot) {
    const float x = std::abs(spot.x - rect.middle().x) - rect.width / 2 + rounding;
    const float y = std::abs(spot.y - rect.middle().y) - rect.height / 2 + rounding;
    return (x > 0 && y > 0 ? std::sqrt(x * x + y * y) : std::max(x, y)) - rounding;
}

template <class ColourAt>
void Canvas::shade(const Rect& rect, const ColourAt& colourAt) {
    const PixelRect area = overlapOf(pixelsOf(rect), clip_);
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x) {
            const Rgba colour = colourAt(spotOf(x, y));
            if (colour.a == 0) continue;
            Rgba& pixel = frame_->at(x, y);
            pixel = colour.a == 255 ? colour : over(premultiplied(colour), pixel);
        }
    }
}

}  // namespace cresset::ui
