#include "sim/noise.hpp"

#include <algorithm>

#include "sim/alertness.hpp"
#include "sim/passage.hpp"

namespace cresset {

namespace {

/// The cells of open floor that a shut door is as good as.
constexpr int doorMuffling = 3;
constexpr int loudest = 16;  // cells

/// None if no sound gets across.
std::optional<int> cellsAcross(const World& world, Cell cell, Direction side) {
    if (!world.level->beside(cell, side)) return std::nullopt;
    if (canSeeAcross(world, cell, side) || isOpenEdge(world, cell, side)) return 1;
    return doorAt(*world.level, cell, side) ? std::optional(1 + doorMuffling) : std::nullopt;
}

/// From the nearest.
std::vector<Id<Group>> hearersOf(const World& world, Cell source, int loudness) {
    loudness = std::min(loudness, loudest);
    const int reach = loudness * keenestHearing / 100;
    std::vector<Id<Group>> hearers;
    const auto mayHear = [&](const Group& group) {
        return group.isAlive() && stepsIn(world.level->offsetBetween(source, group.cell)) <= reach;
    };
    if (reach <= 0 || std::ranges::none_of(world.here().groups, mayHear)) return hearers;
    std::vector<std::vector<Cell>> offsetsAt(reach + 1);
    offsetsAt[0].emplace_back();
    Grid<std::uint8_t> isReached(2 * reach + 1, 2 * reach + 1);
    for (int distance = 0; distance <= reach; ++distance) {
        for (const Cell offset : offsetsAt[distance]) {
            if (std::exchange(isReached[offset + Cell{reach, reach}], 1) != 0) continue;
            const Cell cell = world.level->wrapped(source + offset).value();
            const Id<Group> id = groupAt(world, cell);
            if (id && distance * 100 <= loudness * world.here().groups[id].stats.hearing) hearers.push_back(id);
            for (const Direction side : allDirections) {
                const int further = distance + cellsAcross(world, cell, side).value_or(reach + 1);
                if (further <= reach) offsetsAt[further].push_back(offset + stepTo(side));
            }
        }
    }
    return hearers;
}

}  // namespace

void makeNoise(World& world, Cell source, int loudness, Events& events) {
    for (const Id<Group> id : hearersOf(world, source, loudness)) {
        const Group& group = world.here().groups[id];
        if (group.stats.hearing > 0 && !isLyingInWait(group)) disturb(world, id, source, events);
    }
}

void callForHelp(World& world, Id<Group> caller, Events& events) {
    const Group& group = world.here().groups[caller];
    if (group.stats.call == 0) return;
    events.push_back({Event::Kind::GroupCalled, group.cell, caller, group.kind});
    for (const Id<Group> id : hearersOf(world, group.cell, group.stats.call)) {
        if (id != caller && !isLyingInWait(world.here().groups[id]) && !isDormant(world, id)) rouse(world, id, events);
    }
}

}  // namespace cresset
