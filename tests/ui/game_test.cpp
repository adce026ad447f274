#include "ui/game.hpp"

#include <gmock/gmock.h>

#include "sim/hash.hpp"
#include "support/drawing.hpp"
#include "support/printing.hpp"

namespace cresset::ui {
namespace {

using namespace std::chrono_literals;

constexpr Ticks stepTime{18};

Key keyOf(Command command) { return Key{static_cast<int>(command)}; }
void hold(Game& game, Command command) { game.handle(Pressed{keyOf(command), command}); }
void letGo(Game& game, Command command) { game.handle(Released{keyOf(command)}); }
void tap(Game& game, Shortcut shortcut) { game.handle(Pressed{{}, shortcut}); }

void tap(Game& game, Command command) {
    hold(game, command);
    letGo(game, command);
}

void pass(Game& game, Ticks time) {
    for (Ticks gone{}; gone < time; ++gone) game.advance(std::chrono::ceil<std::chrono::nanoseconds>(Ticks{1}));
}

class Corridor : public testing::Test {
protected:
    Cell cell() const { return game.world().party.at.cell; }

    DrawnWorld start = worldFrom(
        "@....... ........", {.with = R"(<place name="The well" x="5" y="0"><area x="2" y="0" width="4"/></place>)"});
    Game game{start};
};

TEST_F(Corridor, AKeyActsBeforeTheNextTick) {
    tap(game, command::forward);
    EXPECT_EQ(cell(), (Cell{1, 0}));
    EXPECT_EQ(game.world().now, Ticks{0});
}

TEST_F(Corridor, ATapIsOneStep) {
    hold(game, command::forward);
    pass(game, stepTime - Ticks{1});
    letGo(game, command::forward);
    pass(game, 5 * stepTime);
    EXPECT_EQ(cell(), (Cell{1, 0}));
}

TEST_F(Corridor, AHeldKeyWalksWithNoTickBetweenSteps) {
    hold(game, command::forward);
    pass(game, 4 * stepTime);
    EXPECT_EQ(cell(), (Cell{5, 0}));
    EXPECT_EQ(game.world().party.move.time.start, 4 * stepTime);
}

TEST_F(Corridor, AHeldKeyStopsAtAWallButAPressBumps) {
    hold(game, command::forward);
    pass(game, 20 * stepTime);
    EXPECT_EQ(cell(), (Cell{7, 0}));
    EXPECT_EQ(game.world().party.move.kind, Move::Kind::Step);
    tap(game, command::forward);
    EXPECT_EQ(game.world().party.move.kind, Move::Kind::Bump);
}

TEST_F(Corridor, TwoCommandsWaitAndAThirdIsDropped) {
    for (const Command command : {command::forward, command::right, command::turnLeft, command::forward})
        tap(game, command);
    pass(game, 10 * stepTime);
    EXPECT_EQ(game.world().party.at, (Placement{{1, 1}, Direction::North}));
}

TEST_F(Corridor, AHeldKeyGoesOnAfterAnotherIsTapped) {
    hold(game, command::forward);
    tap(game, command::right);
    pass(game, 2 * stepTime);
    EXPECT_EQ(cell(), (Cell{2, 1}));
}

TEST_F(Corridor, LosingFocusStopsTimeAndLetsGoOfKeys) {
    hold(game, command::forward);
    game.handle(Focus::Lost);
    pass(game, 3 * stepTime);
    EXPECT_EQ(game.world().now, Ticks{0});
    game.handle(Focus::Gained);
    pass(game, 3 * stepTime);
    EXPECT_EQ(game.world().now, 3 * stepTime);
    EXPECT_EQ(cell(), (Cell{1, 0}));
}

TEST_F(Corridor, APauseOutlastsAChangeOfFocusButNotAMove) {
    tap(game, Shortcut::Pause);
    game.handle(Focus::Lost);
    game.handle(Focus::Gained);
    EXPECT_TRUE(game.isPaused());
    tap(game, command::forward);
    EXPECT_FALSE(game.isPaused());
}

TEST_F(Corridor, AStallIsNotMadeUpFor) {
    game.advance(1h);
    EXPECT_EQ(game.world().now, Ticks{15});
}

TEST_F(Corridor, TimeBetweenTicksIsShown) {
    game.advance(25ms);
    EXPECT_EQ(game.world().now, Ticks{1});
    EXPECT_EQ(game.presentation().intoTick, 0.5_fx);
}

TEST_F(Corridor, RestartGoesBackToTheStart) {
    hold(game, command::forward);
    pass(game, 2 * stepTime);
    tap(game, Shortcut::Restart);
    EXPECT_EQ(worldHash(game.world()), worldHash(start));
}

TEST_F(Corridor, APlaceIsNamedOnArrival) {
    hold(game, command::forward);
    EXPECT_EQ(game.presentation().heading.text, start.level->name);
    pass(game, stepTime);
    EXPECT_EQ(game.presentation().heading.text, "The well");
    pass(game, 3 * stepTime);
    EXPECT_EQ(game.presentation().heading.since, stepTime);
}

TEST(Game, TheFrameRateDoesNotChangeTheWorld) {
    const DrawnWorld start = worldFrom("@......< ...^....");
    const auto hashAt = [&](std::chrono::milliseconds frame) {
        Game game(start);
        hold(game, command::forward);
        for (auto time = 0ms; time < 4200ms; time += frame) game.advance(frame);
        EXPECT_THAT(game.presentation().message.text, testing::MatchesRegex("Noticed from .*: guard"));
        return worldHash(game.world());
    };
    EXPECT_EQ(hashAt(7ms), hashAt(100ms));
}

TEST(Game, AHeldKeyWalksThroughADoorOnceItIsOpen) {
    const DrawnWorld start = worldFrom("@.", {.with = R"(<door x="0" y="0" side="east"/>)"});
    Game game(start);
    hold(game, command::forward);
    hold(game, command::Use{});
    pass(game, 10 * stepTime);
    EXPECT_EQ(game.world().party.at.cell, (Cell{1, 0}));
    EXPECT_TRUE(game.world().doors[0].isOpen);
}

TEST(Game, AGroupThatNoticesThePartyIsNamedWithItsSideAndNumber) {
    const DrawnWorld start = worldFrom("@..<", {.facing = Direction::South, .guards = "nbMonsters='3'"});
    Game game(start);
    pass(game, 2s);
    EXPECT_EQ(game.presentation().message.text, "Noticed from the left: guard × 3");
}

}  // namespace
}  // namespace cresset::ui
