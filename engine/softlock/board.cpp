#include "softlock/board.hpp"

namespace cresset::softlock {

namespace {

/// The likeliest comes last.
std::vector<Cell> arrivalsIn(Id<Level> wanted, std::span<const Level> levels, const Stage& stage) {
    std::vector<Spot> spots;
    if (stage.comeback) spots.push_back(*stage.comeback);
    for (const Id<Level> id : stage.levels) {
        for (const Mechanism& each : levels[id.index].mechanisms) {
            if (each.destination() != nullptr && each.destination()->level) spots.push_back(endOf(each, id));
        }
    }
    spots.push_back(stage.entry);
    std::vector<Cell> cells;
    for (const Spot spot : spots) {
        if (spot.level == wanted) cells.push_back(spot.cell);
    }
    return cells;
}

std::set<Cell> landingsIn(const Level& level, const std::vector<Cell>& arrivals) {
    std::set<Cell> cells(arrivals.begin(), arrivals.end());
    for (const Mechanism& each : level.mechanisms) {
        if (const Destination* to = each.destination(); to != nullptr && !to->level) cells.insert(to->cell);
        if (const auto* mover = each.as<mechanism::Mover>(); mover != nullptr && mover->to) cells.insert(*mover->to);
    }
    return cells;
}

}  // namespace

Id<Zone> Floor::zoneToStandIn(Cell cell) const {
    const Id<Mechanism> carrier = carrierIn(level, cell);
    const bool alwaysCarries = carrier && relevance.staysOn(carrier);
    return alwaysCarries && !landings.contains(cell) ? Id<Zone>{} : zoneOf[cell];
}

Board::Board(const Content& from, std::span<const Level> levels, const Stage& part, Diagrams& store)
    : content(from), stage(part), diagrams(store) {
    while (zones.size() <= goal.index) zones.add({});
    for (const Id<Level> id : stage.levels) {
        const Level& level = levels[id.index];
        const std::vector<Cell> arrivals = arrivalsIn(id, levels, stage);
        Floor floor{id, level, Relevance(content, level, stage, arrivals)};
        floor.landings = landingsIn(level, arrivals);
        floor.zoneOf = divide(level, id, floor.relevance, zones);
        floor.bits = allotBits(level, floor.relevance, stage, pack, diagrams);
        floors.emplace(id, std::move(floor));
    }
}

}  // namespace cresset::softlock
