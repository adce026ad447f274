// The signs that a plan has beyond the automap's, and its legend.
#pragma once

#include <set>

#include "ui/journal/chart_ink.hpp"

namespace cresset::ui {

enum class PlanSign : std::uint8_t { Reachable, Unreachable, Rock, Start, Monsters, Lair, Light, Prop, Obstacle };

/// The first three are veils over a cell's picture, and fill it.
void inkPlanSign(Canvas& canvas, PlanSign sign, const Rect& cell);
void inkMonsterCount(Canvas& canvas, const Rect& cell, int count);
void inkPlaceBadge(Canvas& canvas, Spot middle, float radius, std::size_t number);

/// What was drawn, and so needs explaining.
struct PlanLegend {
    static constexpr float width = 330;

    std::set<PlanSign> signs;
    std::set<Border> borders;
    std::set<Landmark> landmarks;
    std::span<const Place> places;

    float height() const;
    void paint(Canvas& canvas, Rect rect) const;
};

}  // namespace cresset::ui
