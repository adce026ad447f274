// The game's typeface, as coverage masks that are made when first needed.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <unordered_map>
#include <utility>

#include "base/cell.hpp"
#include "base/problems.hpp"

namespace cresset::ui {

enum class Weight : std::uint8_t { Regular, Bold };

struct Glyph {
    Grid<std::uint8_t> coverage;
    int left = 0;  ///< Pixels from the pen to the mask.
    int top = 0;
};

/// Its digits are lining ones. A character that it lacks comes from a plainer typeface, or else is a box.
class Font {
public:
    static std::optional<Font> load(Problems& problems);

    /// `size` is the pixels to an em. Good until the next call.
    const Glyph& glyph(char32_t character, Weight weight, int size);
    /// In ems, so that a layout is the same at every size of screen.
    float advance(char32_t character, Weight weight);

private:
    struct Face;
    Font() = default;

    /// The first face that has the character, and the index of its glyph there.
    std::pair<const Face*, int> outlineOf(char32_t character, Weight weight) const;

    std::array<std::shared_ptr<const Face>, 4> faces_;  ///< One for each weight, and then the two that stand in.
    std::unordered_map<std::uint64_t, Glyph> glyphs_;
    std::unordered_map<std::uint64_t, float> advances_;
};

}  // namespace cresset::ui
