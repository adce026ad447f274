// Random play all over the campaign. CRESSET_SOAK_GAMES=100 makes it ten million ticks.
#include <cstdlib>

#include <gtest/gtest.h>

#include "analysis/duel.hpp"
#include "content/survey.hpp"
#include "saves/save_file.hpp"
#include "sim/champions.hpp"
#include "sim/hash.hpp"
#include "sim/mechanisms.hpp"
#include "sim/mechanisms/travel.hpp"
#include "sim/tick.hpp"
#include "support/dice.hpp"
#include "support/invariants.hpp"
#include "support/random_game.hpp"

namespace cresset {
namespace {

constexpr Ticks soakLength{100'000};
constexpr Ticks stayLength = std::chrono::seconds(15);
constexpr Ticks saveInterval{25'000};

/// A party that acts at random would never leave the first room, so it is carried about, and kept alive.
class Soak {
public:
    Soak(Playthrough start, std::uint64_t seed) : game_(std::move(start)), dice_{seed} {
        world().random.seed = seed;
        const Catalogue<Strength>& strengths = world().content->strengths;
        strengthen(*world().content, world().party, strengths[{dice_.between(0, strengths.size() - 1)}]);
    }

    /// Gives the first fault, or nothing.
    std::string run() {
        ItemLedger ledger(world());
        for (Ticks played{}; played < soakLength; ++played) {
            events_.clear();
            if (played % stayLength == Ticks{}) carryAnywhere();
            if (oneIn(6, dice_)) execute(world(), randomCommand(world(), dice_), events_);
            tick(world(), events_);
            if (const auto fault = disorderIn(world(), world().levelId()); !fault.empty()) return placed(fault);
            if (const auto item = ledger.unexplainedAfter(world(), events_); !item.empty())
                return placed(fmt::format("the count of {} is wrong", item));
            if (played % saveInterval == saveInterval - Ticks{1} && !survivesSaving()) return placed("a save differs");
            if (world().outcome != Outcome::Playing) revive();
        }
        return {};
    }

    const World& world() const { return game_.world; }

private:
    World& world() { return game_.world; }

    std::string placed(std::string_view fault) {
        const Cell cell = world().party.at.cell;
        return fmt::format("{}, at tick {} at {},{} of {}", fault, world().now.count(), cell.x, cell.y,
                           world().level->stem);
    }

    void carryAnywhere() {
        const Id<Level> level{dice_.between(0, static_cast<int>(world().levels.size()) - 1)};
        const Grid<Reach> reach = reachableCells(world().levels[level.index]);
        Cell cell;
        do {
            cell = {dice_.between(0, reach.width() - 1), dice_.between(0, reach.height() - 1)};
        } while (reach[cell] != Reach::Reachable);
        const Mechanism teleporter{.type = mechanism::Teleporter{}};
        carryParty(world(), {.end = {level, cell}, .first = &teleporter}, events_);
        wakeMechanisms(world(), events_);
    }

    void revive() {
        world().outcome = Outcome::Playing;
        for (Champion& champion : world().party.champions)
            champion.pools[Pool::Health] = mostOf(*world().content, champion, Pool::Health);
    }

    bool survivesSaving() {
        Problems problems;
        const auto loaded = parseSave(*world().content, saveText(game_, {}).value(), "soak.save", problems);
        EXPECT_EQ(linesOf(problems), "");
        return loaded && worldHash(loaded->world) == worldHash(world());
    }

    Playthrough game_;
    Random dice_;
    Events events_;
};

TEST(Soak, RandomPlayAcrossTheCampaignKeepsEveryInvariant) {
    Problems problems;
    const Content content = loadContent({projectFolder()}, problems);
    const Playthrough start = startPlaythrough(content, {}, problems).value();
    const char* wanted = std::getenv("CRESSET_SOAK_GAMES");
    const int games = wanted != nullptr ? std::stoi(wanted) : 1;
    for (int seed = 1; seed <= games; ++seed) {
        Soak soak(start, seed);
        EXPECT_EQ(soak.run(), "") << "seed " << seed;
        EXPECT_TRUE(std::ranges::all_of(std::as_const(soak).world().states, &LevelState::wasEntered));
    }
}

}  // namespace
}  // namespace cresset
