// Keys, time and the buffer between them.
#include <gmock/gmock.h>

#include "player.hpp"
#include "sim/hash.hpp"
#include "sim/missiles.hpp"
#include "support/printing.hpp"

namespace cresset::ui {
namespace {

using namespace std::chrono_literals;

constexpr Ticks stepTime{18};

class Corridor : public testing::Test, public Player {
protected:
    Corridor() { play("@....... ........"); }

    Cell cell() const { return world().party.at.cell; }
    void hold(Key which) { app().handle(KeyDown{which}); }
    void letGo(Key which) { app().handle(KeyUp{which}); }
    void playInTurns() {
        tap("Esc");
        click("Options");
        click("Time");
        tap("Esc, Esc");
    }
};

TEST_F(Corridor, AKeyActsBeforeTheNextTick) {
    tap("W");
    EXPECT_EQ(cell(), (Cell{1, 0}));
    EXPECT_EQ(world().now, Ticks{0});
    EXPECT_EQ(std::ranges::count(app().events(), Event::Kind::PartyStepped, &Event::kind), 1);
    pass(Ticks{1});
    EXPECT_EQ(std::ranges::count(app().events(), Event::Kind::PartyStepped, &Event::kind), 0);
}

TEST_F(Corridor, ATapIsOneStepHoweverTheKeyRepeats) {
    for (int repeats = 0; repeats < 3; ++repeats) hold(key("W"));
    pass(stepTime - Ticks{1});
    letGo(key("W"));
    pass(5 * stepTime);
    EXPECT_EQ(cell(), (Cell{1, 0}));
}

TEST_F(Corridor, AHeldKeyWalksWithNoTickBetweenSteps) {
    hold(key("W"));
    pass(4 * stepTime);
    EXPECT_EQ(cell(), (Cell{5, 0}));
    EXPECT_EQ(world().party.move.time.start, 4 * stepTime);
}

TEST_F(Corridor, AHeldKeyStopsAtAWallButAPressBumps) {
    hold(key("W"));
    pass(10 * stepTime);
    EXPECT_EQ(cell(), (Cell{7, 0}));
    EXPECT_EQ(world().party.move.kind, Move::Kind::Step);
    tap("Up");
    EXPECT_EQ(world().party.move.kind, Move::Kind::Bump);
}

TEST_F(Corridor, TwoMovesWaitAndAThirdIsDropped) {
    tap("W, D, Q, W");
    pass(10 * stepTime);
    EXPECT_EQ(world().party.at, (Placement{{1, 1}, Direction::North}));
}

TEST_F(Corridor, AHeldKeyGoesOnAfterAnotherIsTapped) {
    hold(key("W"));
    tap("D");
    pass(2 * stepTime);
    EXPECT_EQ(cell(), (Cell{2, 1}));
}

TEST_F(Corridor, AnAttackDoesNotWaitBehindMoves) {
    tap("W, W, W, 1");
    EXPECT_FALSE(world().party[Seat{0}].cooldown.isOverAt(world().now));
    EXPECT_EQ(cell(), (Cell{1, 0}));
}

TEST_F(Corridor, AnAttackThatIsALittleEarlyCountsAndOneThatIsMuchTooEarlyDoesNot) {
    const auto cooldown = [&] { return world().party[Seat{0}].cooldown; };
    tap("1, 1");
    pass(2 * cooldown().length);
    EXPECT_EQ(cooldown().start, Ticks{0});
    tap("1");
    const Ticks readyAt = cooldown().end();
    pass(cooldown().length - Ticks{10});
    tap("1");
    pass(1s);
    EXPECT_EQ(cooldown().start, readyAt);
}

TEST_F(Corridor, AHeldKeyWalksThroughADoorOnceItIsOpen) {
    play("@.", {.with = R"(<door x="0" y="0" side="east"/>)"});
    hold(key("W"));
    tap("Space");
    pass(10 * stepTime);
    EXPECT_EQ(cell(), (Cell{1, 0}));
}

TEST_F(Corridor, AStickStepsOnceHoweverItTremblesAndATriggerAtRestDoesNothing) {
    app().handle(AxisMoved{Axis::RightTrigger, -100});
    for (const int percent : {-20, -70, -50, -75, -45, -90, 0}) app().handle(AxisMoved{Axis::LeftY, percent});
    pass(4 * stepTime);
    EXPECT_EQ(cell(), (Cell{1, 0}));
    EXPECT_EQ(world().party[Seat{0}].cooldown.length, Ticks{0});
}

TEST_F(Corridor, AGamepadThatIsUnpluggedLetsGoOfItsStick) {
    app().handle(AxisMoved{Axis::LeftY, -100});
    app().handle(WindowEvent::PadUnplugged);
    pass(4 * stepTime);
    EXPECT_EQ(cell(), (Cell{1, 0}));
    EXPECT_EQ(world().now, 4 * stepTime);
}

TEST_F(Corridor, WithTheLeftTriggerHeldAGamepadWorksTheHands) {
    for (const Input& press : {Input(KeyDown{key("Pad X")}), Input(AxisMoved{Axis::PadX, -100})}) {
        play("........ @.......");
        app().handle(AxisMoved{Axis::LeftTrigger, 100});
        app().handle(press);
        app().handle(AxisMoved{Axis::LeftTrigger, -100});
        app().handle(AxisMoved{Axis::PadX, 0});
        letGo(key("Pad X"));
        EXPECT_GT(world().party[Seat{0}].cooldown.length, Ticks{0});
        EXPECT_EQ(cell(), (Cell{0, 1}));
    }
    app().handle(AxisMoved{Axis::PadX, -100});
    EXPECT_EQ(cell(), (Cell{0, 0})) << "alone, it walks again";
}

TEST_F(Corridor, LosingFocusStopsTimeAndLetsGoOfKeys) {
    hold(key("W"));
    app().handle(WindowEvent::LostFocus);
    pass(3 * stepTime);
    EXPECT_EQ(world().now, Ticks{0});
    app().handle(WindowEvent::GainedFocus);
    pass(3 * stepTime);
    EXPECT_EQ(world().now, 3 * stepTime);
    EXPECT_EQ(cell(), (Cell{1, 0}));
}

TEST_F(Corridor, EveryPageStopsTimeAndLetsGoOfKeys) {
    for (const std::string_view opener : {"Esc", "F1", "I", "M"}) {
        play("@.......");
        hold(key("W"));
        tap(opener);
        pass(stepTime);
        EXPECT_EQ(world().now, Ticks{0}) << opener;
        tap("Esc");
        pass(3 * stepTime);
        EXPECT_EQ(cell(), (Cell{1, 0})) << opener;
        letGo(key("W"));
    }
}

TEST_F(Corridor, EachButtonOfTheHudDoesWhatItsKeyDoes) {
    using enum Action;
    playInTurns();
    const auto outcomeOf = [&](const std::function<void()>& deed) {
        play("... .@. ...");
        tap("1");
        pass(stepTime);
        deed();
        pass(stepTime);
        // A page is known by how many boxes it has.
        return std::pair(worldHash(world()), app().isPaused() ? app().boxes().targets.size() : 0);
    };
    const auto idle = outcomeOf([] {});
    for (const Action action : {Forward, Back, Left, Right, TurnLeft, TurnRight, Hood, Rest, Wait, Spellbook, Sheet,
                                Map, Bestiary, Log, Pause}) {
        const auto byKey = outcomeOf([&] { tap(app().settings().bindings.keyFor(action, Device::Keyboard)); });
        EXPECT_NE(byKey, idle) << nameOf(action);
        EXPECT_EQ(outcomeOf([&] { click(titleOf(action)); }), byKey) << nameOf(action);
    }
}

TEST_F(Corridor, AStallIsNotMadeUpFor) {
    app().advance(1h);
    EXPECT_EQ(world().now, Ticks{15});
}

TEST_F(Corridor, TimeBetweenTicksIsShown) {
    app().advance(25ms);
    EXPECT_EQ(world().now, Ticks{1});
    EXPECT_EQ(app().game()->intoTick(), 0.5_fx);
}

TEST_F(Corridor, TheFrameRateDoesNotChangeTheWorld) {
    const auto hashAt = [&](std::chrono::milliseconds frame) {
        play("@......< ...^....");
        hold(key("W"));
        for (auto time = 0ms; time < 2100ms; time += frame) app().advance(frame);
        letGo(key("W"));
        return worldHash(world());
    };
    EXPECT_EQ(hashAt(7ms), hashAt(100ms));
}

TEST_F(Corridor, InTurnsTimePassesOnlyWhileThePartyActs) {
    playInTurns();
    Ticks expected{};
    for (const std::string_view press : {"L", "W", "Z", "1"}) {
        tap(press);
        pass(2s);
        EXPECT_EQ(world().now, expected) << press;
        expected += stepTime;
    }
}

TEST_F(Corridor, InTurnsAnAttackWaitsOutItsCooldown) {
    playInTurns();
    tap("1");
    const Ticks readyAt = world().party[Seat{0}].cooldown.end();
    tap("1");
    pass(2 * readyAt);
    EXPECT_EQ(world().now, readyAt + stepTime);
}

TEST_F(Corridor, InTurnsTheWaitCountsAsTimePlayedAndIsSaved) {
    playInTurns();
    pass(2s);
    tap("F5, F9");
    EXPECT_EQ(saves().at(0).summary.played, 2s);
    EXPECT_EQ(app().game()->playthrough().played(), 2s);
}

/// In turns, with a monster of no note far down the corridor.
class BetweenTurns : public testing::Test {
protected:
    BetweenTurns() {
        Problems problems;
        start = startPlaythrough(menuContent(), {folder.write("map.xml", levelText("@.......>"))}, problems).value();
    }

