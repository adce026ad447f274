#include "sound/earshot.hpp"

#include <algorithm>
#include <set>

#include "sim/passage.hpp"

namespace cresset::sound {
namespace {

struct Obstacle {
    int length = 0;  ///< As many cells of passage would take as much.
    double clarity = 1;
};

Obstacle obstacleAt(const World& world, Cell cell, Direction side) {
    constexpr Obstacle curtain{1, 0.85};
    constexpr Obstacle door{2, 0.5};
    constexpr Obstacle thinWall{4, 0.3};
    if (canSeeAcross(world, cell, side)) return {};
    if (doorAt(*world.level, cell, side)) return door;
    return isOpenEdge(world, cell, side) ? curtain : thinWall;
}

/// In cells, as the party sees it.
struct Bearing {
    double right = 0;
    double ahead = 0;
};

/// Of something in the cell at `offset` from the party.
Bearing bearingOf(Cell offset, const Origin& origin, Direction facing) {
    const Point slot = offsetOf(origin.slot);
    const Cell wall = origin.side ? stepTo(*origin.side) : Cell{};
    const double x = offset.x + static_cast<double>(slot.x.raw) / Fixed::one + wall.x / 2.0;
    const double y = offset.y + static_cast<double>(slot.y.raw) / Fixed::one + wall.y / 2.0;
    const Cell ahead = stepTo(facing);
    return {.right = y * ahead.x - x * ahead.y, .ahead = x * ahead.x + y * ahead.y};
}

}  // namespace

Earshot::Earshot(const World& world, int range) : world_(world), ways_{{world.party.at.cell, {}}} {
    // Dijkstra's search, nearest first.
    std::set<std::pair<int, Cell>> frontier{{0, world.party.at.cell}};
    while (!frontier.empty()) {
        const Cell cell = frontier.extract(frontier.begin()).value().second;
        for (const Direction side : allDirections) {
            const std::optional<Way> way = continued(ways_.at(cell), cell, side, range);
            if (!way) continue;
            const Cell next = *world.level->beside(cell, side);
            ways_[next] = *way;
            frontier.emplace(way->length, next);
        }
    }
}

/// None unless it is within range, and the easiest so far to that cell.
std::optional<Earshot::Way> Earshot::continued(const Way& way, Cell cell, Direction side, int range) const {
    const std::optional<Cell> next = world_.level->beside(cell, side);
    if (!next) return std::nullopt;
    const Obstacle obstacle = obstacleAt(world_, cell, side);
    const int length = way.length + 1 + obstacle.length;
    const auto known = ways_.find(*next);
    if (length > range || (known != ways_.end() && known->second.length <= length)) return std::nullopt;

    const Cell offset = way.offset + stepTo(side);
    const bool isStraightOn = way.opening == way.offset && along(offset, side) == stepsIn(offset);
    const bool isStraight = isStraightOn || isInPlainView(world_, world_.party.at.cell, offset);
    return Way{length, offset, isStraight ? offset : way.opening, way.clarity * obstacle.clarity};
}

std::optional<Arrival> Earshot::arrivalFrom(const Origin& origin, int range) const {
    const std::optional<Arrival> near = arrivalFromOwnCell(origin, range);
    const std::optional<Cell> across = origin.side ? world_.level->beside(origin.cell, *origin.side) : std::nullopt;
    if (!across) return near;
    const std::optional<Arrival> far = arrivalFromOwnCell({*across, origin.slot, opposite(*origin.side)}, range);
    return far && (!near || far->gain > near->gain) ? far : near;
}

std::optional<Arrival> Earshot::arrivalFromOwnCell(const Origin& origin, int range) const {
    constexpr double widestPan = 0.8;  // as the far ear always hears a little
    constexpr double lossPerCell = 0.15;
    constexpr double cornerClarity = 0.75;
    constexpr double farthestClarity = 0.65;
    // Two speakers have no behind, so dullness must stand for it.
    constexpr double behindClarity = 0.5;

    const auto found = ways_.find(origin.cell);
    if (found == ways_.end() || found->second.length > range) return std::nullopt;
    const Way& way = found->second;
    const bool isRoundACorner = way.opening != way.offset;
    const Bearing bearing = bearingOf(way.opening, isRoundACorner ? Origin{} : origin, world_.party.at.facing);
    // What is at the party's feet is all round it, and only a little to one side.
    const double distance = std::max(std::hypot(bearing.right, bearing.ahead), 0.5);
    const double behind = std::max(-bearing.ahead / distance, 0.0);
    const double pastArmsLength = std::max(way.length - 1, 0);
    const double spent = pastArmsLength / range;

    const double clarity = way.clarity * (isRoundACorner ? cornerClarity : 1) * std::lerp(1, farthestClarity, spent) *
                           std::lerp(1, behindClarity, behind);
    return Arrival{.pan = widestPan * bearing.right / distance,
                   .gain = (1 - spent * spent) / (1 + lossPerCell * pastArmsLength),
                   .muffling = 1 - clarity};
}

}  // namespace cresset::sound
