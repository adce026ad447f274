#include "ui/parts/emblems.hpp"

#include <cmath>

#include "base/random.hpp"
#include "base/text.hpp"

namespace cresset::ui {
namespace {

constexpr float emblemGrid = 24;

/// Parts on a grid of 24, parted by semicolons. Each is a letter and then x y pairs:
///
///     P  a polygon      S  one with its corners smoothed; a point given twice stays sharp      D  a disc: x y radius
///     L  a line         C  a smoothed line                                                     O  a ring: x y radius
///
/// A small letter cuts the part out.
constexpr auto outlines = std::to_array<std::string_view>({
    "P 12 3 21 13 15 13 15 21 9 21 9 13 3 13",
    "P 12 21 21 11 15 11 15 3 9 3 9 11 3 11",
    "P 3 12 13 3 13 9 21 9 21 15 13 15 13 21",
    "P 21 12 11 3 11 9 3 9 3 15 11 15 11 21",
    "P 2 9 11 2 11 16; S 10 6 10 6 21 6 21 21 21 21 15 21 15 21 15 12 10 12 10 12",
    "P 22 9 13 2 13 16; S 14 6 14 6 3 6 3 21 3 21 9 21 9 21 9 12 14 12 14 12",
    "S 12 22 12 22 1 12 2 3 10 2 12 7 12 7 14 2 22 3 23 12",
    "P 15 1 4 14 11 14 8 23 20 9 13 9",
    "S 12 1 12 1 21 14 18 23 6 23 3 14",
    "S 11 1 11 1 17 6 16 11 16 11 19 8 19 8 22 17 16 23 7 23 2 16 8 8 12 6; s 12 12 12 12 17 18 14 22 10 22 8 18",
    "S 12 1 12 1 20 7 20 16 23 22 23 22 1 22 1 22 4 16 4 7; s 12 7 12 7 17 11 16 17 12 20 12 20 8 17 7 11",
    "C 2 10 7 16 17 16 22 10; L 5 14 3 17; L 9.5 16 8.5 19.5; L 14.5 16 15.5 19.5; L 19 14 21 17",
    "C 2 11 7 18 17 18 22 11; L 2 11 22 11; S 8 11 8 11 16 11 16 11 16 16 8 16",
    "S 0 12 0 12 7 4 17 4 24 12 24 12 17 20 7 20; d 12 12 5.5; D 12 12 2.8",
    "S 13 2 13 2 3 4 1 16 10 24 20 21 22 15 22 15 13 17 8 9; P 17 3 18.2 6 21 7 18.2 8 17 11 15.8 8 13 7 15.8 6",
    "L 5 3 19 3; L 5 21 19 21; C 7 3 7 9 17 15 17 21; C 17 3 17 9 7 15 7 21; P 12 15 17 21 7 21",
    "S 11 6 11 6 7 3 1 4 1 4 1 19 1 19 7 18 11 21 11 21; S 13 6 13 6 17 3 23 4 23 4 23 19 23 19 17 18 13 21 13 21;"
    "l 4 9 8 10; l 4 13 8 14; l 18 8 18 14",
    "P 1 5 7.5 3 7.5 19 1 21; P 9 3 15 5 15 21 9 19; P 16.5 5 23 3 23 19 16.5 21; c 4 15 8 8 14 16 19 10",
    "S 2 2 22 2 22 15 17 17 17 17 17 22 17 22 7 22 7 22 7 17 7 17 2 15; d 8 11.5 2.8; d 16 11.5 2.8;"
    "p 12 14 13.5 17 10.5 17",
    "P 5 4 19 4 19 20 5 20; L 3 3.5 21 3.5; L 3 20.5 21 20.5; l 8 8 16 8; l 8 12 16 12; l 8 16 13 16",
    "P 3 4 21 4 21 7.5 3 7.5; P 3 10.3 21 10.3 21 13.7 3 13.7; P 3 16.5 21 16.5 21 20 3 20",
    "S 4 4 4 4 21 3 21 15 17 18 17 23 17 23 8 23 8 23 8 18 2 14; l 8.5 4 8.5 9; l 12.5 3 12.5 9; l 16.5 4 16.5 9;"
    "c 3 11 12 11 13 15",
    "P 22 2 21 7 10 17 7 14 17 3; L 5 12 12 19; L 8 16 4 20; D 3.5 20.5 2",
    "S 12 2 12 2 16 4 21 4 21 4 21 16 12 23 12 23 3 16 3 4 3 4 8 4; l 12 7 12 17; l 8 11 16 11",
    "S 12 1 12 1 21 5 21 19 21 19 14 23 14 23 10 23 10 23 3 19 3 19 3 5; p 6 10 18 10 18 13 13.5 14 13.5 24 10.5 24 "
    "10.5 14 6 13",
    "P 8 3 12 6 16 3 23 7 21 12 18 11 18 22 6 22 6 11 3 12 1 7; l 7 17 17 17",
    "S 6 2 6 2 15 2 15 2 14 14 22 16 22 22 22 22 5 22 5 22 7 12; l 7 6 14 6",
    "C 4 2 5 10 12 14 19 10 20 2; P 12 12 17 17 12 23 7 17",
    "O 12 15 7.5; P 12 1 16 4.5 12 9 8 4.5",
    "P 12 1 14.5 9.5 23 12 14.5 14.5 12 23 9.5 14.5 1 12 9.5 9.5",
    "C 7 11 7 3 17 3 17 11; P 4 10 20 10 20 22 4 22; d 12 14.5 2; l 12 15 12 18.5",
    "P 2 22 2 16 8 16 8 10 14 10 14 4 22 4 22 22",
    "P 2 2 22 2 22 22 2 22; l 6 6 18 18; l 18 6 6 18",
    "C 12 12 15 10 17 15 11 19 5 14 7 5 17 3 23 12 18 22 9 23",
    "P 4 13 20 13 16 19 13 19 13 23 11 23 11 19 8 19; S 12 0 12 0 19 8 16 12 16 12 8 12 8 12 5 8 11 5",
    "L 4 10 8 18 16 18 20 10 4 10; L 12 10 12 23",
    "S 4 22 4 22 6 15 18 15 20 22 20 22; L 12 17 18 6; D 18.5 5 3.3",
    "L 3 3 21 3 21 21 3 21 3 3; P 8 8 16 8 16 16 8 16",
    "S 2 21 2 21 2 4 22 4 22 21 22 21; l 2 12 22 12; d 12 13 3",
    "C 5 21 4 9 12 1 20 9 19 21; L 3 21 21 21",
    "C 3 7 6 3 10 8 14 3 18 8 21 5; L 3 13 21 13; L 3 19 15 19",
    "S 9 8 9 8 1 17 5 23 19 23 23 17 15 8 15 8; P 7 2 17 2 14 6.5 10 6.5",
    "S 22 1 22 1 20 13 7 18 7 18 8 6; L 3 22 9 15; l 9 15 16 7",
});
static_assert(outlines.size() == static_cast<std::size_t>(Emblem::Quill) + 1);

/// Chaikin's corner cutting. An open line keeps its ends.
std::vector<Spot> smoothed(std::vector<Spot> spots, bool isClosed) {
    for (int pass = 0; pass < 3; ++pass) {
        std::vector<Spot> finer;
        if (!isClosed) finer.push_back(spots.front());
        for (std::size_t i = 0; i + (isClosed ? 0 : 1) < spots.size(); ++i) {
            const Spot way = spots[(i + 1) % spots.size()] - spots[i];
            finer.push_back(spots[i] + way * 0.25F);
            finer.push_back(spots[i] + way * 0.75F);
        }
        if (!isClosed) finer.push_back(spots.back());
        spots = std::move(finer);
    }
    return spots;
}

void strokeThrough(Canvas& canvas, std::span<const Spot> spots, Rgba colour, float thickness) {
    for (std::size_t i = 0; i < spots.size(); ++i) canvas.line(spots[i == 0 ? 0 : i - 1], spots[i], colour, thickness);
}

void drawPart(Canvas& canvas, std::span<const std::string_view> words, const Rect& square, Rgba colour) {
    const float scale = square.width / emblemGrid;
    const auto number = [&](std::size_t index) { return parseNumber<float>(words[index]).value_or(0) * scale; };
    std::vector<Spot> spots;
    for (std::size_t i = 1; i + 1 < words.size(); i += 2)
        spots.push_back({square.x + number(i), square.y + number(i + 1)});
    switch (lowered(words[0])[0]) {
        case 'p': return canvas.polygon(spots, colour);
        case 's': return canvas.polygon(smoothed(spots, true), colour);
        case 'l': return strokeThrough(canvas, spots, colour, 2 * scale);
        case 'c': return strokeThrough(canvas, smoothed(spots, false), colour, 2 * scale);
        case 'd': return canvas.disc(spots[0], number(3), colour);
        default: return canvas.ring(spots[0], number(3), 2.6F * scale, colour);
    }
}

void drawOutline(Canvas& canvas, Emblem emblem, const Rect& square, Rgba colour, Rgba cut) {
    for (const std::string_view part : split(outlines[static_cast<std::size_t>(emblem)], ";")) {
        drawPart(canvas, split(part), square, part[0] >= 'a' ? cut : colour);
    }
}

constexpr Rgba solid(Rgba colour) { return {colour.r, colour.g, colour.b}; }
constexpr float alphaOf(Rgba colour) { return static_cast<float>(colour.a) / 255; }
std::uint64_t keyOfColour(Rgba colour) { return hashOf(colour.r, colour.g, colour.b); }

}  // namespace

void paintEmblem(Canvas& canvas, Emblem emblem, const Rect& square, Rgba colour) {
    const float relief = square.width / 36;
    const auto paint = [&](Canvas& layer) {
        const Rgba cut = lit(solid(colour), 0.16F);
        drawOutline(layer, emblem, square.moved({relief, 1.6F * relief}), ink::soot, ink::soot);
        drawOutline(layer, emblem, square.moved({0, -relief * 0.7F}), mixed(solid(colour), ink::white, 0.45F), cut);
        drawOutline(layer, emblem, square, lit(solid(colour), 0.92F), cut);
    };
    canvas.cached(hashOf(keyOf("emblem"), emblem, keyOfColour(colour)), square.inset(-3 * relief), paint,
                  alphaOf(colour));
}

void inkEmblem(Canvas& canvas, Emblem emblem, const Rect& square, Rgba colour, Rgba paper) {
    canvas.cached(hashOf(keyOf("inked"), emblem, keyOfColour(colour), keyOfColour(paper)), square.inset(-1),
                  [&](Canvas& layer) { drawOutline(layer, emblem, square, colour, paper); });
}

void paintRune(Canvas& canvas, const Rune& rune, const Rect& square, Rgba colour) {
    std::uint64_t key = hashOf(keyOf("rune"), keyOfColour(colour));
    for (const std::string& stroke : rune.strokes) key = hashOf(key, keyOf(stroke));
    const Rect keypad = square.inset(square.width * 0.24F, square.height * 0.16F);
    const auto draw = [&](Canvas& layer, Rgba shade, float thickness) {
        for (const std::string& stroke : rune.strokes) {
            std::vector<Spot> spots;
            for (const char digit : stroke) {
                const auto [row, column] = std::div(digit - '1', 3);
                spots.push_back({keypad.x + keypad.width * static_cast<float>(column) / 2,
                                 keypad.y + keypad.height * static_cast<float>(row) / 2});
            }
            strokeThrough(layer, spots, shade, square.width * thickness);
        }
    };
    const auto paint = [&](Canvas& layer) {
        for (const float halo : {0.3F, 0.24F, 0.18F}) draw(layer, faded(solid(colour), 0.07F), halo);
        draw(layer, solid(colour), 0.1F);
        draw(layer, mixed(solid(colour), ink::white, 0.7F), 0.04F);
    };
    canvas.cached(key, square, paint, alphaOf(colour));
}

}  // namespace cresset::ui
