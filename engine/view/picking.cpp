#include "view/picking.hpp"

#include <algorithm>

namespace cresset {
namespace {

/// A sprite whose every colour is lit less than this is lost in the dark.
constexpr std::uint32_t faintestGain = gainUnity * 22 / 100;
/// As `filter` gives alpha, in 256ths.
constexpr std::uint32_t halfOpaque = 128 * 256;

std::span<const Blit> blitsOf(const DrawList& list, const FigureDraw& draw) {
    return std::span(list.blits).subspan(draw.firstBlit, draw.endBlit - draw.firstBlit);
}

bool covers(const DrawList& list, const FaceDraw& draw, int x, int y) {
    if (!draw.area.contains(x, y)) return false;
    const Column& column = list.columns[draw.firstColumn + x - draw.area.left];
    return y >= column.top && y < column.bottom;
}

bool isSolidAt(const DrawList& list, const Textures& textures, const FaceDraw& draw, int x, int y) {
    if (!covers(list, draw, x, y)) return false;
    const Column& column = list.columns[draw.firstColumn + x - draw.area.left];
    const Channels texel =
        filter(textures.texels(), column.offset, column.stride, column.across, column.down.at(column.fractionAt(y)));
    return texel.back() > halfOpaque;
}

/// Tries a grid of places in the middle half of the sprite, where its body is.
bool isScreened(const DrawList& list, const Textures& textures, const FigureDraw& monster,
                std::span<const Draw> nearer) {
    constexpr int tries = 5;  // Each way.
    const PixelRect area = overlapOf(monster.area, {0, 0, list.size().width, list.size().height});
    int showing = 0;
    for (int i = 0; i < tries * tries; ++i) {
        const int x = area.left + area.width() * (tries + 1 + 2 * (i % tries)) / (4 * tries);
        const int y = area.top + area.height() * (1 + 2 * (i / tries)) / (2 * tries);
        const auto holdsPixel = [&](const Blit& blit) { return blit.area.contains(x, y); };
        const auto hidesPixel = [&](const Draw& draw) {
            const auto* face = std::get_if<FaceDraw>(&draw);
            return face != nullptr && isSolidAt(list, textures, *face, x, y);
        };
        if (std::ranges::any_of(blitsOf(list, monster), holdsPixel) && std::ranges::none_of(nearer, hidesPixel))
            ++showing;
        if (showing * 3 >= tries * tries) return false;
    }
    return true;
}

struct Picker {
    const DrawList& list;
    int x;
    int y;

    Subject operator()(const FaceDraw& draw) const {
        return draw.mechanism && covers(list, draw, x, y) ? draw.mechanism : Subject{};
    }

    Subject operator()(const FigureDraw& draw) const {
        const auto holdsPixel = [&](const Blit& blit) { return blit.area.contains(x, y); };
        return std::ranges::any_of(blitsOf(list, draw), holdsPixel) ? draw.figure.subject : Subject{};
    }

    Subject operator()(const InlayDraw& draw) const {
        const auto holdsPixel = [&](const PixelRect& span) { return span.contains(x, y); };
        return draw.inlay.mechanism && std::ranges::any_of(list.spansOf(draw), holdsPixel) ? draw.inlay.mechanism
                                                                                           : Subject{};
    }
};

}  // namespace

Subject subjectAt(const DrawList& list, int x, int y) {
    const Picker pick{list, x, y};
    Subject nearest;
    const auto layOver = [&](const Subject& subject) {
        if (!std::holds_alternative<std::monostate>(subject)) nearest = subject;
    };
    for (const FaceDraw& wall : list.walls) layOver(pick(wall));
    for (const InlayDraw& inlay : list.inlays) layOver(pick(inlay));
    for (const Draw& draw : list.draws) layOver(std::visit(pick, draw));
    return nearest;
}

void markScreened(DrawList& list, const Textures& textures) {
    for (auto draw = list.draws.begin(); draw != list.draws.end(); ++draw) {
        auto* figure = std::get_if<FigureDraw>(&*draw);
        if (figure != nullptr && std::holds_alternative<ShownMonster>(figure->figure.subject))
            figure->isScreened = isScreened(list, textures, *figure, {draw + 1, list.draws.end()});
    }
}

void findMonsters(const DrawList& list, std::vector<MonsterOnScreen>& monsters) {
    const auto isMadeOut = [](const Blit& blit) {
        return std::max({blit.gain[0], blit.gain[1], blit.gain[2]}) >= faintestGain;
    };
    monsters.clear();
    for (const Draw& draw : list.draws) {
        const auto* figure = std::get_if<FigureDraw>(&draw);
        const auto* monster = figure != nullptr ? std::get_if<ShownMonster>(&figure->figure.subject) : nullptr;
        // The first blit is of its body. Eyes that glow don't give it away.
        if (monster != nullptr && !figure->isScreened && isMadeOut(list.blits[figure->firstBlit])) {
            monsters.push_back({*monster, figure->area, figure->depth});
        }
    }
}

}  // namespace cresset
