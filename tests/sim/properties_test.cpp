// What holds on any level, whatever the party does.
#include <set>

#include <gtest/gtest.h>

#include "saves/save_file.hpp"
#include "sim/hash.hpp"
#include "sim/tick.hpp"
#include "sim/words.hpp"
#include "support/random_game.hpp"

namespace cresset {
namespace {

constexpr Ticks anyGameLength{1200};

/// A random pair of levels, and a party that does something at random ten times a second.
class AnyGame {
public:
    explicit AnyGame(std::uint64_t seed) : dice_{seed} {
        Problems problems;
        auto started = startPlaythrough(frozenContent(), {writeRandomLevels(folder_, dice_), seed}, problems);
        if (!started) throw std::runtime_error(linesOf(problems));
        game = std::move(*started);
        if (seed % 2 == 0) return;
        // Far along, so that torches go out, champions fall and skills rise within the time.
        game.world.party.torch.fuel = Ticks{dice_.between(1, 600)};
        for (Champion& champion : game.world.party.champions) {
            champion.pools[Pool::Health] = dice_.between(1, 20);
            for (int& points : champion.experience) points += frozenContent().rules.skillStep - 1;
        }
        game.world.party.champions.back().pools[Pool::Health] = 0;
    }

    /// One command or one tick. False once the game has gone on for long enough.
    bool step() {
        events.clear();
        command.reset();
        if (dice_.between(1, 6) == 1) {
            execute(game.world, command.emplace(randomCommand(game.world, dice_)), events);
        } else {
            tick(game.world, events);
        }
        return game.world.now < anyGameLength && !testing::Test::HasFailure();
    }

    Playthrough game;
    std::optional<Command> command;  ///< Of the last step; none for a tick.
    Events events;                   ///< The same.

private:
    Scratch folder_;
    Random dice_;
};

template <class Check>
void forAnyGames(int count, const Check& check) {
    for (int seed = 1; seed <= count && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE(fmt::format("seed {}", seed));
        AnyGame any(seed);
        check(any);
        if (testing::Test::HasFailure()) ADD_FAILURE() << "at tick " << any.game.world.now.count();
    }
}

void expectNoSlotShared(const Group& group) {
    std::set<Slot> slots;
    for (const Monster& member : group.members) EXPECT_TRUE(slots.insert(member.slot).second);
    EXPECT_TRUE(slots.size() == 1 || !slots.contains(Slot::Centre));
}

void expectNoCellShared(const World& world, const Level& level, const LevelState& state) {
    std::set<Cell> taken;
    if (&level == world.level) taken.insert(world.party.at.cell);
    for (Id<Group> id{0}; id.index < state.groups.size(); ++id.index) {
        const Group& group = state.groups[id];
        if (!group.isAlive()) continue;
        EXPECT_TRUE(taken.insert(group.cell).second);
        EXPECT_EQ(state.occupants[group.cell].index, id.index);
        expectNoSlotShared(group);
    }
    for (const Cell cell : taken) EXPECT_TRUE(level.tiles[cell].hasRoom());
    state.occupants.forEachCell([&](Cell cell) {
        if (!state.occupants[cell]) return;
        const Group& group = state.groups[state.occupants[cell]];
        EXPECT_TRUE(group.isAlive() && (cell == group.cell || cell == group.stride.from));
    });
}

/// By the index of the kind.
std::vector<int> itemCensus(const World& world) {
    std::vector<int> counts(world.content->items.size());
    const auto add = [&](Item item) {
        if (item) counts[item.kind.index] += item.count;
    };
    add(world.party.held);
    for (const Champion& champion : world.party.champions) std::ranges::for_each(champion.pockets.values, add);
    for (const LevelState& state : world.states) {
        for (const FloorItem& lying : state.items) add(lying.item);
        for (const Missile& missile : state.missiles) add(missile.item);
        for (const Group& group : state.groups) std::ranges::for_each(group.stack, add);
    }
    return counts;
}

Playthrough savedAndLoaded(const Playthrough& game) {
    Problems problems;
    auto loaded = parseSave(frozenContent(), saveText(game, {}).value(), "any.save", problems);
    EXPECT_EQ(linesOf(problems), "");
    return std::move(loaded).value();
}

TEST(AnyGames, NobodySharesACellOrASlotOrStandsWhereThereIsNoRoom) {
    forAnyGames(60, [](AnyGame& any) {
        const World& world = any.game.world;
        while (any.step()) {
            for (std::size_t index = 0; index < world.levels.size(); ++index) {
                expectNoCellShared(world, world.levels[index], world.states[index]);
            }
        }
    });
}

TEST(AnyGames, NoItemIsMadeButAsLootOrLostButByBeingSpent) {
    forAnyGames(60, [](AnyGame& any) {
        std::vector<int> expected = itemCensus(any.game.world);
        while (any.step()) {
            for (const Event& event : any.events) {
                if (event.kind == Event::Kind::ItemSpent) expected[event.item.index] -= event.amount;
                if (event.kind == Event::Kind::ItemMade) expected[event.item.index] += event.amount;
            }
            EXPECT_EQ(itemCensus(any.game.world), expected);
            EXPECT_TRUE(std::ranges::is_sorted(any.game.world.here().items, {}, &FloorItem::cell));
        }
    });
}

// A tick that didn't end would hang every test here. This one also shows that the games get round all of the rules.
TEST(AnyGames, EveryTickEndsSoonAndEverythingHappensInSomeGame) {
    std::set<Event::Kind> seen{Event::Kind::GameWon, Event::Kind::SecretFound, Event::Kind::GoalChanged};
    forAnyGames(150, [&](AnyGame& any) {
        while (any.step()) {
            EXPECT_LT(any.events.size(), 200U);
            for (const Event& event : any.events) seen.insert(event.kind);
        }
    });
    for (int kind = 0; kind < static_cast<int>(Event::Kind::GoalChanged); ++kind) {
        EXPECT_TRUE(seen.contains(static_cast<Event::Kind>(kind))) << "no event of kind " << kind;
    }
}

TEST(AnyGames, SavingAndLoadingAtAnyTickChangesNothingThatFollows) {
    int savesWithAHeldItem = 0;
    forAnyGames(20, [&](AnyGame& any) {
        Playthrough twin = savedAndLoaded(any.game);
        Random dice{any.game.world.random.seed};
        while (any.step()) {
            Events events;
            any.command ? execute(twin.world, *any.command, events) : tick(twin.world, events);
            EXPECT_TRUE(events == any.events);
            if (dice.between(1, any.events.empty() ? 200 : 15) == 1) {
                twin = savedAndLoaded(twin);
                savesWithAHeldItem += twin.world.party.held ? 1 : 0;
            }
            EXPECT_EQ(worldHash(twin.world), worldHash(any.game.world));
        }
    });
    EXPECT_GT(savesWithAHeldItem, 0);
}

TEST(AnyGames, ACommandDoesTheSameAsItsWord) {
    forAnyGames(10, [](AnyGame& any) {
        World twin = any.game.world;
        while (any.step()) {
            Events events;
            any.command ? execute(twin, parseCommand(wordOf(*any.command)).value(), events) : tick(twin, events);
            EXPECT_EQ(tickHash(twin), tickHash(any.game.world));
        }
    });
}

}  // namespace
}  // namespace cresset
