// Each function takes its value apart with a structured binding, so a field that it forgets doesn't compile.
#include "sim/field_walk.hpp"
#include "sim/fields.hpp"

namespace cresset {

namespace {

constexpr Ticks longestGame = std::chrono::years(1);
constexpr NumberRange anyBits{std::numeric_limits<std::int64_t>::min(), std::numeric_limits<std::int64_t>::max()};
constexpr int experienceLimit = 1'000'000'000;

constexpr std::array<std::string_view, 6> moveWords{"step", "turn", "bump", "fall", "climb", "teleport"};
constexpr std::array<std::string_view, 4> sideWords{"ahead", "right", "behind", "left"};
constexpr std::array<std::string_view, 3> outcomeWords{"playing", "dead", "won"};

/// Only the skills that have any, so that one which a mod adds changes no hash.
void visitExperience(const FieldWalk& walk, std::vector<int>& experience) {
    struct Practice {
        Id<Skill> skill;
        int points = 0;
    };
    std::vector<Practice> rows;
    for (Id<Skill> skill{0}; skill.index < std::ssize(experience); ++skill.index) {
        if (experience[skill.index] != 0) rows.push_back({skill, experience[skill.index]});
    }
    walk.list("skill", rows, [&](Practice& row) {
        walk.reference("skill", row.skill, walk.content().skills);
        walk.number("experience", row.points, {0, experienceLimit});
    });
    if (!walk.isReading()) return;
    experience.assign(walk.content().skills.size(), 0);
    for (const Practice& row : rows) experience[row.skill.index] = row.points;
}

void visitPockets(const FieldWalk& walk, PerKey<Pocket, Item, pocketCount>& pockets, std::vector<Item>& spilt) {
    struct Filled {
        Pocket pocket{};
        Item item;
    };
    std::vector<Filled> rows;
    for (int index = 0; index < pocketCount; ++index) {
        if (pockets.values[index]) rows.push_back({static_cast<Pocket>(index), pockets.values[index]});
    }
    walk.list("item", rows, [&](Filled& row) {
        walk.item(row.item);
        walk.number("pocket", row.pocket, {0, pocketCount - 1, -1});
    });
    if (!walk.isReading()) return;
    for (const Filled& row : rows) {
        (pockets[row.pocket] ? spilt.emplace_back() : pockets[row.pocket]) = row.item;
    }
}

void visitChampion(const FieldWalk& walk, Champion& champion, std::vector<Item>& spilt) {
    auto& [kind, pools, experience, conditions, pockets, cooldown, lastSpell] = champion;
    walk.reference("champion", kind, walk.content().champions);
    if (!kind) return;
    for (const Pool pool : allPools) walk.number(nameOf(pool), pools[pool], {0, amountLimit});
    walk.reference("last_spell", lastSpell, walk.content().spells, Need::Optional);
    visitExperience(walk, experience);
    walk.conditions(conditions);
    visitPockets(walk, pockets, spilt);
    walk.interval("cooldown", cooldown);
}

void visitMove(const FieldWalk& walk, Move& move) {
    auto& [kind, side, time] = move;
    walk.choice("kind", kind, moveWords);
    walk.choice("side", side, sideWords);
    walk.interval("time", time);
}

void visitTorch(const FieldWalk& walk, Torch& torch) {
    auto& [fuel, isHooded, hooding] = torch;
    walk.duration("fuel", fuel);
    walk.flag("hooded", isHooded);
    walk.interval("hooding", hooding);
}

void visitJolt(const FieldWalk& walk, Jolt& jolt) {
    auto& [from, time] = jolt;
    walk.direction("from", from);
    walk.interval("time", time);
}

void visitParty(const FieldWalk& walk, Party& party, std::vector<Item>& spilt) {
    auto& [at, move, stillUntil, champions, held, torch, jolt, isResting, spells] = party;
    walk.placement(at);
    walk.flag("resting", isResting);
    walk.moment("still_until", stillUntil);
    walk.part("move", visitMove, move);
    walk.part("torch", visitTorch, torch);
    walk.part("jolt", visitJolt, jolt);
    spilt = walk.holding("held", held);
    walk.list(
        "champion", champions, [&](Champion& champion) { visitChampion(walk, champion, spilt); }, partySizeLimit);
    walk.list("spell", spells, [&](Id<Spell>& spell) { walk.reference("spell", spell, walk.content().spells); });
}

void visitRandom(const FieldWalk& walk, Random& random) {
    auto& [seed, drawn] = random;
    walk.number("seed", seed, anyBits);
    walk.number("drawn", drawn, anyBits);
}

void visitLore(const FieldWalk& walk, Lore& lore) {
    auto& [kind, kills] = lore;
    walk.reference("monster", kind, walk.content().monsters);
    walk.number("kills", kills, {0, amountLimit});
}

}  // namespace

std::vector<Item> visitWorld(FieldVisitor& visitor, World& world) {
    auto& [content, levels, level, states, now, random, difficulty, isExploring, outcome, party, bestiary, goal] =
        world;
    const FieldWalk walk(visitor, world, *level);
    walk.ticks("tick", now, {0, longestGame.count()});
    walk.choice("difficulty", difficulty, difficultyNames, Difficulty::Normal);
    // Only if it is set, so that the hash of an ordinary game doesn't depend on it.
    if (isExploring || walk.isReading()) walk.flag("exploring", isExploring);
    walk.choice("outcome", outcome, outcomeWords);
    visitor.text("goal", goal);
    walk.part("random", visitRandom, random);
    std::vector<Item> spilt;
    visitor.enterPart("party");
    visitParty(walk, party, spilt);
    visitor.leave();
    walk.list("lore", bestiary, [&](Lore& lore) { visitLore(walk, lore); });
    return spilt;
}

}  // namespace cresset
