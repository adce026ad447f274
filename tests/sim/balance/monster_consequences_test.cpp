// Every property of the shipped monsters and missiles changes some outcome: without it, a brawl or a shot goes
// otherwise.
#include <functional>

#include <gtest/gtest.h>

#include "shipped.hpp"
#include "sim/missiles.hpp"
#include "sim/script.hpp"
#include "sim/tick.hpp"
#include "support/dice.hpp"
#include "support/drawing.hpp"

namespace cresset {
namespace {

using namespace std::chrono_literals;

/// What happened and when, and what the first champion learnt by it.
using Chronicle = std::pair<std::vector<std::pair<Ticks, Event>>, std::vector<int>>;
/// It may stop as soon as it has departed from the `usual` chronicle.
using Trial = std::function<Chronicle(const Content&, std::uint64_t seed, const Chronicle* usual)>;

/// Lets `act` do as it likes before each tick. No champion is let die.
Chronicle chronicleOf(DrawnWorld& world, Ticks length, const Chronicle* usual, const std::function<void()>& act) {
    Chronicle chronicle;
    for (; world.now < length; world.events.clear()) {
        for (Champion& champion : world.party.champions) champion.pools[Pool::Health] = 1000;
        act();
        tick(world, world.events);
        for (const Event& event : world.events) {
            const std::size_t index = chronicle.first.size();
            chronicle.first.emplace_back(world.now, event);
            if (usual == nullptr) continue;
            if (index == usual->first.size() || usual->first[index] != chronicle.first[index]) return chronicle;
        }
    }
    chronicle.second = world.party[Seat{0}].experience;
    return chronicle;
}

/// A party that flails about for a while, among three groups of one kind, with doors, a plate and a lit cresset
/// between them. With most seeds they start wounded, or it would never see the end of a boss.
Chronicle brawl(const Content& content, Id<MonsterKind> kind, std::uint64_t seed, const Chronicle* usual) {
    static const DrawnWorld hall =
        worldFrom("........... .@......... ........... ##.######## ........... ########### .##########", {.with = R"(
        <door x='2' y='3' side='north'/><door x='3' y='2' side='north'/><door x='3' y='2' side='west'/>
        <plate x='3' y='1'/><cresset x='2' y='0' side='north' lit='yes'/>
        <group monster='rat' x='3' y='2' nbMonsters='2'/><group monster='rat' x='8' y='1' Dir='west'/>
        <group monster='rat' x='4' y='4' Dir='east'/>)"},
                  shippedContent());
    static const std::vector<Word> moves =
        parseScript(
            "forward forward back left right turn-left turn-right attack:1 attack:1 attack:2 attack:2 attack:3 hood")
            .value();
    constexpr std::array percentsOfLife{100, 1, 68, 35};
    DrawnWorld world = hall;
    world.content = &content;
    world.random.seed = seed;
    for (Group& group : world.here().groups) {
        group.kind = kind;
        group.stats = content.monsters[kind].stats;
        for (Monster& member : group.members)
            member.life = std::max(group.stats.life * percentsOfLife[seed % percentsOfLife.size()] / 100, 1);
    }
    Random whim{seed};
    return chronicleOf(world, 40s, usual, [&] {
        // Now and then it gets clean away, to a cell that is walled in.
        if (seed % 5 == 4 && world.now == 10s) world.party.at.cell = {0, 6};
        if (oneIn(15, whim)) execute(world, std::get<Command>(anyOf(moves, whim)), world.events);
    });
}

/// Flies at four monsters, down a long empty lane, or at a cresset that is lit or cold.
Chronicle volley(const Content& content, Id<MissileKind> kind, std::uint64_t seed, const Chronicle* usual) {
    static const DrawnWorld range =
        worldFrom("@.............. ...############ ............... ...############", {.with = R"(
        <group monster='bone_guard' x='2' y='1' nbMonsters='4' Dir='west'/>
        <cresset x='2' y='3' side='east'/><cresset x='0' y='3' side='west' lit='yes'/>)"},
                  shippedContent());
    constexpr std::array<Placement, 4> lanes{
        {{{1, 1}, Direction::East}, {{0, 2}, Direction::East}, {{1, 3}, Direction::East}, {{1, 3}, Direction::West}}};
    DrawnWorld world = range;
    world.content = &content;
    world.random.seed = seed;
    // Those that need no luck are flown once, and the one at the monsters with every other seed.
    const Placement lane = lanes[seed < lanes.size() ? seed : 0];
    launch(world, {.kind = kind, .cell = lane.cell, .heading = lane.facing}, world.events);
    return chronicleOf(world, 6s, usual, [] {});
}

/// Tries changes to one row of the shipped content.
template <class Row>
class Doubter {
public:
    Doubter(Catalogue<Row> Content::*catalogue, const Row& row, Trial trial)
        : catalogue_(catalogue), row_(row), trial_(std::move(trial)) {}

