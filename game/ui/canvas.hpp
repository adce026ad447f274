// Paints text and smooth shapes over a frame, in units that grow with it.
#pragma once

#include <string_view>

#include "image/image.hpp"
#include "ui/font.hpp"

namespace cresset::ui {

/// In units, from the frame's top left.
struct Spot {
    float x = 0;
    float y = 0;
};

struct Box {
    Spot middle;
    float width = 0;
    float height = 0;
    float rounding = 0;
};

enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
    float size = 20;  ///< Units to an em.
    Rgba colour;
    Align align = Align::Centre;
};

constexpr Rgba faded(Rgba colour, float opacity) {
    colour.a = static_cast<std::uint8_t>(static_cast<float>(colour.a) * opacity);
    return colour;
}

namespace ink {
inline constexpr Rgba parchment{236, 224, 198};
inline constexpr Rgba muted{176, 164, 142};
inline constexpr Rgba brass{170, 132, 74};
inline constexpr Rgba ember{255, 168, 72};
inline constexpr Rgba blood{240, 56, 40};
inline constexpr Rgba soot{12, 10, 9};
}  // namespace ink

/// A frame is at least 800 by 720 units, whatever its pixels.
class Canvas {
public:
    Canvas(Image& frame, Font& font);

    float width() const { return static_cast<float>(frame_.width()) / unit_; }
    float height() const { return static_cast<float>(frame_.height()) / unit_; }

    void fill(const Box& box, Rgba colour);
    /// A dark plate with a brass rim.
    void plate(const Box& box, float opacity = 1);
    void diamond(Spot middle, float radius, Rgba colour);

    /// `at` is on the baseline. It has a shadow, so that it can be read on any wall.
    void text(std::string_view words, Spot at, const TextStyle& style);
    float widthOf(std::string_view words, float size);

private:
    /// `distance` gives the units from a spot, taken from the box's middle, to the shape: negative inside.
    template <class Distance>
    void shape(const Box& bounds, Rgba colour, const Distance& distance);
    void stamp(const Glyph& glyph, Cell pen, Rgba colour);
    void blend(int x, int y, Rgba colour, int coverage);
    int pixelsOf(float units) const;

    Image& frame_;
    Font& font_;
    float unit_;  ///< Pixels.
};

}  // namespace cresset::ui
