// When the app saves, what it loads, and what it says when it can't.
#include <gmock/gmock.h>

#include "base/files.hpp"
#include "player.hpp"
#include "sim/hash.hpp"
#include "support/printing.hpp"

namespace cresset::ui {
namespace {

using namespace std::chrono_literals;

class Saving : public testing::Test, public Player {
protected:
    void step() {
        tap("W");
        pass(Ticks{20});
    }
    int x() const { return world().party.at.cell.x; }
    std::ptrdiff_t autosaves() const { return std::ranges::count(saves(), SaveKind::Auto, &SaveEntry::kind); }

    /// Next to four guards, until the page of death is shown.
    void awaitDeath() {
        for (int seconds = 0; seconds < 300 && !sees("Leave for the title"); ++seconds) pass(1s);
        ASSERT_EQ(world().outcome, Outcome::Dead);
    }
};

TEST_F(Saving, AQuickSaveComesBackByKeyAndByMouse) {
    play();
    tap("F9");
    click("OK");
    step();
    tap("F5");
    const std::uint64_t saved = worldHash(world());
    step();
    tap("F9");
    EXPECT_EQ(worldHash(world()), saved);

    step();
    tap("Esc");
    click("Quick save");
    step();
    tap("Esc");
    click("Quick load");
    EXPECT_EQ(x(), 3);
    EXPECT_FALSE(app().isPaused());
}

TEST_F(Saving, ANameIsAnyTextAndItsKeysDoNothingElse) {
    play();
    tap("Esc");
    goTo("Save");
    app().handle(KeyDown{key("Space")});
    type(U" ");
    app().handle(KeyUp{key("Space")});
    tap("S, Space, P");
    type(U"../Été <三>\b\x7f\xd800!?");
    tap("Backspace, Enter");
    ASSERT_EQ(saves().size(), 1U);
    EXPECT_EQ(saves()[0].summary.label.name, "../Été <三>!");
    EXPECT_EQ(saves()[0].summary.label.picture.size(), thumbnailSize);
}

TEST_F(Saving, ReplacingAndDeletingAskFirst) {
    play();
    for (const std::string_view answer : {"", "Keep", "Replace"}) {
        if (!app().isPaused()) tap("Esc");
        if (!sees("Name")) click("Save");
        click("Save");
        if (!answer.empty()) click(answer);
    }
    EXPECT_EQ(saves().size(), 1U);
    tap("Esc");
    click("Load");
    click("Delete 1");
    tap("Esc");
    EXPECT_EQ(saves().size(), 1U);
    choose("Delete 1");
    choose("Delete");
    EXPECT_TRUE(saves().empty());
    EXPECT_FALSE(sees("Save 1"));
}

TEST_F(Saving, ClosingTheWindowSavesAndContinueComesFirst) {
    EXPECT_FALSE(sees("Continue"));
    play();
    step();
    app().handle(WindowEvent::Closed);
    EXPECT_TRUE(app().isOver());
    const std::uint64_t left = worldHash(world());
    relaunch();
    tap("Enter");
    EXPECT_EQ(worldHash(world()), left);
}

TEST_F(Saving, ThreeAutosavesAreKeptAndAnUnchangedGameAddsNone) {
    play("@......");
    for (const int expected : {1, 2, 3, 3}) {
        step();
        for (int again = 0; again < 2; ++again) {
            tap("Esc");
            click("Leave for the title");
            EXPECT_EQ(autosaves(), expected);
            click("Continue");
        }
    }
    EXPECT_EQ(x(), 4);
}

TEST_F(Saving, ANewGameSavesAsItStarts) {
    tap("Enter, Enter");
    EXPECT_EQ(autosaves(), 1);
}

TEST_F(Saving, ANewLevelSavesAndIsShown) {
    home.write("below.xml", levelText("@..", {.level = "name='Below'", .with = "<prop ref='lamp' x='2' y='0'/>"}));
    play("@.", {.with = "<stairs x='1' y='0' level='below' to='0,0'/>"});
    tap("W");
    pass(3s);
    ASSERT_EQ(autosaves(), 1);
    EXPECT_EQ(saves()[0].summary.level, "Below");
    EXPECT_NE(app().paint().at(160, 60), Rgba{});
}

class ChangingLevel : public Saving {
protected:
    /// Gives the last view of the upper level.
    Rgba takeStairs() {
        home.write("below.xml", levelText("@..", {.level = "name='Below'"}));
        play("@.", {.with = "<stairs x='1' y='0' level='below' to='0,0'/>"});
        Rgba seen = app().paint().at(160, 20);
        tap("W");
        for (int frame = 0; frame < 100 && !app().isLoading(); ++frame) {
            seen = app().paint().at(160, 20);
            app().advance(17ms);
        }
        return seen;
    }
};

TEST_F(ChangingLevel, TheViewFadesAndTimeStandsStillWhileItLoads) {
    const Rgba seen = takeStairs();
    ASSERT_TRUE(app().isLoading());
    ASSERT_GT(seen.r, 8);
    EXPECT_EQ(app().paint().at(160, 20).r, seen.r * 3 / 4);
    for (int frame = 0; frame < 12; ++frame) app().paint();
    EXPECT_EQ(app().paint().at(160, 20), Rgba{});
    const Ticks entered = world().now;
    while (app().isLoading()) app().advance(17ms);
    EXPECT_EQ(world().now, entered);
    pass(3s);
    EXPECT_NE(app().paint().at(160, 20), Rgba{});
}

TEST_F(ChangingLevel, ClosingTheWindowMeanwhileLosesNothing) {
    takeStairs();
    ASSERT_TRUE(app().isLoading());
    app().handle(WindowEvent::Closed);
    EXPECT_TRUE(app().isOver());
    relaunch();
    ASSERT_FALSE(saves().empty());
    EXPECT_EQ(saves()[0].summary.level, "Below");
}

TEST_F(Saving, LoadingOnTheSameLevelKeepsItsPictures) {
    play();
    tap("F5");
    const std::shared_ptr<const Textures> before = app().stage().textures;
    step();
    tap("F9");
    EXPECT_EQ(x(), 1);
    EXPECT_EQ(app().stage().textures, before);
}

TEST_F(Saving, ALitCressetSavesOnceInAWhile) {
    play("@...", {.with = "<cresset x='1' y='0' side='north' lit='no'/><cresset x='2' y='0' side='north' lit='yes'/>"
                          "<cresset x='3' y='0' side='north' lit='yes'/>"});
    for (const int expected : {0, 1, 1}) {
        step();
        EXPECT_EQ(autosaves(), expected);
    }
}

TEST_F(Saving, ACressetDoesNotSaveWhileThePartyIsHunted) {
    play("@....<", {.with = "<cresset x='1' y='0' side='north' lit='yes'/>"});
    pass(2s);
    step();
    EXPECT_EQ(x(), 1);
    EXPECT_EQ(autosaves(), 0);
}

TEST_F(Saving, ANewGoalSavesHoweverSoonAfterTheLastSave) {
    play("@..", {.with = "<cresset x='1' y='0' side='north' lit='yes'/><region x='2' y='0'><goal>On.</goal></region>"});
    step();
    step();
    EXPECT_EQ(autosaves(), 2);
}

TEST_F(Saving, ARestSaves) {
    play();
    tap("1");
    pass(Ticks{2});
    tap("R");
    pass(5s);
    EXPECT_EQ(autosaves(), 1);
}

TEST_F(Saving, ADamagedSaveOffersThePreviousOne) {
    play();
    tap("F5");
    step();
    tap("F5");
    const std::filesystem::path file = saves()[0].file;
    ASSERT_TRUE(writeFile(file, contentsOf(file).substr(0, 300)));
    relaunch();
    click("Continue");
    EXPECT_EQ(app().game(), nullptr);
    click("Load the previous one");
    EXPECT_EQ(x(), 1);
}

TEST_F(Saving, AFailedSaveIsToldAndQuittingAsksFirst) {
    home.write("saves", "a file where the folder should be");
    play();
    tap("F5");
    click("OK");
    app().handle(WindowEvent::Closed);
    click("Stay");
    EXPECT_FALSE(app().isOver());
    app().handle(KeyDown{.key = key("Q"), .control = true});
    click("Leave anyway");
    EXPECT_TRUE(app().isOver());
}

TEST_F(Saving, SettingsThatCannotBeWrittenAreTold) {
    home.write("config", "a file where the folder should be");
    click("Options");
    click("Hints");
    click("Close");
    EXPECT_TRUE(sees("OK"));
}

TEST_F(Saving, DeathIsNeverSavedAndOneKeyReloads) {
    play("@<", {.guards = "nbMonsters='4'"});
    awaitDeath();
    tap("Enter");
    EXPECT_EQ(world().now, Ticks{0});
    pass(Ticks{5});
    tap("F5");
    awaitDeath();
    const Image death = app().paint();
    tap("F9");
    EXPECT_EQ(world().now, Ticks{5});
    EXPECT_FALSE(app().paint() == death);
    awaitDeath();
    app().handle(WindowEvent::Closed);
    EXPECT_EQ(autosaves(), 0);
}

TEST_F(Saving, VictoryLeadsToTheTitle) {
    play("@.", {.with = "<region x='1' y='0'><win/></region>"});
    tap("W");
    pass(3s);
    EXPECT_TRUE(sees("Quit"));
    const Image victory = app().paint();
    tap("Enter");
    EXPECT_TRUE(sees("New game"));
    EXPECT_FALSE(app().paint() == victory);
}

TEST_F(Saving, TheLogComesBackWithTheGame) {
    play();
    step();
    tap("G, G, F5");
    relaunch();
    click("Continue");
    const Message& told = app().game()->hud().notices().log().messages().at(0);
    EXPECT_EQ(told.line(), "There is nothing here to take. (×2)");
    EXPECT_EQ(told.tone, Tone::Notable);
    EXPECT_EQ(told.at, Ticks{20});
}

}  // namespace
}  // namespace cresset::ui
