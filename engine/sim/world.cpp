#include "sim/world.hpp"

#include <algorithm>

#include "sim/champions.hpp"
#include "sim/exploration.hpp"
#include "sim/formation.hpp"
#include "sim/inventory.hpp"
#include "sim/mechanisms.hpp"

namespace cresset {

Group startGroup(const GroupStart& start) {
    Group group{.kind = start.kind,
                .cell = start.at.cell,
                .stats = start.stats,
                .startingSize = start.size,
                .params = start.params,
                .stack = start.stack,
                .stride = {start.at.cell},
                .mind = {.lead = start.at.cell},
                .orders = start.orders,
                .post = start.at,
                .route = start.route,
                .tally = start.tally};
    for (int member = 0; member < start.size; ++member) {
        group.members.push_back({startingSlot(start.at.facing, start.size, member), start.at.facing, start.stats.life});
    }
    return group;
}

Champion startChampion(const Content& content, Id<ChampionKind> kind) {
    const ChampionKind& definition = content.champions[kind];
    Champion champion{.kind = kind, .experience = std::vector<int>(content.skills.size())};
    for (const auto [skill, level] : definition.skills) {
        champion.experience[skill.index] = experienceFor(content.rules, level);
    }
    for (const Item item : definition.kit) {
        const std::optional<Pocket> pocket = pocketToWear(content, champion, item.kind);
        if (pocket && !champion.pockets[*pocket]) {
            champion.pockets[*pocket] = item;
        } else {
            pack(content, champion, item);
        }
    }
    for (const Pool pool : allPools) champion.pools[pool] = mostOf(content, champion, pool);
    if (!definition.spells.empty()) champion.lastSpell = definition.spells.front();
    return champion;
}

LevelState startLevel(const Level& level) {
    LevelState state{.items = level.items};
    state.occupants.reset(level.tiles.width(), level.tiles.height());
    state.seen.reset(level.tiles.width(), level.tiles.height());
    state.unmasked = state.seen;
    level.tiles.forEachCell([&](Cell cell) { state.seen[cell] = level.tiles[cell].isMapped ? 1 : 0; });
    for (const GroupStart& start : level.groups) state.occupants[start.at.cell] = state.groups.add(startGroup(start));
    for (const Mechanism& mechanism : level.mechanisms) {
        state.mechanisms.push_back(
            {.isOn = mechanism.startsOn, .isLocked = mechanism.keyItem() && !mechanism.startsOn});
    }
    return state;
}

World startWorld(const Content& content, std::span<const Level> levels, std::uint64_t seed,
                 std::span<const Id<ChampionKind>> champions) {
    World world{.content = &content, .levels = levels, .level = &levels.front(), .random = {seed}};
    for (const Level& level : levels) world.states.push_back(startLevel(level));
    Party& party = world.party;
    party.at = world.level->start;
    party.torch.fuel = content.rules.torchTime;
    for (const Id<ChampionKind> kind : champions.empty() ? content.rules.party : champions) {
        party.champions.push_back(startChampion(content, kind));
        for (const Id<Spell> spell : content.champions[kind].spells) {
            if (std::ranges::count(party.spells, spell) == 0) party.spells.push_back(spell);
        }
    }
    Events unheard;
    wakeMechanisms(world, unheard);
    lookAround(world, unheard);
    return world;
}

}  // namespace cresset