    bool matters(const std::function<void(Row&)>& change) {
        constexpr std::size_t mostSeeds = 40;
        Content changed = shippedContent();
        const Catalogue<Row>& rows = changed.*catalogue_;
        change(const_cast<Row&>(rows[rows.find(row_.name)]));
        for (std::size_t seed = 0; seed < mostSeeds; ++seed) {
            if (usual_.size() == seed) usual_.push_back(trial_(shippedContent(), seed, nullptr));
            if (trial_(changed, seed, &usual_[seed]) != usual_[seed]) return true;
        }
        return false;
    }

    /// Unless the row has `plain` there anyway.
    template <class Field, class Value>
    void doubt(std::string_view what, const Field& fieldOf, const Value& plain) {
        Row copy = row_;
        if (fieldOf(copy) == plain) return;
        EXPECT_TRUE(matters([&](Row& row) { fieldOf(row) = plain; })) << row_.name << "'s " << what;
    }

    template <class BlowOf>
    void doubtBlow(const BlowOf& blowOf) {
        Row copy = row_;
        doubt(
            "damage", [&](Row& row) -> Amount& { return blowOf(row).harm.amount; }, Amount{});
        doubt(
            "accuracy", [&](Row& row) -> int& { return blowOf(row).accuracy; }, 0);
        for (std::size_t index = 0; index < blowOf(copy).onHit.size(); ++index) {
            EXPECT_TRUE(matters([&](Row& row) { blowOf(row).onHit[index].does = effect::Restore{}; }))
                << row_.name << "'s effect " << index;
        }
    }

private:
    Catalogue<Row> Content::*catalogue_;
    const Row& row_;
    Trial trial_;
    std::vector<Chronicle> usual_;  ///< By seed.
};

Trial brawlWith(const MonsterKind& kind) {
    return [&kind](const Content& content, std::uint64_t seed, const Chronicle* usual) {
        return brawl(content, content.monsters.find(kind.name), seed, usual);
    };
}

Doubter<MonsterKind> doubterOf(const MonsterKind& kind) { return {&Content::monsters, kind, brawlWith(kind)}; }

void doubtStats(Doubter<MonsterKind>& doubter) {
    const auto doubt = [&]<class Value>(std::string_view what, Value Stats::*stat) {
        doubter.doubt(
            what, [&](MonsterKind& kind) -> Value& { return kind.stats.*stat; }, Stats{}.*stat);
    };
    doubt("life", &Stats::life);
    doubt("armour", &Stats::armour);
    doubt("evasion", &Stats::evasion);
    doubt("shield", &Stats::shield);
    doubt("experience", &Stats::experience);
    doubt("sight", &Stats::sight);
    doubt("hearing", &Stats::hearing);
    doubt("step_time", &Stats::stepTime);
    doubt("turn_time", &Stats::turnTime);
    doubt("strike_time", &Stats::strikeTime);
    doubt("recover_time", &Stats::recoverTime);
    doubt("rest_time", &Stats::restTime);
    doubt("memory", &Stats::memory);
    doubt("call", &Stats::call);
    doubt("seeks_light", &Stats::seeksLight);
    doubt("opens_doors", &Stats::opensDoors);
    doubt("turns_and_strikes", &Stats::turnsAndStrikes);
    doubt("flies", &Stats::flies);
}

void doubtAttack(Doubter<MonsterKind>& doubter, const MonsterKind& kind, std::size_t index) {
    using Range = MonsterAttack::Range;
    doubter.doubt(
        "range", [&](MonsterKind& row) -> Range& { return row.attacks[index].range; }, Range::Melee);
    doubter.doubt(
        "weight", [&](MonsterKind& row) -> int& { return row.attacks[index].weight; }, 1);
    if (kind.attacks[index].isByHand())
        doubter.doubtBlow([&](MonsterKind& row) -> Blow& { return row.attacks[index].blow; });
}

TEST(Shipped, ABrawlTellsNothingApartThatIsTheSame) {
    EXPECT_FALSE(
        doubterOf(*shippedContent().monsters.begin()).matters([](MonsterKind& kind) { kind.about = "Other."; }));
}

TEST(Shipped, EveryStatAttackRuleAndLootOfEveryMonsterMatters) {
    for (const MonsterKind& kind : shippedContent().monsters) {
        Doubter<MonsterKind> doubter = doubterOf(kind);
        doubtStats(doubter);
        for (std::size_t index = 0; index < kind.attacks.size(); ++index) doubtAttack(doubter, kind, index);
        for (std::size_t index = 0; index < kind.rules.size(); ++index)
            doubter.doubt(
                "rule " + kind.rules[index].name,
                [&](MonsterKind& row) -> int& { return row.rules[index].when.lifeAbove; }, 100);
        for (std::size_t index = 0; index < kind.loot.size(); ++index)
            doubter.doubt(
                "loot", [&](MonsterKind& row) -> int& { return row.loot[index].chance; }, 0);
    }
}

TEST(Shipped, EveryEffectOfASpellWithNoRunesMattersToAMonsterThatCastsIt) {
    const Content& shipped = shippedContent();
    for (const Spell& spell : shipped.spells) {
        if (!spell.runes.empty()) continue;
        const auto caster = std::ranges::find_if(shipped.monsters, [&](const MonsterKind& kind) {
            return std::ranges::count(kind.attacks, shipped.spells.find(spell.name), &MonsterAttack::spell) > 0;
        });
        ASSERT_NE(caster, shipped.monsters.end()) << spell.name;
        Doubter<Spell> doubter(&Content::spells, spell, brawlWith(*caster));
        for (std::size_t index = 0; index < spell.effects.size(); ++index) {
            EXPECT_TRUE(doubter.matters([&](Spell& row) { row.effects[index].does = effect::Restore{}; }))
                << spell.name << "'s effect " << index;
        }
    }
}

TEST(Shipped, EveryPropertyOfEveryMissileMatters) {
    const MissileKind plain;
    for (const MissileKind& kind : shippedContent().missiles) {
        Doubter<MissileKind> doubter(&Content::missiles, kind,
                                     [&](const Content& content, std::uint64_t seed, const Chronicle* usual) {
                                         return volley(content, content.missiles.find(kind.name), seed, usual);
                                     });
        doubter.doubt(
            "cell_time", [](MissileKind& row) -> Ticks& { return row.cellTime; }, plain.cellTime);
        doubter.doubt(
            "range", [](MissileKind& row) -> int& { return row.range; }, plain.range);
        doubter.doubt(
            "bursts", [](MissileKind& row) -> bool& { return row.bursts; }, plain.bursts);
        doubter.doubtBlow([](MissileKind& row) -> Blow& { return row.blow; });
    }
}

TEST(Shipped, EveryMonsterHasFourViewsAWalkFromEachSideAndAPageInTheBestiary) {
    for (const MonsterKind& kind : shippedContent().monsters) {
        EXPECT_FALSE(kind.about.empty()) << kind.name;
        for (const View view : allViews) EXPECT_TRUE(kind.art[view].picture) << kind.name;
        ASSERT_FALSE(kind.art.walk.empty()) << kind.name;
        for (const View view : {View::Front, View::Side, View::Back}) {
            EXPECT_NE(kind.art.at(view, 0).picture, kind.art[view].picture) << kind.name;
        }
    }
}

}  // namespace
}  // namespace cresset
