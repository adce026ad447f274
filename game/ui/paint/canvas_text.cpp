// The canvas's text: measuring, wrapping, cutting short and stamping.
#include <utf8.h>

#include "ui/paint/canvas.hpp"

namespace cresset::ui {
namespace {

/// More than fits on any screen.
constexpr std::size_t textByteLimit = 8000;
/// In ems.
constexpr float capitalHeight = 0.68F;

std::u32string charactersOf(std::string_view words) {
    return utf8::utf8to32(utf8::replace_invalid(std::string(words.substr(0, textByteLimit))));
}

/// Measures in one style.
struct Ruler {
    Font& font;
    const TextStyle& style;

    float advanceOf(char32_t character) const {
        return (font.advance(character, style.weight) + style.tracking) * style.size;
    }

    float widthOf(std::u32string_view line) const {
        float width = line.empty() ? 0 : -style.tracking * style.size;
        for (const char32_t character : line) width += advanceOf(character);
        return width;
    }

    /// How many characters fit.
    std::size_t fitting(std::u32string_view line, float width) const {
        // A rectangle that was measured for the line must hold it, whatever the rounding.
        float room = width + style.tracking * style.size + 0.05F;
        std::size_t count = 0;
        for (; count < line.size(); ++count) {
            room -= advanceOf(line[count]);
            if (room < 0) break;
        }
        return count;
    }

    std::u32string elided(std::u32string line, float width) const {
        if (fitting(line, width) == line.size()) return line;
        line.resize(fitting(line, width - advanceOf(U'…')));
        return line.erase(line.find_last_not_of(U' ') + 1) + U'…';
    }

    /// A word that is wider than a line is broken.
    std::vector<std::u32string> linesOf(std::u32string_view rest, float width) const {
        std::vector<std::u32string> lines;
        while (!rest.empty()) {
            const std::u32string_view run = rest.substr(0, rest.find(U'\n'));
            std::size_t end = std::min(std::max<std::size_t>(fitting(run, width), 1), run.size());
            if (end < run.size() && run.rfind(U' ', end) != std::u32string_view::npos) end = run.rfind(U' ', end);
            lines.emplace_back(run.substr(0, end));
            rest.remove_prefix(end);
            if (rest.starts_with(U' ') || rest.starts_with(U'\n')) rest.remove_prefix(1);
        }
        return lines;
    }
};

Spot baselineIn(const Rect& rect, const TextStyle& style) {
    return {rect.x + rect.width * static_cast<float>(style.align) / 2,
            rect.middle().y + style.size * capitalHeight / 2};
}

}  // namespace

void Canvas::text(std::string_view words, Spot at, const TextStyle& style) {
    if (!clip_.isEmpty()) write(charactersOf(words), at, style);
}

void Canvas::text(std::string_view words, const Rect& rect, const TextStyle& style) {
    if (clip_.isEmpty()) return;
    write(Ruler{easel_->font, style}.elided(charactersOf(words), rect.width), baselineIn(rect, style), style);
}

float Canvas::paragraph(std::string_view words, const Rect& rect, const TextStyle& style) {
    const Ruler ruler{easel_->font, style};
    std::vector<std::u32string> lines = ruler.linesOf(charactersOf(words), rect.width);
    const auto room = static_cast<std::size_t>(std::max(rect.height / style.lineHeight() + 0.01F, 1.0F));
    if (lines.size() > room) {
        lines.resize(room);
        lines.back() = ruler.elided(lines.back() + U'…', rect.width);
    }
    Rect rest = rect;
    for (const std::u32string& each : lines) write(each, baselineIn(rest.cutTop(style.lineHeight()), style), style);
    return rest.y - rect.y;
}

float Canvas::widthOf(std::string_view words, const TextStyle& style) const {
    return Ruler{easel_->font, style}.widthOf(charactersOf(words));
}

float Canvas::heightOf(std::string_view words, float width, const TextStyle& style) const {
    return static_cast<float>(wrapped(words, width, style).size()) * style.lineHeight();
}

std::vector<std::string> Canvas::wrapped(std::string_view words, float width, const TextStyle& style) const {
    std::vector<std::string> lines;
    for (const std::u32string& each : Ruler{easel_->font, style}.linesOf(charactersOf(words), width))
        lines.push_back(utf8::utf32to8(each));
    return lines;
}

void Canvas::write(std::u32string_view line, Spot at, const TextStyle& style) {
    if (clip_.isEmpty()) return;
    const Ruler ruler{easel_->font, style};
    const int size = std::max(static_cast<int>(std::lround(style.size * unit_)), 1);
    const float start = at.x - ruler.widthOf(line) * static_cast<float>(style.align) / 2;
    const auto stampAll = [&](int drop, Rgba head, Rgba foot) {
        float pen = start;
        for (const char32_t character : line) {
            stamp(easel_->font.glyph(character, style.weight, size), pixelOf({pen, at.y}) + Cell{drop, drop},
                  std::array{head, foot}, size);
            pen += ruler.advanceOf(character);
        }
    };
    const Rgba shadow{0, 0, 0, style.colour.a};
    if (style.hasShadow) stampAll(std::max(size / 22, 1), shadow, shadow);
    stampAll(0, style.colour, style.foot.value_or(style.colour));
}

void Canvas::stamp(const Glyph& glyph, Cell pen, std::span<const Rgba, 2> headAndFoot, int size) {
    const Cell corner = pen + Cell{glyph.left, glyph.top};
    const PixelRect area =
        overlapOf({corner.x, corner.y, corner.x + glyph.coverage.width(), corner.y + glyph.coverage.height()}, clip_);
    for (int y = area.top; y < area.bottom; ++y) {
        const float raised = static_cast<float>(pen.y - y) / (static_cast<float>(size) * capitalHeight);
        const Rgba colour = premultiplied(mixed(headAndFoot[1], headAndFoot[0], raised));
        for (int x = area.left; x < area.right; ++x) {
            const std::uint8_t coverage = glyph.coverage[Cell{x, y} - corner];
            if (coverage != 0) frame_->at(x, y) = over(scaled(colour, coverage), frame_->at(x, y));
        }
    }
}

}  // namespace cresset::ui
