// Every property in the shipped databases changes some outcome: with it taken away, one of a set of trials goes
// otherwise.
#include <algorithm>
#include <functional>

#include <gtest/gtest.h>

#include "shipped.hpp"
#include "sim/champions.hpp"
#include "sim/inventory.hpp"
#include "sim/script.hpp"
#include "sim/wounds.hpp"
#include "support/drawing.hpp"

namespace cresset {
namespace {

using namespace std::chrono_literals;

/// Prepares a trial's world.
using Preparation = std::function<void(DrawnWorld&)>;

/// The row as it may be changed, in a copy of the content.
template <class T>
T& rowOf(Catalogue<T>& catalogue, const T& original) {
    return const_cast<T&>(catalogue[catalogue.find(original.name)]);
}

/// A sturdy scorpion ahead, and guards just in and out of earshot of a step to the left.
const DrawnWorld& arena() {
    static const DrawnWorld world = worldFrom("...... .@.... ......", {.with = R"(
        <group monster='MONSTER01' x='2' y='1' Dir='west' life='5000'/>
        <group monster='bone_guard' x='4' y='0' Dir='east'/><group monster='bone_guard' x='5' y='0' Dir='east'/>)"},
                                              shippedContent());
    return world;
}

/// Plays the same blows on the champion and the monster, and lets time pass.
void tryEverything(DrawnWorld& world) {
    const Content& content = *world.content;
    world.play("left right");
    for (int cast = 0; cast < 3; ++cast) {
        world.party[Seat{0}].pools[Pool::Mana] = 10;
        world.party[Seat{0}].cooldown = {};
        world.party[Seat{0}].pools[Pool::Health] = 20;
        world.play("cast:1:44");
    }
    for (int round = 0; round < 30; ++round) {
        for (const Target target : {Target{Seat{0}}, Target{Member{{0}, Slot::Centre}}}) {
            const Direction from = std::holds_alternative<Seat>(target) ? Direction::East : Direction::West;
            const Id<DamageType> type{round % content.damageTypes.size()};
            world.party[Seat{0}].pools[Pool::Health] = 20;
            land(world, {{{12, 12}, type}, -20}, target, {.from = from, .accuracy = 0}, world.events);
        }
        world.party[Seat{0}].cooldown = {};
        execute(world, command::Attack{Seat{0}}, world.events);
    }
    world.advance(2s);
}

/// All that a player could tell from it.
auto outcomeOf(const Content& content, const Preparation& prepare, std::uint64_t seed) {
    DrawnWorld world = arena();
    world.content = &content;
    world.random.seed = seed;
    // Each seed has another champion, as mana is nothing to some, and one point of strength to others.
    world.party.champions.assign(1, startChampion(content, {static_cast<int>(seed) % content.champions.size()}));
    world.party[Seat{0}].pockets = {};
    prepare(world);
    for (const Pool pool : allPools) world.party[Seat{0}].pools[pool] = mostOf(content, world.party[Seat{0}], pool);
    const Pools pools = world.party[Seat{0}].pools;
    tryEverything(world);
    return std::tuple(world.events, world.now, world.party[Seat{0}].cooldown.length, pools.values,
                      world.party[Seat{0}].pools.values);
}

testing::AssertionResult matters(const std::function<void(Content&)>& takeAway, const Preparation& prepare) {
    Content without = shippedContent();
    takeAway(without);
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        if (outcomeOf(without, prepare, seed) != outcomeOf(shippedContent(), prepare, seed))
            return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "nothing goes otherwise without it";
}

void expectBoonsMatter(const std::string& name, const Boons& boons, const std::function<Boons&(Content&)>& boonsIn,
                       const Preparation& prepare) {
    for (const Trait trait : allTraits) {
        if (boons.traits[trait] == 0) continue;
        EXPECT_TRUE(matters([&](Content& content) { boonsIn(content).traits[trait] = 0; }, prepare))
            << name << "'s " << nameOf(trait);
    }
    for (std::size_t index = 0; index < boons.resistances.size(); ++index) {
        EXPECT_TRUE(matters([&](Content& content) { boonsIn(content).resistances[index].percent = 0; }, prepare))
            << name << "'s resistance " << index;
    }
}

Preparation wearing(const ItemKind& item) {
    return [&item](DrawnWorld& world) {
        Champion& champion = world.party[Seat{0}];
        const Id<ItemKind> id = world.content->items.find(item.name);
        champion.pockets[pocketToWear(*world.content, champion, id).value()] = {id};
        if (item.weapon && item.weapon->ammunition) pack(*world.content, champion, {item.weapon->ammunition, 50});
    };
}

TEST(Shipped, TheTrialsTellNothingApartThatIsTheSame) {
    EXPECT_FALSE(matters([](Content&) {}, [](DrawnWorld&) {}));
}

TEST(Shipped, EveryBoonOfEveryItemMatters) {
    for (const ItemKind& item : shippedContent().items) {
        expectBoonsMatter(
            item.name, item.boons, [&](Content& content) -> Boons& { return rowOf(content.items, item).boons; },
            wearing(item));
    }
}

TEST(Shipped, EveryNumberOfEveryWeaponMatters) {
    const std::vector<std::function<void(Weapon&)>> changes{
        [](Weapon& weapon) { weapon.blow.harm.amount.most += 5; }, [](Weapon& weapon) { weapon.blow.accuracy -= 60; },
        [](Weapon& weapon) { weapon.cooldown *= 3; }, [](Weapon& weapon) { weapon.stamina = 0; },
        [](Weapon& weapon) { weapon.blow.harm.type = shippedContent().damageTypes.find("poison"); }};
    for (const ItemKind& item : shippedContent().items) {
        for (std::size_t index = 0; item.weapon && index < changes.size(); ++index) {
            const auto change = [&](Content& content) { changes[index](*rowOf(content.items, item).weapon); };
            const auto armed = [&](DrawnWorld& world) {
                wearing(item)(world);
                world.party[Seat{0}].pockets[Pocket::MainHand].count = item.stacks ? 50 : 1;
            };
            EXPECT_TRUE(matters(change, armed)) << item.name << ", change " << index;
        }
    }
}

TEST(Shipped, EveryPartOfEveryConditionMatters) {
    for (const ConditionKind& kind : shippedContent().conditions) {
        const Preparation afflicted = [&](DrawnWorld& world) {
            world.party[Seat{0}].conditions.push_back({world.content->conditions.find(kind.name), {0s, 60s}});
        };
        const auto row = [&](Content& content) -> ConditionKind& { return rowOf(content.conditions, kind); };
        expectBoonsMatter(
            kind.name, kind.boons, [&](Content& content) -> Boons& { return row(content).boons; }, afflicted);
        EXPECT_EQ(bool(matters([&](Content& content) { row(content).blinds = false; }, afflicted)), kind.blinds);
        EXPECT_EQ(bool(matters([&](Content& content) { row(content).eachPeriod.clear(); }, afflicted)),
                  !kind.eachPeriod.empty());
    }
}

/// The events of doing `command` as a master of all skills who is hurt, spent, poisoned and blind, by a low torch.
Events eventsOfNeedy(const Content& content, Item inHand, const Command& command, std::uint64_t seed) {
    DrawnWorld world = arena();
    world.random.seed = seed;
    world.content = &content;
    world.party.spells.clear();
    world.party.torch.fuel = 10s;
    Champion& champion = world.party[Seat{0}];
    std::ranges::fill(champion.experience, experienceFor(content.rules, skillLevelLimit));
    champion.pools = {{1, 1, 20}};
    champion.pockets[Pocket::MainHand] = inHand;
    for (const char* name : {"poison", "blind"})
        champion.conditions.push_back({content.conditions.find(name), {0s, 60s}});
    execute(world, command, world.events);
    world.advance(1s);
    return world.events;
}

void expectEffectsMatter(const std::string& name, std::size_t count, const std::function<Effects&(Content&)>& effectsIn,
                         Item inHand, const Command& command) {
    for (std::size_t index = 0; index < count; ++index) {
        Content without = shippedContent();
        effectsIn(without)[index].does = effect::Restore{};
        const auto differs = [&](std::uint64_t seed) {
            return eventsOfNeedy(without, inHand, command, seed) !=
                   eventsOfNeedy(shippedContent(), inHand, command, seed);
        };
        EXPECT_TRUE(std::ranges::any_of(std::array{1U, 2U, 3U, 4U, 5U, 6U}, differs)) << name << ", effect " << index;
    }
}

TEST(Shipped, EveryEffectOfEveryItemAndSpellMatters) {
    const Content& shipped = shippedContent();
    for (const ItemKind& item : shipped.items) {
        expectEffectsMatter(
            item.name, item.onUse.size(),
            [&](Content& content) -> Effects& { return rowOf(content.items, item).onUse; },
            {shipped.items.find(item.name)}, command::Apply{});
    }
    for (const Spell& spell : shipped.spells) {
        if (spell.runes.empty()) continue;  // the monsters' own are tried in a brawl
        expectEffectsMatter(
            spell.name, spell.effects.size(),
            [&](Content& content) -> Effects& { return rowOf(content.spells, spell).effects; }, {},
            command::Cast{{}, spell.runes});
    }
}

TEST(Shipped, EveryResistanceOfEveryMonsterMatters) {
    for (const MonsterKind& monster : shippedContent().monsters) {
        const Preparation facingIt = [&](DrawnWorld& world) {
            world.here().groups[{0}].kind = world.content->monsters.find(monster.name);
        };
        for (std::size_t index = 0; index < monster.resistances.size(); ++index) {
            const auto takeAway = [&](Content& content) {
                rowOf(content.monsters, monster).resistances[index].percent = 0;
            };
            EXPECT_TRUE(matters(takeAway, facingIt)) << monster.name << "'s resistance " << index;
        }
    }
}

}  // namespace
}  // namespace cresset
