#include "sim/mechanisms/routes.hpp"

#include <set>

#include "sim/mechanisms.hpp"

namespace cresset {

namespace {

/// In cells looked at.
constexpr std::size_t shortWalk = 256;

bool takes(const Mechanism& carrier, Traveller traveller, bool isFirst) {
    if (carrier.isAny<mechanism::Stairs>()) return traveller == Traveller::Party && isFirst;
    return traveller != Traveller::Flier || !carrier.isAny<mechanism::Pit>();
}

std::optional<Cell> walkFrom(const World& world, Spot from, Direction side) {
    const Level& level = world.levels[from.level.index];
    if (const Id<Edge> id = level.tiles[from.cell].edges[side]) {
        const Edge& edge = level.edges[id];
        if (edge.door ? !world.states[from.level.index][edge.door].isOn : stopsMovement(edge.stops)) return {};
    }
    const auto next = level.beside(from.cell, side);
    const Id<Mechanism> obstacle = next ? level.tiles[*next].obstacle : Id<Mechanism>{};
    if (obstacle && !world.states[from.level.index][obstacle].isOn) return {};
    return next && level.tiles[*next].hasRoom() && carrierAt(world, {from.level, *next}) == nullptr ? next
                                                                                                    : std::nullopt;
}

}  // namespace

const Mechanism* carrierAt(const World& world, Spot spot) {
    const Level& level = world.levels[spot.level.index];
    for (const MechanismAt& at : thingsAt(level.mechanismCells, spot.cell)) {
        const Mechanism& mechanism = level.mechanisms[at.id];
        const Destination* to = mechanism.destination();
        if (to == nullptr || !world.states[spot.level.index][at.id].isOn) continue;
        if (std::cmp_less(to->level.index, world.levels.size())) return &mechanism;
    }
    return nullptr;
}

std::optional<Route> routeFrom(const World& world, Cell start, Traveller traveller) {
    Route route{.end = {world.levelId(), start}};
    std::set<Spot> passed{route.end};
    while (const Mechanism* carrier = carrierAt(world, route.end)) {
        const Destination& to = *carrier->destination();
        const Spot next{to.level ? to.level : route.end.level, to.cell};
        if (!takes(*carrier, traveller, route.first == nullptr) || !passed.insert(next).second) break;
        if (route.first == nullptr) route.first = carrier;
        if (to.facing) route.facing = to.facing;
        if (const auto* pit = carrier->as<mechanism::Pit>())
            route.harm = std::min(route.harm + pit->harm, fallHarmLimit);
        route.end = next;
    }
    return route.first != nullptr ? std::optional(route) : std::nullopt;
}

std::vector<Cell> cellsNear(const World& world, Spot start) {
    std::vector<Cell> cells{start.cell};
    std::set<Cell> known{start.cell};
    for (std::size_t index = 0; index < cells.size() && cells.size() < shortWalk; ++index) {
        for (const Direction side : allDirections) {
            const auto next = walkFrom(world, {start.level, cells[index]}, side);
            if (next && known.insert(*next).second) cells.push_back(*next);
        }
    }
    return cells;
}

bool isVacant(const World& world, Spot spot) {
    return !world.states[spot.level.index].occupants[spot.cell] && spot != Spot{world.levelId(), world.party.at.cell};
}

std::optional<Spot> roomNear(const World& world, Spot spot) {
    if (isVacant(world, spot)) return spot;
    for (const Cell cell : cellsNear(world, spot)) {
        if (isVacant(world, {spot.level, cell})) return Spot{spot.level, cell};
    }
    return std::nullopt;
}

bool isHazard(const World& world, Cell cell, const Stats& stats) {
    const Mechanism* carrier = carrierAt(world, {world.levelId(), cell});
    return carrier != nullptr && !(stats.flies && carrier->isAny<mechanism::Pit>());
}

}  // namespace cresset
