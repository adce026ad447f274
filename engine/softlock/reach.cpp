#include "softlock/reach.hpp"

#include <deque>

namespace cresset::softlock {

namespace {

// In cells.
constexpr int missileReach = 8;
constexpr int lureReach = 10;

}  // namespace

Reacher::Reacher(const Board& board, const Floor& floor) : board_(board), floor_(floor), now_(board, {}) {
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

Access Reacher::byStooping(Cell cell) const { return inLineWith(cell, 1); }

Access Reacher::byMissile(Cell cell) const { return inLineWith(cell, missileReach); }

Access Reacher::inLineWith(Cell cell, int range) const {
    Access access = byHand(cell);
    for (const Direction away : allDirections) {
        Cell from = cell;
        States isOpen = always;
        for (int steps = 0; steps < range; ++steps) {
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

States Reacher::hasBrood(Id<Mechanism> lair) const {
    return now_[floor_.bitsOf(lair).used] - now_[floor_.bitsOf(lair).spent];
}

States Reacher::hasLetBy(Id<Mechanism> barrier) const {
    if (!barrier) return always;
    const Id<Bit> bit = floor_.bitsOf(barrier).letBy;
    return bit ? now_[bit] : now_.isOn(floor_, barrier);
}

std::map<Cell, States> Reacher::approachesTo(Cell target, bool flies) const {
    const Leaps falls = leapsOf(floor_.level, Way::Backwards);
    std::map<Cell, States> approaches;
    std::deque<std::pair<Cell, States>> open{{target, always}};
    for (; !open.empty() && !board_.diagrams.isExhausted(); open.pop_front()) {
        board_.diagrams.spend(1);
        const Cell cell = open.front().first;
        if ((open.front().second - approaches[cell]).isEmpty()) continue;
        const States leadsThere = approaches[cell] |= open.front().second;
        for (auto [fall, end] = falls.equal_range(cell); fall != end; ++fall)
            open.emplace_back(fall->second, leadsThere);
        const Id<Mechanism> carrier = carrierIn(floor_.level, cell);
        const bool isAlwaysOn = carrier && floor_.relevance.staysOn(carrier);
        if (isAlwaysOn && !(flies && floor_[carrier].isAny<mechanism::Pit>())) continue;
        for (const Direction side : allDirections) {
            if (const auto crossing = crossingFrom(floor_.level, floor_.relevance, cell, side)) {
                open.emplace_back(crossing->to, leadsThere & hasLetBy(crossing->door) & hasLetBy(crossing->obstacle));
            }
        }
    }
    return approaches;
}

States Reacher::whereAnyCanCome(const Lures& lures, Cell target) const {
    if (lures.areEndless) return always;
    std::map<Cell, States> onFoot = approachesTo(target, false);
    std::map<Cell, States> onWings = approachesTo(target, true);
    const auto canCome = [&](const GroupStart& group) {
        std::map<Cell, States>& from = group.stats.flies ? onWings : onFoot;
        States result = from[group.at.cell];
        for (const Id<Mechanism> mover : floor_.relevance.moversOf(group)) {
            const std::optional<Cell> to = floor_[mover].as<mechanism::Mover>()->to;
            if (to) result |= from[*to] & now_[floor_.bitsOf(mover).used];
        }
        return result;
    };
    States result = never;
    for (const Id<GroupStart> group : lures.groups) {
        result |= canCome(floor_.level.groups[group.index]) - now_[floor_.bits.dead[group.index]];
    }
    for (const Id<Mechanism> lair : lures.lairs)
        result |= canCome(floor_[lair].as<mechanism::Lair>()->group) & hasBrood(lair);
    return result;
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
