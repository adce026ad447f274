#include "sim/champions.hpp"

#include <algorithm>

#include "sim/inventory.hpp"

namespace cresset {

namespace {

constexpr int baseLoad = 6000;         // grams
constexpr int loadPerStrength = 1200;  // grams

void recover(World& world, Champion& champion) {
    const Content& content = *world.content;
    const int speed = world.party.isResting ? content.rules.restSpeed : 1;
    for (const Pool pool : allPools) {
        const Ticks period = std::max(content.rules.recovery[pool] / speed, Ticks{1});
        if (world.now % period != Ticks{}) continue;
        champion.pools[pool] = std::min(champion.pools[pool] + 1, mostOf(content, champion, pool));
    }
}

}  // namespace

Boons boonsOf(const Content& content, const Champion& champion) {
    Boons boons = boonsOf(content, champion.conditions);
    boons += {content.champions[champion.kind].traits};
    for (Id<Skill> skill{0}; skill.index < content.skills.size(); ++skill.index) {
        const int level = levelOf(content, champion, skill);
        for (const Trait trait : allTraits) boons.traits[trait] += level * content.skills[skill].perLevel[trait];
    }
    for (const Pocket pocket : wornPockets) {
        const Item item = champion.pockets[pocket];
        if (item && isWorn(content.items[item.kind], pocket)) boons += content.items[item.kind].boons;
    }
    return boons;
}

int mostOf(const Content& content, const Champion& champion, Pool pool) {
    return std::max(boonsOf(content, champion).traits[capacityOf(pool)], pool == Pool::Health ? 1 : 0);
}

void capPools(const Content& content, Champion& champion) {
    for (const Pool pool : allPools) {
        champion.pools[pool] = std::min(champion.pools[pool], mostOf(content, champion, pool));
    }
}

int experienceFor(const Rules& rules, int level) { return rules.skillStep * level * (level + 1) / 2; }

int levelOf(const Content& content, const Champion& champion, Id<Skill> skill) {
    int level = 0;
    while (skill && level < skillLevelLimit &&
           champion.experience[skill.index] >= experienceFor(content.rules, level + 1)) {
        ++level;
    }
    return level;
}

void gainExperience(World& world, Seat seat, Id<Skill> skill, int amount, Events& events) {
    if (!skill) return;
    const Content& content = *world.content;
    Champion& champion = world.party[seat];
    const int before = levelOf(content, champion, skill);
    int& experience = champion.experience[skill.index];
    experience = std::min(experience + amount, experienceFor(content.rules, skillLevelLimit));
    const int level = levelOf(content, champion, skill);
    if (level == before) return;
    capPools(content, champion);
    events.push_back(
        {.kind = Event::Kind::SkillRose, .cell = world.party.at.cell, .seat = seat, .amount = level, .skill = skill});
}

int loadOf(const Content& content, const Champion& champion) {
    int grams = 0;
    for (const Item item : champion.pockets.values) grams += item ? item.count * content.items[item.kind].weight : 0;
    return grams;
}

int mostLoadOf(const Content& content, const Champion& champion) {
    return baseLoad + loadPerStrength * std::max(boonsOf(content, champion).traits[Trait::Strength], 0);
}

std::optional<Seat> seatOf(const Party& party, Id<ChampionKind> kind) {
    for (const Seat seat : allSeats) {
        if (party.has(seat) && party[seat].kind == kind) return seat;
    }
    return std::nullopt;
}

void reviveParty(World& world, Events& events) {
    for (const Seat seat : allSeats) {
        if (!world.party.has(seat) || world.party[seat].isAlive()) continue;
        Champion& champion = world.party[seat];
        champion.pools[Pool::Health] = (mostOf(*world.content, champion, Pool::Health) + 1) / 2;
        events.push_back({.kind = Event::Kind::ChampionRevived, .cell = world.party.at.cell, .seat = seat});
    }
}

bool isHunted(const World& world) {
    const auto isOnTheTrail = [&](const Group& group) {
        const bool isAfterIt =
            group.mind.alertness == Alertness::Hunting || group.mind.alertness == Alertness::Searching;
        return isAfterIt && group.isAlive() && world.now < group.mind.leadAt + group.stats.memory;
    };
    return std::ranges::any_of(
        world.states, [&](const LevelState& level) { return std::ranges::any_of(level.groups, isOnTheTrail); });
}

bool needsRest(const World& world) {
    return std::ranges::any_of(world.party.champions, [&](const Champion& champion) {
        const auto isLow = [&](Pool pool) { return champion.pools[pool] < mostOf(*world.content, champion, pool); };
        return champion.isAlive() && std::ranges::any_of(allPools, isLow);
    });
}

void endRest(World& world, Events& events) {
    if (!std::exchange(world.party.isResting, false)) return;
    events.push_back({.kind = Event::Kind::RestEnded, .cell = world.party.at.cell, .amount = needsRest(world) ? 0 : 1});
}

void advanceChampions(World& world, Events& events) {
    for (Champion& champion : world.party.champions) {
        if (champion.isAlive()) recover(world, champion);
    }
    if (world.party.isResting && (!needsRest(world) || isHunted(world))) endRest(world, events);
}

}  // namespace cresset
