#include "ui/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <utf8.h>

namespace cresset::ui {
namespace {

constexpr Size leastUnits{800, 720};
/// More than fits on any line.
constexpr std::size_t byteLimit = 400;

std::u32string charactersOf(std::string_view words) {
    return utf8::utf8to32(utf8::replace_invalid(std::string(words.substr(0, byteLimit))));
}

float distanceTo(const Box& box, Spot spot) {
    const float x = std::abs(spot.x) - box.width / 2 + box.rounding;
    const float y = std::abs(spot.y) - box.height / 2 + box.rounding;
    return (x > 0 && y > 0 ? std::hypot(x, y) : std::max(x, y)) - box.rounding;
}

}  // namespace

Canvas::Canvas(Image& frame, Font& font)
    : frame_(frame),
      font_(font),
      unit_(std::min(static_cast<float>(frame.width()) / leastUnits.width,
                     static_cast<float>(frame.height()) / leastUnits.height)) {}

template <class Distance>
void Canvas::shape(const Box& bounds, Rgba colour, const Distance& distance) {
    const int left = std::max(pixelsOf(bounds.middle.x - bounds.width / 2) - 1, 0);
    const int right = std::min(pixelsOf(bounds.middle.x + bounds.width / 2) + 1, frame_.width());
    const int top = std::max(pixelsOf(bounds.middle.y - bounds.height / 2) - 1, 0);
    const int bottom = std::min(pixelsOf(bounds.middle.y + bounds.height / 2) + 1, frame_.height());
    const auto unitsOf = [&](int pixel) { return (static_cast<float>(pixel) + 0.5F) / unit_; };
    for (int y = top; y < bottom; ++y) {
        for (int x = left; x < right; ++x) {
            const float outside = distance(Spot{unitsOf(x) - bounds.middle.x, unitsOf(y) - bounds.middle.y}) * unit_;
            if (outside < 0.5F) blend(x, y, colour, static_cast<int>(255 * std::min(0.5F - outside, 1.0F)));
        }
    }
}

void Canvas::fill(const Box& box, Rgba colour) {
    shape(box, colour, [&](Spot spot) { return distanceTo(box, spot); });
}

void Canvas::plate(const Box& box, float opacity) {
    constexpr float halfRim = 0.7F;
    fill(box, faded(ink::soot, 0.78F * opacity));
    shape(box, faded(ink::brass, 0.8F * opacity),
          [&](Spot spot) { return std::abs(distanceTo(box, spot) + halfRim) - halfRim; });
}

void Canvas::diamond(Spot middle, float radius, Rgba colour) {
    shape({middle, 2 * radius, 2 * radius}, colour,
          [&](Spot spot) { return (std::abs(spot.x) + std::abs(spot.y) - radius) / std::numbers::sqrt2_v<float>; });
}

void Canvas::text(std::string_view words, Spot at, const TextStyle& style) {
    const int size = std::max(pixelsOf(style.size), 1);
    const int drop = std::max(size / 18, 1);
    const float before = widthOf(words, style.size) * static_cast<float>(style.align) / 2;
    const auto write = [&](int offset, Rgba colour) {
        float pen = at.x - before;
        for (const char32_t character : charactersOf(words)) {
            const Glyph& glyph = font_.glyph(character, size);
            stamp(glyph, {pixelsOf(pen) + offset, pixelsOf(at.y) + offset}, colour);
            pen += glyph.advance / unit_;
        }
    };
    write(drop, {0, 0, 0, style.colour.a});
    write(0, style.colour);
}

float Canvas::widthOf(std::string_view words, float size) {
    float pixels = 0;
    for (const char32_t character : charactersOf(words))
        pixels += font_.glyph(character, std::max(pixelsOf(size), 1)).advance;
    return pixels / unit_;
}

void Canvas::stamp(const Glyph& glyph, Cell pen, Rgba colour) {
    glyph.coverage.forEachCell([&](Cell inGlyph) {
        const auto [x, y] = pen + Cell{glyph.left, glyph.top} + inGlyph;
        if (x >= 0 && y >= 0 && x < frame_.width() && y < frame_.height()) blend(x, y, colour, glyph.coverage[inGlyph]);
    });
}

void Canvas::blend(int x, int y, Rgba colour, int coverage) {
    const int share = colour.a * coverage / 255;
    const auto mixed = [&](int behind, int over) {
        return static_cast<std::uint8_t>(behind + (over - behind) * share / 255);
    };
    Rgba& pixel = frame_.at(x, y);
    pixel = {mixed(pixel.r, colour.r), mixed(pixel.g, colour.g), mixed(pixel.b, colour.b)};
}

int Canvas::pixelsOf(float units) const { return static_cast<int>(std::lround(units * unit_)); }

}  // namespace cresset::ui
