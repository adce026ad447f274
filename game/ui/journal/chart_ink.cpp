#include "ui/journal/chart_ink.hpp"

#include "base/random.hpp"
#include "ui/paint/look.hpp"
#include "ui/parts/emblems.hpp"

namespace cresset::ui {
namespace {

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
    {Emblem::Star, redInk},
    {Emblem::Quill, blueInk},
}};

float penFor(float side) { return std::max(side / 11, std::min(side / 4, 1.6F)); }

/// `paintFloor(rect)` says whether it had a picture for that cell.
template <class PaintFloor>
void inkCells(Canvas& canvas, std::span<const PlacedCell> cells, const PaintFloor& paintFloor) {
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
    bool hasPictures = false;
    eachKnown([&](const ChartCell& cell, const Rect& rect) {
        canvas.fill(rect, mixed(floorWash, rockWash, 0.35F));
        const Rect inner{rect.x + 1, rect.y + 1, rect.width - 1, rect.height - 1};
        canvas.fill(inner, floorWash);
        if (paintFloor(rect)) {
            hasPictures = true;
            canvas.fill(inner, faded(floorWash, 0.2F));
        }
        if (cell.isBlocked) canvas.disc(rect.middle(), rect.width * 0.26F, lit(rockWash, 0.7F));
    });
    for (const Pass pass : {Pass::Halos, Pass::Walls, Pass::Openings}) {
        if (pass == Pass::Halos && !hasPictures) continue;
        for (const PlacedCell& each : cells) inkBorders(canvas, each, pass);
    }
    for (const PlacedCell& each : cells) inkMarks(canvas, each, hasPictures);
}

std::uint64_t keyOfCell(const ChartCell& cell) {
    std::uint64_t key = hashOf(cell.isKnown, cell.isBlocked);
    for (const Border border : cell.borders.values) key = hashOf(key, border);
    for (const ChartMark& mark : cell.marks)
        key = hashOf(key, mark.landmark, mark.side ? static_cast<int>(*mark.side) : -1);
    return key;
}

}  // namespace

void inkMark(Canvas& canvas, Landmark landmark, Spot at, float size) {
    const MarkLook& look = markLooks[static_cast<std::size_t>(landmark)];
    inkEmblem(canvas, look.emblem, Rect::around(at, size, size), look.colour, floorWash);
}

void inkBorder(Canvas& canvas, Border border, Spot middle, Spot half) {
    const float length = 2 * std::abs(half.x + half.y);
    const float pen = penFor(length);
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
    if (border == Border::Barrier) {
        for (const float at : {-0.8F, -0.4F, 0.0F, 0.4F, 0.8F}) stretch(at, at, {20, 122, 116}, pen * 1.3F);
        return;
    }
    stretch(-1, -0.6F, ink::sepia, pen * 1.5F);
    stretch(0.6F, 1, ink::sepia, pen * 1.5F);
    if (border == Border::OpenDoor) return;
    const Rect leaf =
        Rect::around(middle, std::abs(half.x) * 0.7F + length * 0.3F, std::abs(half.y) * 0.7F + length * 0.3F);
    canvas.fill(leaf, ink::sepia);
    canvas.fill(leaf.inset(pen * 0.6F), border == Border::SecretDoor ? Rgba{176, 110, 220} : Rgba{206, 150, 78});
    if (border != Border::LockedDoor) return;
    canvas.disc(middle, length * 0.36F, floorWash);
    inkMark(canvas, Landmark::Lock, middle, length * 0.6F);
}

void inkBorders(Canvas& canvas, const PlacedCell& placed, Pass pass) {
    const auto& [cell, rect] = placed;
    for (const Direction side : allDirections) {
        const Border border = cell.borders[side];
        if (border == Border::Open) continue;
        const Spot middle = rect.middle() + wayOf(side) * (rect.width / 2);
        const Spot half = wayOf(turned(side, Side::Right)) * (rect.width / 2);
        if (pass == Pass::Halos) canvas.line(middle - half, middle + half, floorWash, penFor(rect.width) * 1.8F);
        if (pass == (border == Border::Wall ? Pass::Walls : Pass::Openings)) inkBorder(canvas, border, middle, half);
    }
}

/// One mark fills its cell. Several share it: each by its wall, or else in a corner.
void inkMarks(Canvas& canvas, const PlacedCell& placed, bool hasHalos) {
    const auto& [cell, rect] = placed;
    constexpr std::array<Spot, 4> corners{{{-1, 1}, {1, -1}, {1, 1}, {-1, -1}}};
    const bool isShared = cell.marks.size() > 1;
    const float size = rect.width * (isShared ? 0.48F : 0.68F);
    std::vector<Spot> spots;
    spots.reserve(cell.marks.size());
    std::size_t corner = 0;
    for (const ChartMark& mark : cell.marks) {
        Spot aside = mark.side ? wayOf(*mark.side) * (isShared ? 0.2F : 0.08F) : Spot{};
        if (isShared && !mark.side) aside = corners[corner++ % corners.size()] * 0.2F;
        spots.push_back(rect.middle() + aside * rect.width);
        if (hasHalos) canvas.disc(spots.back(), size * 0.55F, floorWash);
    }
    for (std::size_t i = 0; i < spots.size(); ++i) inkMark(canvas, cell.marks[i].landmark, spots[i], size);
}

void paintChart(Canvas& canvas, const World& world, Id<Level> level, const ChartFrame& frame, FloorPictures& floors) {
    if (!canvas.shows(frame.rect)) return;
    const Cell first = frame.cellAt({frame.rect.x, frame.rect.y});
    const Cell last = frame.cellAt({frame.rect.right(), frame.rect.bottom()});
    std::vector<PlacedCell> cells;
    std::uint64_t key = hashOf(keyOf("chart"), keyOf(world.levels[level.index].file.native()), first.x, first.y,
                               static_cast<int>(frame.side));
    for (Cell at = first; at.y <= last.y; ++at.y) {
        for (at.x = first.x; at.x <= last.x; ++at.x) {
            ChartCell cell = chartCell(world, level, at);
            key = hashOf(key, keyOfCell(cell));
            if (cell.isKnown || !cell.marks.empty()) cells.push_back({std::move(cell), frame.rectOf(at)});
        }
    }
    canvas.cached(key, frame.rect, [&](Canvas& layer) {
        inkCells(layer, cells, [&](const Rect& rect) {
            return floors.paint(layer, *world.content, world.levels[level.index], frame.cellAt(rect.middle()), rect);
        });
    });
}

void paintPartyMark(Canvas& canvas, const Rect& cell, Direction facing) {
    const float size = std::max(cell.width * 0.36F, 7.0F);
    paintDart(canvas, cell.middle(), wayOf(facing) * (size + 3), ink::white);
    paintDart(canvas, cell.middle(), wayOf(facing) * size, redInk);
}

void paintLegend(Canvas& canvas, const Rect& rect) {
    constexpr std::array borders{Border::Door, Border::OpenDoor, Border::LockedDoor, Border::Grate, Border::Illusion};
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
        for (const Border border : borders) {
            inkBorder(layer, border, entry(borderTitles[static_cast<std::size_t>(border)]), {14, 0});
        }
        for (std::size_t i = 0; i < landmarkTitles.size(); ++i) {
            inkMark(layer, static_cast<Landmark>(i), entry(landmarkTitles[i]), 20);
        }
    });
}

}  // namespace cresset::ui
