#include "bot/footwork.hpp"

#include <algorithm>

#include "sim/circumstances.hpp"
#include "sim/mechanisms.hpp"
#include "sim/monster_attacks.hpp"
#include "sim/passage.hpp"

namespace cresset::bot {

namespace {

/// Cells.
constexpr int longestSightline = 8;

/// None where the party must not step.
std::optional<int> footingIn(const World& world, Cell cell) {
    if (groupAt(world, cell) || isHazard(world, cell, {})) return std::nullopt;
    int toll = 0;
    for (const MechanismAt& at : thingsAt(world.level->mechanismCells, cell)) {
        const Mechanism& floor = world.level->mechanisms[at.id];
        if (floor.isAny<mechanism::Plate, mechanism::Spinner>()) toll += 2 * Ground::stepCost;
        if (floor.destination() != nullptr) toll += 6 * Ground::stepCost;
    }
    return toll;
}

void markLine(const World& world, Cell from, Direction way, int length, std::multiset<Cell>& cells) {
    std::optional<Cell> cell = reachFrom(world, from, way);
    for (int steps = 0; cell && steps < length && !groupAt(world, *cell); ++steps) {
        cells.insert(*cell);
        cell = reachFrom(world, *cell, way);
    }
}

void markWindUp(const World& world, const Group& group, const Monster& member, Threats& threats) {
    const MonsterAttack& attack = attacksOf(world.content->monsters[group.kind])[member.attack.value()];
    const int reach = reachOf(*world.content, attack).value_or(0);
    markLine(world, group.cell, member.facing, reach, reach > 1 ? threats.shots : threats.blows);
    if (attack.range != MonsterAttack::Range::Sweep) return;
    for (const Side side : {Side::Left, Side::Right})
        markLine(world, group.cell, turned(member.facing, side), 1, threats.blows);
}

}  // namespace

Ground::Ground(const World& world, int reach, const std::function<int(Cell)>& toll) : world_(world) {
    ways_[world.party.at.cell] = {};
    std::set<std::pair<int, Cell>> open{{0, world.party.at.cell}};
    while (!open.empty()) {
        const auto [cost, cell] = open.extract(open.begin()).value();
        const Way way = ways_[cell];
        if (cost > way.cost || way.steps >= reach) continue;
        for (const Direction side : allDirections) {
            const std::optional<Cell> next = stepFrom(world, cell, side);
            const Way* known = next ? wayTo(*next) : nullptr;
            if (!next || (known != nullptr && known->cost <= cost + stepCost)) continue;
            const std::optional<int> footing = footingIn(world, *next);
            if (!footing) continue;
            const int total = cost + stepCost + *footing + (toll ? toll(*next) : 0);
            if (known != nullptr && known->cost <= total) continue;
            ways_[*next] = {total, way.steps + 1, way.first.value_or(side)};
            open.emplace(total, *next);
        }
    }
}

const Ground::Way* Ground::wayTo(Cell cell) const {
    const auto found = ways_.find(cell);
    return found == ways_.end() ? nullptr : &found->second;
}

std::optional<int> Ground::stepsTo(const Group& group) const {
    std::optional<int> least;
    for (const Direction side : allDirections) {
        const std::optional<Cell> beside = reachFrom(world_, group.cell, side);
        if (const Way* way = beside ? wayTo(*beside) : nullptr)
            least = std::min(least.value_or(way->steps), way->steps);
    }
    return least;
}

Threats::Threats(const World& world, Ticks reaction) {
    for (const Group& group : world.here().groups) {
        for (const Monster& member : group.members) {
            if (!member.attack) continue;
            isAnyWindingUp = true;
            if (world.now >= member.strike.start + reaction) markWindUp(world, group, member, *this);
        }
    }
    for (const Missile& missile : world.here().missiles) {
        if (!missile.culprit.champion) markLine(world, missile.cell, missile.heading, missile.hopsLeft / 2, shots);
    }
}

int partingBlowsDue(const World& world) {
    int count = 0;
    for (const Direction side : allDirections) {
        const std::optional<Cell> cell = reachFrom(world, world.party.at.cell, side);
        const Id<Group> id = cell ? groupAt(world, *cell) : Id<Group>{};
        if (!id) continue;
        const Group& group = world.here().groups[id];
        if (group.mind.alertness != Alertness::Hunting || !fightsByHand(world, group)) continue;
        if (mannerOf(world, group, group.cell) == Conduct::Freeze) continue;
        const auto parts = [&](const Monster& member) {
            return isFree(world, member) &&
                   (member.facing == opposite(side) || (group.stats.turnsAndStrikes && member.facing != side));
        };
        // Only the near row reaches.
        count += std::min(static_cast<int>(std::ranges::count_if(group.members, parts)), 2);
    }
    return count;
}

int huntersBeside(const World& world, Cell cell) {
    return static_cast<int>(std::ranges::count_if(allDirections, [&](Direction side) {
        const std::optional<Cell> next = reachFrom(world, cell, side);
        const Id<Group> id = next ? groupAt(world, *next) : Id<Group>{};
        return id && world.here().groups[id].mind.alertness == Alertness::Hunting;
    }));
}

std::optional<LineOfAttack> sightlineTo(const World& world, const Group& group) {
    return lineBetween(world, world.party.at.cell, group.cell, longestSightline);
}

}  // namespace cresset::bot
