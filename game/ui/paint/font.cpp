#include "ui/paint/font.hpp"

#include "base/files.hpp"
#include "base/random.hpp"
#include "installation/installation.hpp"

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

namespace cresset::ui {
namespace {

/// Dragging the window's corner asks for ever new sizes.
constexpr std::size_t glyphLimit = 4000;
/// The typeface is cut for print, and on a screen its words run together.
constexpr float spaceWidening = 1.4F;

/// What an OpenType feature puts in place of one glyph. stb_truetype applies no features by itself.
int substituted(const stbtt_fontinfo& info, const char* feature, int glyph) {
    // Each table of GSUB holds 16-bit offsets from its own start.
    const auto follow = [](stbtt_uint8* table, int at) { return table + ttUSHORT(table + at); };
    stbtt_uint8* const substitutions = info.data + stbtt__find_table(info.data, info.fontstart, "GSUB");
    stbtt_uint8* const features = follow(substitutions, 6);
    for (int record = 2; record < 2 + 6 * ttUSHORT(features); record += 6) {
        const bool isWanted = stbtt_tag(features + record, feature);
        if (!isWanted) continue;
        const int lookup = ttUSHORT(follow(features, record + 4) + 4);
        stbtt_uint8* const single = follow(follow(follow(substitutions, 8), 2 + 2 * lookup), 6);
        const int covered = stbtt__GetCoverageIndex(follow(single, 2), glyph);
        if (covered < 0) break;
        return ttUSHORT(single) == 1 ? glyph + ttSHORT(single + 4) : ttUSHORT(single + 6 + 2L * covered);
    }
    return glyph;
}

}  // namespace

struct Font::Face {
    std::string bytes;
    stbtt_fontinfo info{};
};

std::pair<const Font::Face*, int> Font::outlineOf(char32_t character, Weight weight) const {
    constexpr int emptyBox = 0x25a1;
    const Face* const own = faces_[static_cast<std::size_t>(weight)].get();
    for (const Face* face : {own, faces_[2].get(), faces_[3].get()}) {
        const int index = stbtt_FindGlyphIndex(&face->info, static_cast<int>(std::max(character, U' ')));
        if (index == 0) continue;
        if (character < U'0' || character > U'9') return {face, index};
        // Lining, so that 11 is not II; and all of one width, so that a number doesn't jitter as it changes.
        return {face, substituted(face->info, "tnum", substituted(face->info, "lnum", index))};
    }
    return {own, stbtt_FindGlyphIndex(&own->info, emptyBox)};
}

std::optional<Font> Font::load(Problems& problems) {
    // stb_truetype trusts its input, so no mod can name the font.
    constexpr std::array files{"text.ttf", "bold.ttf", "cjk.ttc", "symbols.ttf"};
    const std::filesystem::path folder = findInstallation().fonts;
    Font font;
    for (std::size_t i = 0; i < files.size(); ++i) {
        const Result<std::string> bytes = readFile(folder / files[i], 16 * mebibyte);
        const auto face = std::make_shared<Face>(Face{bytes.value_or("")});
        const auto* data = reinterpret_cast<const unsigned char*>(face->bytes.data());
        const int start = bytes ? stbtt_GetFontOffsetForIndex(data, 0) : -1;
        if (start < 0 || stbtt_InitFont(&face->info, data, start) == 0) {
            problems.error({folder / files[i]}, bytes ? "is no font" : bytes.error());
            return std::nullopt;
        }
        font.faces_[i] = face;
    }
    return font;
}

const Glyph& Font::glyph(char32_t character, Weight weight, int size) {
    if (glyphs_.size() > glyphLimit) glyphs_.clear();
    const auto [entry, isNew] = glyphs_.try_emplace(hashOf(character, weight, size));
    Glyph& glyph = entry->second;
    if (!isNew) return glyph;

    const auto [face, index] = outlineOf(character, weight);
    const stbtt_fontinfo* info = &face->info;
    const float scale = stbtt_ScaleForMappingEmToPixels(info, static_cast<float>(size));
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

float Font::advance(char32_t character, Weight weight) {
    const auto [entry, isNew] = advances_.try_emplace(hashOf(character, weight));
    if (isNew) {
        const auto [face, index] = outlineOf(character, weight);
        const stbtt_fontinfo* info = &face->info;
        int advance = 0;
        stbtt_GetGlyphHMetrics(info, index, &advance, nullptr);
        entry->second = static_cast<float>(advance) * stbtt_ScaleForMappingEmToPixels(info, 1) *
                        (character <= U' ' ? spaceWidening : 1);
    }
    return entry->second;
}

}  // namespace cresset::ui
