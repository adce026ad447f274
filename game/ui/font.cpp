#include "ui/font.hpp"

#include "base/files.hpp"

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

namespace cresset::ui {
namespace {

/// Dragging the window's corner asks for ever new sizes.
constexpr std::size_t glyphLimit = 2000;
/// The typeface is cut for print, and on a screen its words run together.
constexpr float spaceWidening = 1.4F;

}  // namespace

struct Font::File {
    std::string bytes;
    stbtt_fontinfo info{};
};

std::optional<Font> Font::load(Problems& problems) {
    // stb_truetype trusts its input, so no mod can name the font.
    Result<std::string> bytes = readFile(CRESSET_FONT, 16 * mebibyte);
    const auto file = std::make_shared<File>();
    if (bytes) {
        file->bytes = std::move(*bytes);
        const auto* data = reinterpret_cast<const unsigned char*>(file->bytes.data());
        if (stbtt_InitFont(&file->info, data, 0) != 0) return Font(file);
    }
    problems.error({CRESSET_FONT}, bytes ? "is no font" : bytes.error());
    return std::nullopt;
}

const Glyph& Font::glyph(char32_t character, int size) {
    if (glyphs_.size() > glyphLimit) glyphs_.clear();
    const auto [entry, isNew] = glyphs_.try_emplace({character, size});
    Glyph& glyph = entry->second;
    if (!isNew) return glyph;

    const stbtt_fontinfo* info = &file_->info;
    const int index = stbtt_FindGlyphIndex(info, static_cast<int>(character));
    const float scale = stbtt_ScaleForMappingEmToPixels(info, static_cast<float>(size));
    int advance = 0;
    stbtt_GetGlyphHMetrics(info, index, &advance, nullptr);
    glyph.advance = static_cast<float>(advance) * scale * (character == U' ' ? spaceWidening : 1);

    int right = 0;
    int bottom = 0;
    stbtt_GetGlyphBitmapBox(info, index, scale, scale, &glyph.left, &glyph.top, &right, &bottom);
    const int width = right - glyph.left;
    const int height = bottom - glyph.top;
    glyph.coverage.reset(width, height);
    if (width > 0 && height > 0)
        stbtt_MakeGlyphBitmap(info, &glyph.coverage[{}], width, height, width, scale, scale, index);
    return glyph;
}

}  // namespace cresset::ui
