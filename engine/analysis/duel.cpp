#include "analysis/duel.hpp"

#include <algorithm>

#include "sim/alertness.hpp"
#include "sim/champions.hpp"
#include "sim/inventory.hpp"
#include "sim/mechanisms.hpp"
#include "sim/tick.hpp"

namespace cresset {

namespace {

constexpr int arenaSide = 7;
constexpr Placement westCorner{{1, arenaSide / 2}, Direction::East};
constexpr Placement eastCorner{{arenaSide - 2, arenaSide / 2}, Direction::West};
/// Walled off, for a party that takes no part.
constexpr Cell gallery{0, arenaSide + 1};
// In a duel between monsters.
constexpr int monstersBand = 1;
constexpr int rivalsBand = 2;
/// For which poison and the like are followed after a fight.
constexpr Ticks longestAftermath = std::chrono::minutes(1);

GroupStart startOf(const Content& content, Contender contender, Placement at) {
    return {at, contender.kind, contender.count, content.monsters[contender.kind].stats};
}

/// A bare, unlit hall. The monster is its first group.
Level arenaFor(const Content& content, const Duel& duel) {
    Level level;
    level.tiles.reset(arenaSide, gallery.y + 1);
    level.tiles.forEachCell([&](Cell cell) { level.tiles[cell].isOpen = cell.y < arenaSide || cell == gallery; });
    level.start = duel.rival ? Placement{gallery} : westCorner;
    level.groups.push_back(startOf(content, duel.monster, eastCorner));
    if (duel.rival) level.groups.push_back(startOf(content, *duel.rival, westCorner));
    return level;
}

World openingOf(const Content& content, const Level& arena, const Duel& duel) {
    World world = startWorld(content, std::span(&arena, 1), duel.seed, duel.champions);
    world.difficulty = duel.difficulty;
    if (duel.strength) strengthen(content, world.party, content.strengths[duel.strength]);
    if (duel.rival) {
        world.here().groups[{0}].band = monstersBand;
        world.here().groups[{1}].band = rivalsBand;
    }
    return world;
}

bool hasBand(const World& world, int band) {
    return std::ranges::any_of(world.here().groups,
                               [&](const Group& group) { return group.band == band && group.isAlive(); });
}

/// Adds up what each side has suffered.
void tally(const World& world, const Events& events, DuelResult& result) {
    for (const Event& event : events) {
        const bool isOfChampion = event.kind == Event::Kind::ChampionHurt || event.kind == Event::Kind::ChampionDied;
        if (!isOfChampion && event.kind != Event::Kind::MonsterHurt && event.kind != Event::Kind::MonsterDied) continue;
        Score& score =
            isOfChampion || world.here().groups[event.group].band == rivalsBand ? result.opponent : result.monster;
        if (event.kind == Event::Kind::ChampionDied || event.kind == Event::Kind::MonsterDied) {
            ++score.deaths;
        } else {
            score.damage += event.amount;
        }
    }
}

/// Lets the last missiles land, and poison run its course.
void waitOutAftermath(World& world, Events& events) {
    const auto isAiling = [&](const Champion& champion) {
        return std::ranges::any_of(champion.conditions, [&](const Condition& condition) {
            return !world.content->conditions[condition.kind].eachPeriod.empty();
        });
    };
    const Ticks end = world.now + longestAftermath;
    while (world.outcome == Outcome::Playing && world.now < end &&
           (!world.here().missiles.empty() || std::ranges::any_of(world.party.champions, isAiling))) {
        tick(world, events);
    }
}

DuelResult fightOnce(World world, const Duel& duel) {
    Events events;
    DuelResult result;
    if (duel.rival) {
        while (hasBand(world, monstersBand) && hasBand(world, rivalsBand) && world.now < Fighter::longestFight) {
            tick(world, events);
        }
    } else {
        rouse(world, {0}, events);
        answerEvents(world, events, 0);
        Fighter fighter(world, events);
        fight(fighter, duel.tactic);
    }
    result.time = result.shortest = result.longest = std::min(world.now, Fighter::longestFight);
    const bool monsterLives = hasBand(world, duel.rival ? monstersBand : 0);
    if (!duel.rival && !monsterLives) waitOutAftermath(world, events);
    const bool opponentLives = duel.rival ? hasBand(world, rivalsBand) : world.outcome == Outcome::Playing;
    result.monster.wins = monsterLives && !opponentLives ? 1 : 0;
    result.opponent.wins = opponentLives && !monsterLives ? 1 : 0;
    tally(world, events, result);
    return result;
}

void addTo(Score& sum, const Score& score) {
    sum.wins += score.wins;
    sum.damage += score.damage;
    sum.deaths += score.deaths;
}

int lifeOf(const Content& content, Contender contender) {
    return contender.count * content.monsters[contender.kind].stats.life;
}

}  // namespace

void strengthen(const Content& content, Party& party, const Strength& strength) {
    for (const auto [seat, item] : strength.gear) {
        if (seat >= std::ssize(party.champions)) continue;
        Champion& champion = party.champions[seat];
        if (const std::optional<Pocket> pocket = pocketToWear(content, champion, item.kind)) {
            champion.pockets[*pocket] = item;
        } else {
            pack(content, champion, item);
        }
    }
    for (Champion& champion : party.champions) {
        for (Id<Skill> skill{0}; skill.index < content.skills.size(); ++skill.index) {
            const int level = levelOf(content, champion, skill);
            if (level == 0) continue;
            champion.experience[skill.index] =
                experienceFor(content.rules, std::min(level + strength.levels, skillLevelLimit));
        }
        for (const Pool pool : allPools) champion.pools[pool] = mostOf(content, champion, pool);
    }
}

DuelResult runDuel(const Content& content, const Duel& duel, Workers& workers) {
    const Level arena = arenaFor(content, duel);
    const World opening = openingOf(content, arena, duel);
    std::vector<DuelResult> fights(duel.fights);
    workers.forEach(duel.fights, [&](int index) {
        World world = opening;
        world.random.seed = hashOf(duel.seed, index);
        fights[index] = fightOnce(std::move(world), duel);
    });
    DuelResult sum{.shortest = Fighter::longestFight};
    sum.monster.life = lifeOf(content, duel.monster);
    sum.opponent.life = duel.rival ? lifeOf(content, *duel.rival) : opening.party.health();
    for (const DuelResult& one : fights) {
        addTo(sum.monster, one.monster);
        addTo(sum.opponent, one.opponent);
        sum.time += one.time;
        sum.shortest = std::min(sum.shortest, one.time);
        sum.longest = std::max(sum.longest, one.time);
    }
    return sum;
}

}  // namespace cresset
