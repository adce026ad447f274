#include "sim/senses.hpp"

#include <algorithm>

#include "base/line.hpp"
#include "sim/passage.hpp"

namespace cresset {

namespace {

bool isNextTo(Cell offset) { return std::abs(offset.x) + std::abs(offset.y) == 1; }

bool isInCone(Cell offset, Direction facing, int sight) {
    const int ahead = along(offset, facing);
    return ahead <= sight && std::abs(along(offset, turned(facing, Side::Right))) <= ahead;
}

bool isInPlainView(const World& world, Cell from, Cell offset) {
    const auto canCross = [&](Cell unwrapped, Direction side) {
        const auto cell = world.level->wrapped(unwrapped);
        return cell && canSeeAcross(world, *cell, side);
    };
    return isClearLine(middleOf(from), middleOf(from + offset), from + offset, canCross);
}

bool noticesAt(const World& world, const Group& group, Cell offset) {
    const auto looksThatWay = [&](const Monster& member) { return isInCone(offset, member.facing, group.stats.sight); };
    return (isNextTo(offset) || std::ranges::any_of(group.members, looksThatWay)) &&
           isInPlainView(world, group.cell, offset);
}

}  // namespace

bool noticesParty(const World& world, const Group& group) {
    const Level& level = *world.level;
    const Cell nearest = level.offsetBetween(group.cell, world.party.at.cell);
    if (std::max(std::abs(nearest.x), std::abs(nearest.y)) > std::max(group.stats.sight, 1)) return false;
    // Where the level wraps, the party may also be in sight the longer way round.
    for (const int lapsY : {0, -1, 1}) {
        for (const int lapsX : {0, -1, 1}) {
            const Cell offset = nearest + Cell{lapsX * level.tiles.width(), lapsY * level.tiles.height()};
            if (level.wrapped(group.cell + offset) && noticesAt(world, group, offset)) return true;
        }
    }
    return false;
}

}  // namespace cresset
