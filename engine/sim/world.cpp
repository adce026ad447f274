#include "sim/world.hpp"

#include "sim/formation.hpp"

namespace cresset {

namespace {

Group startGroup(const GroupStart& start) {
    Group group{
        .kind = start.kind, .cell = start.at.cell, .stats = start.stats, .params = start.params, .stack = start.stack};
    for (int member = 0; member < start.size; ++member) {
        group.members.push_back({startingSlot(start.at.facing, start.size, member), start.at.facing, start.stats.life});
    }
    group.stride.from = group.cell;
    group.post = start.at;
    return group;
}

}  // namespace

World startWorld(const Content& content, const Level& level, std::uint64_t seed) {
    World world{.content = &content, .level = &level, .random = {seed}, .items = level.items};
    world.party.at = level.start;
    for (const Id<ChampionKind> kind : content.rules.party) {
        world.party.champions.push_back({kind, content.champions[kind].health});
    }
    world.occupants.reset(level.tiles.width(), level.tiles.height());
    for (const GroupStart& start : level.groups) world.occupants[start.at.cell] = world.groups.add(startGroup(start));
    for (const Door& door : level.doors) world.doors.push_back({door.startsOpen});
    return world;
}

}  // namespace cresset
