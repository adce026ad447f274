// What holds on any level, whatever the party does.
#include <set>

#include <gtest/gtest.h>

#include "saves/save_file.hpp"
#include "sim/hash.hpp"
#include "sim/tick.hpp"
#include "sim/words.hpp"
#include "support/dice.hpp"
#include "support/invariants.hpp"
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
        if (oneIn(6, dice_)) {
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
            for (Id<Level> id{0}; id.index < std::ssize(world.levels); ++id.index) EXPECT_EQ(disorderIn(world, id), "");
        }
    });
}

TEST(AnyGames, NoItemIsMadeButAsLootOrLostButByBeingSpent) {
    forAnyGames(60, [](AnyGame& any) {
        ItemLedger ledger(any.game.world);
        while (any.step()) EXPECT_EQ(ledger.unexplainedAfter(any.game.world, any.events), "");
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
            if (oneIn(any.events.empty() ? 200 : 15, dice)) {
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
