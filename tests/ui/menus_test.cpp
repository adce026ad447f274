// Every menu, by the keys alone and by the mouse alone.
#include <gmock/gmock.h>

#include "player.hpp"

namespace cresset::ui {
namespace {

class Menus : public testing::Test, public Player {
protected:
    /// Calls `visit(name)` with each menu in front.
    void tour(const std::function<void(std::string_view)>& visit) {
        const auto open = [&](std::string_view box) {
            click(box);
            visit(box);
        };
        visit("Title");
        open("New game");
        click("Set out");
        tap("Esc");
        visit("Pause");
        open("Save");
        click("Save");
        tap("Esc");
        open("Load");
        open("Delete 1");
        tap("Esc, Esc");
        open("Help");
        for (const std::string_view tab : {"Fighting", "Light and stealth", "Exploring"}) open(tab);
        tap("Esc");
        open("Options");
        for (const std::string_view tab : {"Picture", "Sound", "Controls"}) open(tab);
        open("forward 1");
        tap("Esc, Esc");
        open("Leave for the title");
    }

    void openOptions(std::string_view tab) {
        click("Options");
        click(tab);
    }
};

TEST_F(Menus, EachLooksLikeNoOtherAndKeepsItsBoxesOnTheScreen) {
    std::vector<Image> seen;
    tour([&](std::string_view page) {
        EXPECT_EQ(std::ranges::count(seen, app().paint()), 0) << page;
        seen.push_back(app().paint());
        for (const UiState::Target& box : app().boxes().targets) {
            const bool fits =
                box.rect.x >= 0 && box.rect.y >= 0 && box.rect.right() <= 1280 && box.rect.bottom() <= 720;
            EXPECT_TRUE(fits || box.isScrolledAway) << page << ": " << box.name;
        }
    });
}

TEST_F(Menus, TheArrowsReachEveryBox) {
    tour([&](std::string_view page) {
        // Its many keys have a test of their own.
        if (page == "Controls") return;
        const std::vector<UiState::Target> boxes = app().boxes().targets;
        for (const UiState::Target& box : boxes) {
            if (box.reach == Reach::MouseOnly || box.isScrolledAway) continue;
            EXPECT_NO_THROW(goTo(box.name)) << page;
        }
    });
}

TEST_F(Menus, AWindowOfAnySizeIsFilled) {
    play();
    for (const std::string_view press : {"W", "L", "Esc", "F1"}) {
        tap(press);
        for (const Size size : {Size{1, 1}, Size{2, 300}, Size{300, 3}, Size{223, 135}}) {
            app().resize(size);
            const Image& frame = app().paint();
            EXPECT_EQ(frame.size(), size);
            EXPECT_TRUE(std::ranges::all_of(frame.pixels(), [](Rgba pixel) { return pixel.a == 255; }));
        }
    }
}

TEST_F(Menus, OneKeyOnThePartyPageSetsOutWithTheDefaultParty) {
    for (const std::string_view confirm : {"Enter", "Space", "Pad A"}) {
        relaunch();
        goTo("New game");
        tap(confirm);
        tap(confirm);
        ASSERT_NE(app().game(), nullptr) << confirm;
        EXPECT_EQ(world().party.champions.size(), menuContent().rules.party.size());
    }
}

TEST_F(Menus, APartyIsPickedAndOrderedByEitherHand) {
    const std::array<std::function<void(std::string_view)>, 2> hands{[&](std::string_view box) { click(box); },
                                                                     [&](std::string_view box) { choose(box); }};
    for (const auto& press : hands) {
        relaunch();
        press("New game");
        press("Champion Ida");
        EXPECT_FALSE(sees("Set out"));
        for (int number = 1; number <= 5; ++number) press(fmt::format("Champion Extra {}", number));
        press("Front left");
        press("Set out");
        std::vector<std::string> names;
        for (const Champion& champion : world().party.champions)
            names.push_back(menuContent().champions[champion.kind].name);
        EXPECT_THAT(names, testing::ElementsAre("Extra 2", "Extra 1", "Extra 3", "Extra 4"));
    }
}

TEST_F(Menus, EveryOptionChangesByKeyAndByMouseAndIsKept) {
    for (const std::string_view tab : {"Game", "Picture", "Sound"}) {
        openOptions(tab);
        const std::vector<UiState::Target> boxes = app().boxes().targets;
        for (const UiState::Target& box : boxes) {
            if (box.reach != Reach::Sideways) continue;
            const Settings before = app().settings();
            goTo(box.name);
            tap("Left");
            const Settings byKey = app().settings();
            click(box.name, 0.62F);
            EXPECT_FALSE(byKey == before || app().settings() == byKey) << box.name;
        }
        click("Close");
        const Settings chosen = app().settings();
        relaunch();
        EXPECT_TRUE(app().settings() == chosen) << tab;
    }
}

TEST_F(Menus, WhatAFlagSwitchesOnIsKeptOnlyOnceThePlayerChoosesIt) {
    const std::filesystem::path file = home / "flagged.xml";
    Workers workers(1);
    App flagged(menuContent(), testFont(), workers,
                {.settingsFile = file, .saveFolder = home / "saves", .startsClassic = true, .startsFullscreen = true});
    EXPECT_EQ(flagged.settings().lens, LensKind::Classic);
    EXPECT_TRUE(flagged.settings().isFullscreen);
    for (int press = 0; press < 2; ++press) {
        flagged.handle(KeyDown{key("F11")});
        flagged.handle(KeyUp{key("F11")});
    }
    flagged.handle(WindowEvent::Closed);
    Problems problems;
    EXPECT_EQ(loadSettings(file, problems).lens, LensKind::Default);
    EXPECT_TRUE(loadSettings(file, problems).isFullscreen);
}

TEST_F(Menus, ThePictureOptionsChangeThePicture) {
    play();
    Image before = app().paint();
    for (const std::string_view option : {"HUD scale", "Brightness", "Render scale", "Lens"}) {
        tap("Esc");
        openOptions("Picture");
        goTo(option);
        tap("Left, Esc, Esc");
        EXPECT_FALSE(std::exchange(before, app().paint()) == app().paint()) << option;
    }
}

TEST_F(Menus, DifficultyGoesForNewGamesAndForTheOneInHand) {
    click("New game");
    click("Difficulty");
    click("Set out");
    EXPECT_EQ(world().difficulty, Difficulty::Hard);
    tap("Esc");
    click("Options");
    click("Difficulty");
    EXPECT_EQ(world().difficulty, Difficulty::Easy);
}

TEST_F(Menus, AKeyIsReboundAndTakenFromItsOldAction) {
    openOptions("Controls");
    choose("forward 1");
    tap("Pad Y, F11");
    EXPECT_FALSE(app().settings().isFullscreen);
    tap("Enter");
    click("back 4");
    tap("K, Pad 13, Esc");
    relaunch();
    play();
    tap("F11");
    EXPECT_EQ(world().party.at.cell.x, 2);
    pass(std::chrono::seconds(1));
    tap("Pad 13");
    EXPECT_EQ(world().party.at.cell.x, 1);
}

TEST_F(Menus, KeysAreClearedAndReset) {
    openOptions("Controls");
    click("forward 1", 0.5F, MouseButton::Right);
    goTo("back 1");
    tap("Delete");
    EXPECT_FALSE(app().settings().bindings.actionOf(key("W")) || app().settings().bindings.actionOf(key("S")));
    click("Reset all keys");
    click("Reset");
    EXPECT_TRUE(app().settings().bindings == Bindings());
}

TEST_F(Menus, AListScrollsToItsEndByKeysByTheWheelAndByItsBar) {
    const std::array<std::function<void()>, 3> ways{[&] {
                                                        for (std::size_t presses = 0; presses < allActions.size() + 3;
                                                             ++presses)
                                                            tap("Down");
                                                    },
                                                    [&] {
                                                        click("Bindings bar");
                                                        app().handle(Wheel{-100});
                                                    },
                                                    [&] {
                                                        click("Bindings bar");
                                                        app().handle(MouseDown{{267, 100}});
                                                        app().handle(MouseMoved{{200, 179}});
                                                    }};
    for (const auto& scroll : ways) {
        relaunch();
        openOptions("Controls");
        scroll();
        ASSERT_TRUE(sees("fullscreen 1"));
        EXPECT_FALSE(app().boxes().find("fullscreen 1")->isScrolledAway);
    }
}

TEST_F(Menus, NoStormOfInputBreaksAnything) {
    Random chance{7};
    for (int step = 0; step < 1500; ++step) {
        if (app().isOver()) relaunch();
        const Cell pixel{chance.between(-5, 325), chance.between(-5, 185)};
        const auto any = static_cast<Key>(chance.between(0, keyNames.size() - 1));
        const std::array<Input, 8> inputs{KeyDown{any},
                                          KeyUp{any},
                                          MouseDown{pixel},
                                          MouseUp{pixel},
                                          MouseMoved{pixel},
                                          Wheel{chance.between(-3, 3)},
                                          Typed{static_cast<char32_t>(chance.between(0, 0x11ffff))},
                                          KeyDown{key("Enter")}};
        app().handle(inputs[chance.between(0, inputs.size() - 1)]);
        app().handle(KeyUp{key("Enter")});
        app().advance(std::chrono::milliseconds(30));
    }
    for (const SaveEntry& save : saves()) EXPECT_EQ(save.fault, "");
    EXPECT_FALSE(app().boxes().targets.empty());
}

TEST_F(Menus, EachThingDoneHasItsSoundAndAHeldRefusalDoesNotBuzz) {
    const auto after = [&](std::string_view key) {
        tap(key);
        return app().chime();
    };
    EXPECT_EQ(after("Down"), Cue::Focus);
    EXPECT_EQ(after("K"), std::nullopt);
    click("Options");
    EXPECT_EQ(app().chime(), Cue::Page);
    goTo("Hints");
    EXPECT_EQ(after("Right"), Cue::Press);

    play();
    EXPECT_EQ(after("E"), std::nullopt);
    pass(Ticks{30});
    EXPECT_EQ(after("G"), Cue::Refusal);
    EXPECT_EQ(after("G"), std::nullopt);
    pass(Ticks{30});
    EXPECT_EQ(after("G"), Cue::Refusal);
    EXPECT_EQ(after("M"), Cue::Page);
    EXPECT_EQ(after("Esc"), Cue::Page);
}

}  // namespace
}  // namespace cresset::ui
