// The game's typeface, as coverage masks that are made when first needed.
#pragma once

#include <map>
#include <memory>
#include <optional>

#include "base/cell.hpp"
#include "base/problems.hpp"

namespace cresset::ui {

struct Glyph {
    Grid<std::uint8_t> coverage;
    int left = 0;  ///< Pixels from the pen to the mask.
    int top = 0;
    float advance = 0;
};

class Font {
public:
    static std::optional<Font> load(Problems& problems);

    /// `size` is the pixels to an em. Good until the next call.
    const Glyph& glyph(char32_t character, int size);

private:
    struct File;
    explicit Font(std::shared_ptr<const File> file) : file_(std::move(file)) {}

    std::shared_ptr<const File> file_;
    std::map<std::pair<char32_t, int>, Glyph> glyphs_;
};

}  // namespace cresset::ui
