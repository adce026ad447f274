#include "ui/plan/plan_signs.hpp"

#include <fmt/core.h>

#include "ui/parts/emblems.hpp"

namespace cresset::ui {
namespace {

constexpr float legendRow = 30;
constexpr std::size_t mostPlacesListed = 60;
constexpr std::array<std::string_view, 9> planSignTitles{
    "Within reach", "Out of reach", "Rock", "Start", "Monsters", "Lair", "Light", "Prop", "Prop that blocks"};

/// Slanting lines that run on from cell to cell.
void hatch(Canvas& canvas, const Rect& cell, Rgba line, Rgba between, float slant) {
    constexpr float pitch = 8;
    canvas.shade(cell, [&](Spot spot) {
        const float phase = (spot.x + spot.y * slant) / pitch;
        return mixed(line, between, std::abs(phase - std::round(phase)) * pitch - 0.6F);
    });
}

/// A pale rim keeps it clear of any picture.
void inkCounter(Canvas& canvas, Spot middle, float radius, Rgba colour) {
    canvas.disc(middle, radius + std::max(radius / 7, 1.0F), floorWash);
    canvas.disc(middle, radius, colour);
}

void inkNumber(Canvas& canvas, Spot middle, float radius, std::size_t number) {
    constexpr float leastLegible = 5;
    if (radius < leastLegible) return;
    const float size = radius * (number < 10 ? 1.55F : number < 100 ? 1.25F : 0.9F);
    canvas.text(
        std::to_string(number), middle + Spot{0, size * 0.33F},
        {.size = size, .colour = ink::white, .align = Align::Centre, .weight = Weight::Bold, .hasShadow = false});
}

}  // namespace

void inkPlanSign(Canvas& canvas, PlanSign sign, const Rect& cell) {
    const Spot middle = cell.middle();
    switch (sign) {
        case PlanSign::Reachable: return canvas.fill(cell, faded(floorWash, 0.1F));
        case PlanSign::Unreachable: return hatch(canvas, cell, faded(redInk, 0.9F), Rgba{236, 150, 130, 96}, 1);
        case PlanSign::Rock: return hatch(canvas, cell, faded(ink::sepia, 0.6F), faded(ink::sepia, 0.42F), -1);
        case PlanSign::Start: return paintPartyMark(canvas, cell, Direction::North);
        case PlanSign::Monsters: return inkCounter(canvas, middle, cell.width * 0.33F, redInk);
        case PlanSign::Lair:
            inkCounter(canvas, middle, cell.width * 0.38F, {96, 30, 96});
            return inkEmblem(canvas, Emblem::Skull, cell.inset(cell.width * 0.24F), floorWash, {96, 30, 96});
        case PlanSign::Light:
            canvas.glow(cell.inset(cell.width * -0.2F), faded(ink::ember, 0.9F));
            canvas.diamond(middle, cell.width * 0.18F, ink::sepia);
            return canvas.diamond(middle, cell.width * 0.13F, {255, 236, 150});
        case PlanSign::Prop: return inkCounter(canvas, middle, cell.width * 0.1F, {74, 104, 52});
        case PlanSign::Obstacle: return inkCounter(canvas, middle, cell.width * 0.27F, lit(rockWash, 0.6F));
    }
}

void inkMonsterCount(Canvas& canvas, const Rect& cell, int count) {
    inkNumber(canvas, cell.middle(), cell.width * 0.33F, count);
}

void inkPlaceBadge(Canvas& canvas, Spot middle, float radius, std::size_t number) {
    const Rect plate = Rect::around(middle, 2 * radius, 2 * radius);
    canvas.fill(plate.inset(-1.5F), floorWash, 4);
    canvas.fill(plate, blueInk, 3);
    inkNumber(canvas, middle, radius, number);
}

float PlanLegend::height() const {
    const std::size_t placeRows = places.empty() ? 0 : 2 + std::min(places.size(), mostPlacesListed + 1);
    return legendRow * static_cast<float>(1 + signs.size() + borders.size() + landmarks.size() + placeRows);
}

void PlanLegend::paint(Canvas& canvas, Rect rect) const {
    const TextStyle pen{.size = 19, .colour = ink::sepia, .hasShadow = false};
    const auto heading = [&](std::string_view title) {
        const Rect row = rect.cutTop(legendRow);
        canvas.text(title, row, {.size = 22, .colour = ink::sepia, .weight = Weight::Bold, .hasShadow = false});
        canvas.line({row.x, row.bottom() - 2}, {row.right(), row.bottom() - 2}, faded(ink::sepia, 0.4F), 1);
    };
    const auto entry = [&](std::string_view title) {
        Rect row = rect.cutTop(legendRow).moved({0, 4});
        const Rect sign = Rect::around(row.cutLeft(34, 10).middle(), 26, 26);
        canvas.text(title, row, pen);
        return sign;
    };
    heading("Legend");
    for (const PlanSign sign : signs) {
        const Rect square = entry(planSignTitles[static_cast<std::size_t>(sign)]);
        if (sign <= PlanSign::Rock) {
            canvas.fill(square, sign == PlanSign::Rock ? rockWash : floorWash);
            canvas.outline(square, faded(ink::sepia, 0.6F));
        }
        inkPlanSign(canvas, sign, square);
        if (sign == PlanSign::Monsters) inkMonsterCount(canvas, square, 2);
    }
    for (const Border border : borders) {
        inkBorder(canvas, border, entry(borderTitles[static_cast<std::size_t>(border)]).middle(), {15, 0});
    }
    for (const Landmark landmark : landmarks) {
        inkMark(canvas, landmark, entry(landmarkTitles[static_cast<std::size_t>(landmark)]).middle(), 21);
    }
    if (places.empty()) return;
    rect.cutTop(legendRow);
    heading("Places");
    for (std::size_t index = 0; index < std::min(places.size(), mostPlacesListed); ++index) {
        inkPlaceBadge(canvas, entry(places[index].name).middle(), 11, index + 1);
    }
    if (places.size() > mostPlacesListed) entry(fmt::format("and {} more", places.size() - mostPlacesListed));
}

}  // namespace cresset::ui
