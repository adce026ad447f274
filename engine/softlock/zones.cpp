#include "softlock/zones.hpp"

namespace cresset::softlock {

std::optional<Crossing> crossingFrom(const Level& level, const Relevance& relevance, Cell cell, Direction side) {
    const auto next = level.beside(cell, side);
    if (!next || !level.tiles[*next].hasRoom()) return std::nullopt;
    const auto ifItMatters = [&](Id<Mechanism> id) { return id && relevance.matters(id) ? id : Id<Mechanism>{}; };
    Crossing crossing{.to = *next, .obstacle = ifItMatters(level.tiles[*next].obstacle)};
    if (const Id<Edge> id = level.tiles[cell].edges[side]) {
        const Edge& edge = level.edges[id];
        if (!edge.door && stopsMovement(edge.stops)) return std::nullopt;
        crossing.door = ifItMatters(edge.door);
    }
    return crossing;
}

std::vector<Id<Mechanism>> sensorsOf(const Level& level, const Relevance& relevance, Cell cell) {
    std::vector<Id<Mechanism>> sensors;
    for (const MechanismAt& at : thingsAt(level.mechanismCells, cell)) {
        const auto* plate = level.mechanisms[at.id].as<mechanism::Plate>();
        if (plate != nullptr && plate->feelsParty && relevance.matters(at.id)) sensors.push_back(at.id);
    }
    for (const MechanismAt& at : thingsAt(level.regionCells, cell)) {
        if (relevance.matters(at.id)) sensors.push_back(at.id);
    }
    return sensors;
}

Grid<Id<Zone>> divide(const Level& level, Id<Level> id, const Relevance& relevance, Table<Zone>& zones) {
    Grid<Id<Zone>> zoneOf(level.tiles.width(), level.tiles.height());
    const auto standsAlone = [&](Cell cell) {
        const Id<Mechanism> obstacle = level.tiles[cell].obstacle;
        return carrierIn(level, cell) || (obstacle && relevance.matters(obstacle));
    };
    for (const Cell first : relevance.tour()) {
        if (zoneOf[first]) continue;
        zoneOf[first] = zones.add({{id, first}});
        if (standsAlone(first)) continue;
        const std::vector<Id<Mechanism>> sensors = sensorsOf(level, relevance, first);
        for (std::vector<Cell> open{first}; !open.empty();) {
            const Cell cell = open.back();
            open.pop_back();
            for (const Direction side : allDirections) {
                const auto crossing = crossingFrom(level, relevance, cell, side);
                if (!crossing || crossing->door || zoneOf[crossing->to] || standsAlone(crossing->to)) continue;
                if (sensorsOf(level, relevance, crossing->to) != sensors) continue;
                zoneOf[crossing->to] = zoneOf[first];
                open.push_back(crossing->to);
            }
        }
    }
    return zoneOf;
}

}  // namespace cresset::softlock
