#include "import/terrain.hpp"

#include <cmath>
#include <limits>

namespace cresset::foreign {

namespace {

constexpr Id<Edge> passableEdge{0};
constexpr Id<Edge> barredEdge{1};

}  // namespace

Cell cellOf(Spot spot) {
    const auto whole = [](double value) {
        return static_cast<int>(std::floor(std::clamp<double>(value, -1, levelSideLimit)));
    };
    return {whole(spot.x), whole(spot.y)};
}

Terrain::Terrain(const Grid<sketch::Ground>& ground, Wrap wrap) : level_{.wrap = wrap} {
    level_.tiles.reset(ground.width(), ground.height());
    ground.forEachCell([&](Cell cell) { level_.tiles[cell].isOpen = ground[cell].isOpen; });
}

std::optional<Cell> Terrain::stepFrom(Placement from) const {
    if (level_.tiles[from.cell].edges[from.facing] == barredEdge) return std::nullopt;
    const auto next = level_.beside(from.cell, from.facing);
    return next && hasRoom(*next) ? next : std::nullopt;
}

bool Terrain::isFree(Placement edge) const {
    return isOpen(edge.cell) && !level_.tiles[edge.cell].edges[edge.facing] && level_.beside(edge.cell, edge.facing);
}

bool Terrain::claim(Placement edge, bool stopsMovement) {
    if (!isFree(edge)) return false;
    const Id<Edge> mark = stopsMovement ? barredEdge : passableEdge;
    level_.tiles[edge.cell].edges[edge.facing] = mark;
    level_.tiles[*level_.beside(edge.cell, edge.facing)].edges[opposite(edge.facing)] = mark;
    return true;
}

Grid<int> Terrain::areas() const {
    Grid<int> areas(width(), height(), -1);
    int count = 0;
    std::vector<Cell> frontier;
    const auto visit = [&](Cell cell) {
        if (areas[cell] >= 0) return;
        areas[cell] = count;
        frontier.push_back(cell);
    };
    areas.forEachCell([&](Cell first) {
        if (!hasRoom(first) || areas[first] >= 0) return;
        visit(first);
        while (!frontier.empty()) {
            const Cell cell = frontier.back();
            frontier.pop_back();
            for (const Direction side : allDirections) {
                if (const auto next = stepFrom({cell, side})) visit(*next);
            }
        }
        ++count;
    });
    return areas;
}

bool Room::contains(Cell cell) const {
    return cell.y >= 0 && std::cmp_less(cell.y, rows_.size()) && std::ranges::binary_search(rows_[cell.y], cell.x);
}

std::optional<Cell> Room::nearestTo(Spot spot) const {
    const int height = static_cast<int>(rows_.size());
    spot = {std::clamp(spot.x, 0.0, width_ - 0.5), std::clamp(spot.y, 0.0, height - 0.5)};
    const Cell own = cellOf(spot);
    if (contains(own)) return own;

    std::optional<Cell> best;
    double least = std::numeric_limits<double>::infinity();  // The square of its distance.
    const auto consider = [&](Cell cell) {
        const Spot middle = spotOf(cell);
        const double square = (middle.x - spot.x) * (middle.x - spot.x) + (middle.y - spot.y) * (middle.y - spot.y);
        if (square >= least) return;
        least = square;
        best = cell;
    };
    for (int away = 0; away < height && (away - 0.5) * (away - 0.5) < least; ++away) {
        for (const int y : {own.y - away, own.y + away}) {
            if (y < 0 || y >= height) continue;
            const auto east = std::ranges::lower_bound(rows_[y], own.x);
            if (east != rows_[y].end()) consider({*east, y});
            if (east != rows_[y].begin()) consider({*(east - 1), y});
        }
    }
    return best;
}

void Room::remove(Cell cell) {
    if (contains(cell)) rows_[cell.y].erase(std::ranges::lower_bound(rows_[cell.y], cell.x));
}

}  // namespace cresset::foreign
