// The pictures of something that stands in the world, and how big it is there.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "base/fixed.hpp"
#include "content/picture.hpp"

namespace cresset {

/// In cells. A classic pixel is a pixel of the classic lens on the nearest row of monsters: 143 make a cell.
constexpr Fixed fromClassicPixels(int pixels, Fixed density = 1_fx) {
    return Fixed::ratio(std::int64_t{pixels} * 7 * Fixed::one, std::int64_t{1000} * density.raw);
}

struct Sprite {
    Id<Picture> picture;
    Id<Picture> glow;  ///< Optional. Covers the same rectangle.
    /// Of the image that the definition was written for. One that replaces it keeps this size in the world.
    Size size;
};

enum class View : std::uint8_t { Front, Side, Back, Attack };

inline constexpr std::array allViews{View::Front, View::Side, View::Back, View::Attack};

constexpr std::string_view nameOf(View view) {
    return std::array<std::string_view, 4>{"front", "side", "back", "attack"}[static_cast<std::size_t>(view)];
}

/// By `View`.
using Sprites = std::array<Sprite, 4>;

struct Art {
    Sprites sprites;                    ///< Only the front is always there. The side faces the viewer's right.
    Fixed density = 1_fx;               ///< Image pixels to a classic pixel.
    Fixed feet = fromClassicPixels(9);  ///< Cells from the bottom edge up to the floor.
    Fixed shadow = 1_fx;                ///< The contact shadow's width over the sprite's.
    /// The beats of a monster's walk, with sizes at `density`. For what a beat lacks, the standing sprite shows.
    std::vector<Sprites> walk;

    Sprite& operator[](View view) { return sprites[static_cast<std::size_t>(view)]; }
    const Sprite& operator[](View view) const { return sprites[static_cast<std::size_t>(view)]; }

    const Sprite& at(View view, std::optional<std::size_t> beat) const {
        const auto index = static_cast<std::size_t>(view);
        return beat && walk[*beat][index].picture ? walk[*beat][index] : sprites[index];
    }
};

}  // namespace cresset
