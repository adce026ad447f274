#include "sim/exploration.hpp"

#include <algorithm>

#include "sim/light.hpp"
#include "sim/passage.hpp"

namespace cresset {

namespace {

int sightOfParty(const World& world) { return isTorchShining(world) && !isPartyBlind(world) ? mappedSight : darkSight; }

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
    LevelState& here = world.here();
    const int sight = sightOfParty(world);
    for (int ahead = -1; ahead <= sight; ++ahead) {
        const int width = std::max(ahead, 1);
        for (int aside = -width; aside <= width; ++aside) {
            const Cell offset = cellAt(unitTo(at.facing) * Fixed::whole(ahead) +
                                       unitTo(turned(at.facing, Side::Right)) * Fixed::whole(aside));
            const auto cell = world.level->wrapped(at.cell + offset);
            if (!cell) continue;
            const Id<Group> group = ahead > 0 ? groupAt(world, *cell) : Id<Group>{};
            if ((here.seen[*cell] != 0 && !group) || !isInPlainView(world, at.cell, offset)) continue;
            here.seen[*cell] = 1;
            if (group) loreOf(world, here.groups[group], events);
        }
    }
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