    void send(Cell from, Direction heading) {
        Events events;
        launch(start.world, {.item = {menuContent().items.find("torch")}, .cell = from, .heading = heading}, events);
    }

    Game afterAWhile() const {
        Game game(start, true);
        game.isTurnBased = true;
        for (int frame = 0; frame < 20; ++frame) game.advance(100ms);
        return game;
    }

    Scratch folder;
    Playthrough start;
};

TEST_F(BetweenTurns, MissilesLandAndTheSlainFallWithNoTimePassing) {
    send({0, 0}, Direction::East);
    start.world.here().remains.push_back({.kind = {0}, .cell = {1, 0}, .time = {Ticks{}, 1s}});
    const Game game = afterAWhile();
    EXPECT_THAT(game.world().here().missiles, testing::IsEmpty());
    EXPECT_THAT(game.world().here().items, testing::SizeIs(1));
    EXPECT_THAT(game.world().here().remains, testing::IsEmpty());
    EXPECT_EQ(game.world().now, Ticks{0});

    Problems problems;
    ASSERT_TRUE(game.recorder().value().write(folder / "played.xml", game.world()));
    EXPECT_TRUE(replay(menuContent(), folder / "played.xml", problems).value().matches()) << linesOf(problems);
}

TEST_F(BetweenTurns, AMissileThatIsComingAtThePartyWaitsToBeDodged) {
    send({4, 0}, Direction::West);
    EXPECT_EQ(afterAWhile().world().here().missiles.at(0).cell, (Cell{1, 0}));
}

TEST_F(Corridor, InTurnsLeaningOnAWallCostsNoTime) {
    playInTurns();
    hold(key("A"));
    pass(2s);
    EXPECT_EQ(world().now, world().content->rules.bumpTime);
}

TEST(Recording, WhatIsPlayedReplays) {
    Scratch folder;
    Problems problems;
    const std::filesystem::path map = folder.write("map.xml", levelText("@...< ....."));
    Game game(startPlaythrough(menuContent(), {map}, problems).value(), true);
    game.move(Action::Forward, key("W"));
    for (int frame = 0; frame < 40; ++frame) {
        game.ask(command::Attack{});
        game.advance(90ms);
    }
    ASSERT_TRUE(game.recorder().value().write(folder / "played.xml", game.world()));
    const Replay again = replay(menuContent(), folder / "played.xml", problems).value();
    EXPECT_TRUE(again.matches()) << linesOf(problems);
    EXPECT_EQ(worldHash(again.game.world), worldHash(game.world()));
}

}  // namespace
}  // namespace cresset::ui
