#include "import/encounterplus/areas.hpp"

#include <cmath>

#include "import/terrain.hpp"

namespace cresset::foreign::encounterplus {
namespace {

bool isWithinAnArea(const Claim& claim) { return !claim.parts(); }

}  // namespace

template <class Passes, class Visit>
void Areas::flood(std::vector<Cell> seeds, Grid<std::uint8_t>& isReached, const Passes& passes,
                  const Visit& visit) const {
    for (int steps = 0; !seeds.empty(); ++steps) {
        std::vector<Cell> next;
        for (const Cell cell : seeds) {
            if (!ground_.contains(cell) || !ground_[cell].isOpen || std::exchange(isReached[cell], 1) != 0) continue;
            visit(cell, steps);
            for (const Direction side : allDirections) {
                if (passes(edges_[{cell, side}])) next.push_back(cell + stepTo(side));
            }
        }
        seeds = std::move(next);
    }
}

Areas::Areas(Grid<sketch::Ground>& ground, const Edges& edges, const std::vector<Spot>& things)
    : ground_(ground), edges_(edges) {
    std::vector<Cell> plain;
    for (const Spot spot : things) {
        if (edges.cellOnItsSide(spot) == cellOf(spot)) plain.push_back(cellOf(spot));
    }
    isPlainlyUsed_ = usedWith(std::move(plain));
}

Cell Areas::cellFor(Spot spot) const {
    const Cell own = cellOf(spot);
    const Cell other = edges_.cellOnItsSide(spot);
    return other != own && isPlainlyUsed_[own] != 0 && isPlainlyUsed_[other] == 0 ? own : other;
}

Grid<std::uint8_t> Areas::usedWith(std::vector<Cell> seeds) const {
    edges_.forEach([&](Placement edge, const Claim& claim) {
        if (claim.door != nullptr) seeds.push_back(edge.cell);
    });
    Grid<std::uint8_t> isUsed = noneReached();
    const auto passes = [](const Claim& claim) { return claim.door != nullptr || claim.stops != Stops::Both; };
    flood(std::move(seeds), isUsed, passes, [](Cell, int) {});
    return isUsed;
}

void Areas::fillUnused(const std::vector<Cell>& inUse) {
    const Grid<std::uint8_t> isUsed = usedWith(inUse);
    bool isAnyUsed = false;
    isUsed.forEachCell([&](Cell cell) { isAnyUsed = isAnyUsed || isUsed[cell] != 0; });
    if (isAnyUsed) ground_.forEachCell([&](Cell cell) { ground_[cell].isOpen = isUsed[cell] != 0; });
}

std::optional<Cell> Areas::likelyStart() const {
    Grid<std::uint8_t> isReached = noneReached();
    Extent best{.touchesBorder = true};
    ground_.forEachCell([&](Cell seed) {
        if (!ground_[seed].isOpen || isReached[seed] != 0) return;
        Extent area{seed};
        flood({seed}, isReached, isWithinAnArea, [&](Cell cell, int) {
            ++area.size;
            area.sum = {area.sum.x + cell.x, area.sum.y + cell.y};
            const bool isInner = ground_.contains(cell - Cell{1, 1}) && ground_.contains(cell + Cell{1, 1});
            area.touchesBorder = area.touchesBorder || !isInner;
        });
        // One cell alone is a pillar, or a cell whose middle a wall runs through.
        const auto rank = [](const Extent& it) { return std::pair(!it.touchesBorder && it.size > 1, it.size); };
        if (rank(area) > rank(best)) best = area;
    });
    if (best.size == 0) return std::nullopt;

    const auto offMiddle = [&](Cell cell) {
        return std::hypot(cell.x - best.sum.x / best.size, cell.y - best.sum.y / best.size);
    };
    Cell start = best.seed;
    isReached = noneReached();
    flood({best.seed}, isReached, isWithinAnArea, [&](Cell cell, int) {
        if (offMiddle(cell) < offMiddle(start)) start = cell;
    });
    return start;
}

Cell Areas::stepsAway(Cell from, int steps) const {
    Grid<std::uint8_t> isReached = noneReached();
    Cell found = from;
    int foundAt = 0;
    flood({from}, isReached, isWithinAnArea, [&](Cell cell, int taken) {
        if (taken <= foundAt || taken > steps) return;
        found = cell;
        foundAt = taken;
    });
    return found;
}

}  // namespace cresset::foreign::encounterplus
