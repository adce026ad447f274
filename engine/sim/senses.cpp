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

}  // namespace

bool noticesParty(const World& world, const Group& group) {
    const Cell offset = world.level->offsetBetween(group.cell, world.party.at.cell);
    const auto looksThatWay = [&](const Monster& member) { return isInCone(offset, member.facing, group.stats.sight); };
    return (isNextTo(offset) || std::ranges::any_of(group.members, looksThatWay)) &&
           isInPlainView(world, group.cell, offset);
}

}  // namespace cresset
