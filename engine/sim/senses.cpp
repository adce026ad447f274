#include "sim/senses.hpp"

#include <algorithm>

#include "sim/alertness.hpp"
#include "sim/passage.hpp"

namespace cresset {

namespace {

/// Steps within which what is seen leaves no doubt, and at which an ambush is sprung.
constexpr int closeBy = 2;

/// Cells.
int sightOf(const Group& group, Visibility visibility) {
    const int sight = group.stats.sight;
    switch (visibility) {
        case Visibility::Lit: return sight;
        case Visibility::Dim: return (sight + 1) / 2;
        case Visibility::Dark: return isCalm(group.mind.alertness) ? 0 : std::min(sight, closeBy);
    }
    return 0;
}

bool isInCone(Cell offset, Direction facing, int sight) {
    const int ahead = along(offset, facing);
    return ahead <= sight && std::abs(along(offset, turned(facing, Side::Right))) <= ahead;
}

/// If nothing is between.
Perception perceiveAt(const World& world, const Group& group, Cell offset, Visibility visibility) {
    const int steps = stepsIn(offset);
    if (isLyingInWait(group) && steps > closeBy) return Perception::Nothing;
    const bool isHunting = group.mind.alertness == Alertness::Hunting;
    const int sight = sightOf(group, visibility);
    bool hasEyes = false;
    for (const Monster& member : group.members) {
        // Even the blind feel who is right before them, and nothing loses a party that it is fighting.
        if (offset == stepTo(member.facing) || (isHunting && steps == 1)) return Perception::Sight;
        if (sight == 0 || isBlind(*world.content, member.conditions)) continue;
        hasEyes = true;
        if (isInCone(offset, member.facing, sight)) return steps <= closeBy ? Perception::Sight : Perception::Glimpse;
    }
    const int glow = group.stats.seeksLight ? sight : 1;
    if (!hasEyes || !isTorchShining(world) || steps > glow || isVeiled(world)) return Perception::Nothing;
    return isLyingInWait(group) ? Perception::Sight : Perception::Inkling;
}

}  // namespace

Perception wouldPerceive(const World& world, const Group& group, Cell offset, Visibility visibility) {
    const Perception perception = perceiveAt(world, group, offset, visibility);
    const bool isHidden = perception == Perception::Nothing || !isInPlainView(world, group.cell, offset);
    return isHidden ? Perception::Nothing : perception;
}

Perception perceive(const World& world, const Group& group, Visibility visibility) {
    const Level& level = *world.level;
    const Cell nearest = level.offsetBetween(group.cell, world.party.at.cell);
    Perception best = Perception::Nothing;
    if (std::max(std::abs(nearest.x), std::abs(nearest.y)) > std::max(group.stats.sight, 1)) return best;
    // Where the level wraps, the party may also be in sight the longer way round.
    for (const int lapsY : {0, -1, 1}) {
        for (const int lapsX : {0, -1, 1}) {
            const Cell offset = nearest + Cell{lapsX * level.tiles.width(), lapsY * level.tiles.height()};
            if (!level.wrapped(group.cell + offset)) continue;
            best = std::max(best, wouldPerceive(world, group, offset, visibility));
        }
    }
    return best;
}

}  // namespace cresset
