#include "ui/journal/chart_ink.hpp"

#include "base/random.hpp"
#include "ui/paint/look.hpp"
#include "ui/parts/emblems.hpp"

namespace cresset::ui {
namespace {

constexpr Rgba floorWash{244, 230, 196};
constexpr Rgba rockWash{176, 146, 100};
constexpr Rgba redInk{160, 34, 22};
constexpr Rgba blueInk{30, 70, 140};

struct MarkLook {
    Emblem emblem{};
    Rgba colour = ink::sepia;
};

constexpr std::array<MarkLook, landmarkTitles.size()> markLooks{{
    {Emblem::Padlock, redInk},
    {Emblem::Stairs},
    {Emblem::Pit},
    {Emblem::Spiral, blueInk},
    {Emblem::LitCresset, {196, 84, 10}},
    {Emblem::ColdCresset},
    {Emblem::Lever},
    {Emblem::Plate},
    {Emblem::Chest},
    {Emblem::Alcove},
    {Emblem::Writing},
    {Emblem::Pouch, {110, 78, 20}},
    {Emblem::Quill, blueInk},
}};

Spot wayOf(Direction side) { return {static_cast<float>(stepTo(side).x), static_cast<float>(stepTo(side).y)}; }

void inkMark(Canvas& canvas, Landmark landmark, Spot at, float size) {
    const MarkLook& look = markLooks[static_cast<std::size_t>(landmark)];
    inkEmblem(canvas, look.emblem, Rect::around(at, size, size), look.colour, floorWash);
}

/// `half` goes from its middle to one end.
void inkBorder(Canvas& canvas, Border border, Spot middle, Spot half) {
    const float length = 2 * std::abs(half.x + half.y);
    const float pen = std::max(length / 11, 1.6F);
    const auto stretch = [&](float from, float to, Rgba colour, float thickness) {
        canvas.line(middle + half * from, middle + half * to, colour, thickness);
    };
    if (border == Border::Open) return;
    if (border == Border::Wall) return stretch(-1, 1, ink::sepia, pen);
    if (border == Border::Illusion) {
        for (const float at : {-1.0F, -0.2F, 0.6F}) stretch(at, at + 0.4F, blueInk, pen * 0.8F);
        return;
    }
    if (border == Border::Grate) {
        for (const float at : {-0.9F, -0.45F, 0.0F, 0.45F, 0.9F}) stretch(at, at, ink::sepia, pen * 1.2F);
        return;
    }
    stretch(-1, -0.6F, ink::sepia, pen * 1.5F);
    stretch(0.6F, 1, ink::sepia, pen * 1.5F);
    if (border == Border::OpenDoor) return;
    const Rect leaf =
        Rect::around(middle, std::abs(half.x) * 0.7F + length * 0.3F, std::abs(half.y) * 0.7F + length * 0.3F);
    canvas.fill(leaf, ink::sepia);
    canvas.fill(leaf.inset(pen * 0.6F), {206, 150, 78});
    if (border != Border::LockedDoor) return;
    canvas.disc(middle, length * 0.36F, floorWash);
    inkMark(canvas, Landmark::Lock, middle, length * 0.6F);
}

void inkBorders(Canvas& canvas, const ChartCell& cell, const Rect& rect, bool doors) {
    for (const Direction side : allDirections) {
        if ((cell.borders[side] != Border::Wall) != doors) continue;
        inkBorder(canvas, cell.borders[side], rect.middle() + wayOf(side) * (rect.width / 2),
                  wayOf(turned(side, Side::Right)) * (rect.width / 2));
    }
}

/// One mark fills its cell. Several share it: each by its wall, or else in a corner.
void inkMarks(Canvas& canvas, const ChartCell& cell, const Rect& rect) {
    constexpr std::array<Spot, 4> corners{{{-1, 1}, {1, -1}, {1, 1}, {-1, -1}}};
    const bool isShared = cell.marks.size() > 1;
    std::size_t corner = 0;
    for (const ChartMark& mark : cell.marks) {
        Spot aside = mark.side ? wayOf(*mark.side) * (isShared ? 0.2F : 0.08F) : Spot{};
        if (isShared && !mark.side) aside = corners[corner++ % corners.size()] * 0.2F;
        inkMark(canvas, mark.landmark, rect.middle() + aside * rect.width, rect.width * (isShared ? 0.48F : 0.68F));
    }
}

struct PlacedCell {
    ChartCell cell;
    Rect rect;
};

void inkCells(Canvas& canvas, std::span<const PlacedCell> cells) {
    const auto eachKnown = [&](const auto& paint) {
        for (const PlacedCell& each : cells) {
            if (each.cell.isKnown) paint(each.cell, each.rect);
        }
    };
    eachKnown([&](const ChartCell& cell, const Rect& rect) {
        // Hatching on the far side of each wall. A way that is open but unexplored has none.
        for (const Direction side : allDirections) {
            if (cell.borders[side] != Border::Wall) continue;
            const Spot out = wayOf(side) * rect.width;
            const Spot along = wayOf(turned(side, Side::Right)) * rect.width;
            for (const float at : {-0.5F, -0.3F, -0.1F, 0.1F, 0.3F}) {
                const Spot foot = rect.middle() + out * 0.5F + along * at;
                canvas.line(foot, foot + (out + along) * 0.2F, lit(rockWash, 0.8F), 1.1F);
            }
        }
    });
    eachKnown([&](const ChartCell& cell, const Rect& rect) {
        canvas.fill(rect, mixed(floorWash, rockWash, 0.35F));
        canvas.fill({rect.x + 1, rect.y + 1, rect.width - 1, rect.height - 1}, floorWash);
        if (cell.isBlocked) canvas.disc(rect.middle(), rect.width * 0.26F, lit(rockWash, 0.7F));
    });
    eachKnown([&](const ChartCell& cell, const Rect& rect) { inkBorders(canvas, cell, rect, false); });
    eachKnown([&](const ChartCell& cell, const Rect& rect) { inkBorders(canvas, cell, rect, true); });
    for (const PlacedCell& each : cells) inkMarks(canvas, each.cell, each.rect);
}

std::uint64_t keyOfCell(const ChartCell& cell) {
    std::uint64_t key = hashOf(cell.isKnown, cell.isBlocked);
    for (const Border border : cell.borders.values) key = hashOf(key, border);
    for (const ChartMark& mark : cell.marks)
        key = hashOf(key, mark.landmark, mark.side ? static_cast<int>(*mark.side) : -1);
    return key;
}

}  // namespace

void paintChart(Canvas& canvas, const World& world, Id<Level> level, const ChartFrame& frame) {
    if (!canvas.shows(frame.rect)) return;
    const Cell first = frame.cellAt({frame.rect.x, frame.rect.y});
    const Cell last = frame.cellAt({frame.rect.right(), frame.rect.bottom()});
    std::vector<PlacedCell> cells;
    std::uint64_t key = hashOf(keyOf("chart"), static_cast<int>(frame.side));
    for (Cell at = first; at.y <= last.y; ++at.y) {
        for (at.x = first.x; at.x <= last.x; ++at.x) {
            ChartCell cell = chartCell(world, level, at);
            key = hashOf(key, keyOfCell(cell));
            if (cell.isKnown || !cell.marks.empty()) cells.push_back({std::move(cell), frame.rectOf(at)});
        }
    }
    canvas.cached(key, frame.rect, [&](Canvas& layer) { inkCells(layer, cells); });
}

void paintPartyMark(Canvas& canvas, const Rect& cell, Direction facing) {
    const auto dart = [&](float size, Rgba colour) {
        const Spot way = wayOf(facing) * size;
        const Spot aside = wayOf(turned(facing, Side::Right)) * (size * 0.8F);
        const Spot at = cell.middle();
        canvas.polygon({at + way, at - way * 0.8F + aside, at - way * 0.35F, at - way * 0.8F - aside}, colour);
    };
    const float size = std::max(cell.width * 0.36F, 7.0F);
    dart(size + 3, ink::white);
    dart(size, redInk);
}

void paintLegend(Canvas& canvas, const Rect& rect) {
    constexpr std::array<std::pair<Border, std::string_view>, 5> borders{{{Border::Door, "Door"},
                                                                          {Border::OpenDoor, "Open door"},
                                                                          {Border::LockedDoor, "Locked door"},
                                                                          {Border::Grate, "Bars"},
                                                                          {Border::Illusion, "False wall"}}};
    constexpr std::size_t rowCount = 1 + borders.size() + landmarkTitles.size();
    paintPanel(canvas, rect, Panel::Parchment);
    canvas.cached(keyOf("legend"), rect, [&](Canvas& layer) {
        int index = 0;
        const auto entry = [&](std::string_view title) {
            Rect row = rect.inset(16, 12).row(index++, rowCount);
            const Spot sign = row.cutLeft(30, 10).middle();
            layer.text(title, row, {.size = 18, .colour = ink::sepia, .hasShadow = false});
            return sign;
        };
        paintPartyMark(layer, Rect::around(entry("The party"), 26, 26), Direction::North);
        for (const auto& [border, title] : borders) inkBorder(layer, border, entry(title), {14, 0});
        for (std::size_t i = 0; i < landmarkTitles.size(); ++i) {
            inkMark(layer, static_cast<Landmark>(i), entry(landmarkTitles[i]), 20);
        }
    });
}

}  // namespace cresset::ui
