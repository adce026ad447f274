#include "sim/exploration.hpp"

#include <algorithm>

#include "sim/light.hpp"
#include "sim/passage.hpp"

namespace cresset {
namespace {

/// Whether it is on a wall whose face shows from where its cell lies at `offset`, and is new to the party.
bool isNewSight(const World& world, Id<Mechanism> id, Cell offset) {
    const std::optional<Direction> side = world.level->mechanisms[id].side;
    return side && !world.here()[id].wasSeen && along(offset, *side) >= 0;
}

void lookAt(World& world, Cell cell, Cell offset, bool isAhead, Events& events) {
    LevelState& here = world.here();
    const Id<Group> group = isAhead ? groupAt(world, cell) : Id<Group>{};
    const auto fittings = thingsAt(world.level->mechanismCells, cell);
    const auto isNew = [&](const MechanismAt& at) { return isNewSight(world, at.id, offset); };
    const bool hasNews = here.seen[cell] == 0 || group || std::ranges::any_of(fittings, isNew);
    if (!hasNews || !isInPlainView(world, world.party.at.cell, offset)) return;
    here.seen[cell] = 1;
    for (const MechanismAt& at : fittings) {
        if (isNew(at)) here[at.id].wasSeen = true;
    }
    if (group) loreOf(world, here.groups[group], events);
}

int sightOfParty(const World& world) {
    return world.isExploring || (isTorchShining(world) && !isPartyBlind(world)) ? mappedSight : darkSight;
}

}  // namespace

bool isInPartysView(const World& world, Cell cell) {
    const Placement at = world.party.at;
    const Cell offset = world.level->offsetBetween(at.cell, cell);
    const int ahead = along(offset, at.facing);
    const bool isInCone = ahead > 0 && std::abs(along(offset, turned(at.facing, Side::Right))) <= ahead;
    return isInCone && ahead <= sightOfParty(world) && isInPlainView(world, at.cell, offset);
}

void lookAround(World& world, Events& events) {
    const Placement at = world.party.at;
    const int sight = sightOfParty(world);
    for (int ahead = -1; ahead <= sight; ++ahead) {
        const int width = std::max(ahead, 1);
        for (int aside = -width; aside <= width; ++aside) {
            const Cell offset = cellAt(unitTo(at.facing) * Fixed::whole(ahead) +
                                       unitTo(turned(at.facing, Side::Right)) * Fixed::whole(aside));
            const auto cell = world.level->wrapped(at.cell + offset);
            if (cell) lookAt(world, *cell, offset, ahead > 0, events);
        }
    }
}

void noteCrossing(World& world, Cell from, Cell to, Direction way) {
    if (canSeeAcross(world, from, way)) return;
    world.here().unmasked[from] = 1;
    world.here().unmasked[to] = 1;
}

Lore& loreOf(World& world, const Group& group, Events& events) {
    const auto page = std::ranges::find(world.bestiary, group.kind, &Lore::kind);
    if (page != world.bestiary.end()) return *page;
    events.push_back({.kind = Event::Kind::MonsterSighted, .cell = group.cell, .monster = group.kind});
    return world.bestiary.emplace_back(Lore{group.kind});
}

void writeNote(LevelState& level, MapNote note) {
    std::erase_if(level.notes, [&](const MapNote& old) { return old.cell == note.cell; });
    if (!note.text.empty()) level.notes.push_back(std::move(note));
}

}  // namespace cresset
