#include "bot/surroundings.hpp"

#include <algorithm>

#include "bot/wiring.hpp"
#include "sim/passage.hpp"

namespace cresset::bot {

std::int64_t scoreOf(const World& world) {
    const LevelState& here = world.here();
    std::int64_t score = 0;
    here.seen.forEachCell([&](Cell cell) { score += here.seen[cell]; });
    for (const Group& group : here.groups) score += group.isAlive() ? 0 : 1;
    for (Id<Mechanism> id{0}; id.index < world.level->mechanisms.size(); ++id.index) {
        if (world.level->mechanisms[id].isAny<mechanism::Wire>()) score += here[id].count;
    }
    return score;
}

bool isQuietSpot(const World& world) {
    const Level& level = *world.level;
    const Cell here = world.party.at.cell;
    for (const MechanismAt& at : level.mechanismCells) {
        const Mechanism& each = level.mechanisms[at.id];
        if (at.cell == here && (!each.side || each.destination() != nullptr)) return false;
        if (!each.isAny<mechanism::Launcher>()) continue;
        const Direction way = opposite(each.side.value_or(Direction::North));
        std::optional<Cell> cell = at.cell;
        for (int steps = 0; cell && steps <= world.content->missiles[each.as<mechanism::Launcher>()->missile].range;
             ++steps) {
            if (cell == here) return false;
            cell = reachFrom(world, *cell, way);
        }
    }
    return true;
}

bool leadsOn(const World& world, Id<Level> level) {
    return std::ranges::any_of(world.levels[level.index].mechanisms, [&](const Mechanism& each) {
        if (const auto* wire = each.as<mechanism::Wire>()) return wins(*wire);
        const Destination* to = each.destination();
        return to != nullptr && to->level && !world.states[to->level.index].wasEntered;
    });
}

bool isMissileNear(const World& world, Cell cell) {
    constexpr int near = 4;  // cells
    return std::ranges::any_of(world.here().missiles, [&](const Missile& missile) {
        std::optional<Cell> ahead = missile.cell;
        for (int steps = 0; ahead && ahead != cell && steps < near; ++steps)
            ahead = reachFrom(world, *ahead, missile.heading);
        return ahead == cell;
    });
}

}  // namespace cresset::bot
