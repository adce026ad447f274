#include "softlock/reach.hpp"

namespace cresset::softlock {

namespace {

// In cells.
constexpr int missileReach = 8;
constexpr int lureReach = 10;

}  // namespace

Reacher::Reacher(const Board& board, const Floor& floor) : floor_(floor), now_(board, {}) {
    for (const Cell cell : floor.relevance.tour()) allow(everywhere_, cell, always);
}

void Reacher::allow(Access& access, Cell cell, States when) const {
    if (const Id<Zone> zone = floor_.zoneToStandIn(cell); zone && !when.isEmpty()) access[zone] |= when;
}

States Reacher::isClear(const Crossing& crossing) const {
    const auto isOutOfTheWay = [&](Id<Mechanism> id) { return id ? now_.isOn(floor_, id) : always; };
    return isOutOfTheWay(crossing.door) & isOutOfTheWay(crossing.obstacle);
}

Access Reacher::everywhere() const { return everywhere_; }

Access Reacher::byHand(Cell cell) const {
    Access access;
    allow(access, cell, always);
    return access;
}

Access Reacher::beside(Id<Mechanism> barrier) const {
    const Mechanism& each = floor_[barrier];
    Access access;
    std::vector<Placement> edges;
    if (const auto* door = each.as<mechanism::Door>()) {
        edges = door->leaves;
        edges.push_back({each.cell, each.side.value_or(Direction::North)});
    } else {
        for (const Direction side : allDirections) edges.push_back({each.cell, side});
    }
    for (const auto [cell, side] : edges) {
        allow(access, cell, always);
        if (const auto next = floor_.level.beside(cell, side)) allow(access, *next, always);
    }
    return access;
}

Access Reacher::byMissile(Cell cell) const {
    Access access = byHand(cell);
    for (const Direction away : allDirections) {
        Cell from = cell;
        States isOpen = always;
        for (int steps = 0; steps < missileReach; ++steps) {
            const auto crossing = crossingFrom(floor_.level, floor_.relevance, from, away);
            if (!crossing) break;
            from = crossing->to;
            isOpen &= isClear(*crossing);
            allow(access, from, isOpen);
        }
    }
    return access;
}

Access Reacher::byLure(Cell cell) const {
    Access access;
    for (int y = -lureReach; y <= lureReach; ++y) {
        for (int x = std::abs(y) - lureReach; x <= lureReach - std::abs(y); ++x) {
            if (const auto near = floor_.level.wrapped(cell + Cell{x, y})) allow(access, *near, always);
        }
    }
    return access;
}

Access Reacher::toGroup(const GroupStart& group, Access (Reacher::*reach)(Cell) const) const {
    Access access = (this->*reach)(group.at.cell);
    bool isMoved = false;
    for (const Id<Mechanism> mover : floor_.relevance.moversOf(group)) {
        const std::optional<Cell> to = floor_[mover].as<mechanism::Mover>()->to;
        if (!to) continue;
        isMoved = true;
        for (const auto& [zone, when] : (this->*reach)(*to)) access[zone] |= when & now_[floor_.bitsOf(mover).used];
    }
    // One that the party could never walk up to must be meant to come to the party, or to die in a trap.
    const bool isAloof = !floor_.relevance.isInReach(group.at.cell) || carrierIn(floor_.level, group.at.cell);
    if (isAloof && !isMoved) return everywhere();
    if (!group.stats.flies) return access;
    for (const auto& [zone, when] : byMissile(group.at.cell)) access[zone] |= when;
    return access;
}

std::map<Cell, States> Reacher::landingsFrom(Placement from, int range) const {
    std::map<Cell, States> landings;
    States flies = always;
    for (int steps = 0; steps < range; ++steps) {
        const auto crossing = crossingFrom(floor_.level, floor_.relevance, from.cell, from.facing);
        if (!crossing) break;
        landings[from.cell] |= flies - isClear(*crossing);
        flies &= isClear(*crossing);
        from.cell = crossing->to;
    }
    landings[from.cell] |= flies;
    return landings;
}

}  // namespace cresset::softlock
