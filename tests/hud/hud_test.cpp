#include <gmock/gmock.h>

#include "player.hpp"
#include "ui/hud/party_panel.hpp"
#include "ui/hud/reaching.hpp"

namespace cresset::ui {
namespace {

using namespace std::chrono_literals;

bool isCoolingDown(const Player& player, int seat) {
    return !player.world.party.champions.at(seat).cooldown.isOverAt(player.world.now);
}

Monster& firstMonster(Player& player) { return player.world.here().groups.begin()->members.at(0); }

/// Whether the picture changes inside `rect`, which is in units.
template <class Change>
bool showsIn(Player& player, const Rect& rect, const Change& change) {
    const Image before = player.look();
    change();
    const Image& after = player.look();
    const float unit = player.canvas().pixelsPerUnit();
    for (int y = static_cast<int>(rect.y * unit); y < static_cast<int>(rect.bottom() * unit); ++y) {
        for (int x = static_cast<int>(rect.x * unit); x < static_cast<int>(rect.right() * unit); ++x) {
            if (before.at(x, y) != after.at(x, y)) return true;
        }
    }
    return false;
}

TEST(PlayScreen, TheButtonsDoWhatTheirKeysDo) {
    Player player;
    const std::array left{Action::Forward,  Action::Back,      Action::Left, Action::Right,
                          Action::TurnLeft, Action::TurnRight, Action::Wait, Action::Pause};
    for (const Action action : left) player.click(titleOf(action));
    EXPECT_THAT(player.passedOn, testing::ElementsAreArray(left));
    player.click(titleOf(Action::Hood));
    EXPECT_TRUE(player.world.party.torch.isHooded);
    player.world.party[Seat{0}].pools[Pool::Health] = 1;
    player.click(titleOf(Action::Rest));
    EXPECT_TRUE(player.world.party.isResting);
    for (const Action page : {Action::Sheet, Action::Spellbook, Action::Map, Action::Bestiary, Action::Log}) {
        player.click(titleOf(page));
        player.click("Close");
    }
}

TEST(PlayScreen, AMoveButtonThatIsKeptDownRepeats) {
    Player player("#@...#");
    player.hover(titleOf(Action::Forward));
    player.give({.click = MouseButton::Left});
    player.wait(Ticks{30});
    player.give({});
    EXPECT_EQ(player.world.party.at.cell.x, 3);
    player.give({.isRelease = true});
    player.wait(1s);
    player.give({});
    EXPECT_EQ(player.world.party.at.cell.x, 3);
}

TEST(PlayScreen, EachHandHasAKeyAndAClick) {
    for (const std::string_view hand : {"1", "5", "main hand 1", "off hand 1"}) {
        Player player;
        hand.size() == 1 ? player.press(hand) : player.click(hand);
        EXPECT_EQ(player.world.party[Seat{0}].cooldown.length == 1s, hand == "1" || hand == "main hand 1") << hand;
        EXPECT_TRUE(isCoolingDown(player, 0)) << hand;
    }
}

TEST(PlayScreen, OneKeyStrikesWithEachWhoCanAndDrinksNothing) {
    Player player;
    std::swap(player.world.party[Seat{0}].pockets[Pocket::MainHand],
              player.world.party[Seat{0}].pockets[packPocket(2)]);
    player.press({"F", "F", "F"});
    EXPECT_EQ(player.world.party[Seat{0}].pockets[Pocket::MainHand].count, 2);
    EXPECT_TRUE(isCoolingDown(player, 1));
    EXPECT_EQ(player.lastMessage(), "The blow finds nothing to hurt.");
}

TEST(PlayScreen, ARefusalGivesItsReason) {
    Player player;
    player.press("3");
    EXPECT_EQ(player.lastMessage(), "Cy: it is out of reach.");
    player.press({"G", "G"});
    EXPECT_EQ(player.lastMessage(), "There is nothing here to take. (×2)");
}

TEST(PlayScreen, AThingGoesFromHandToHandAndToAPack) {
    Player player;
    player.click("main hand 1", MouseButton::Right);
    player.click("off hand 2");
    EXPECT_EQ(player.in(1, Pocket::OffHand), "sword");
    player.click("off hand 2", MouseButton::Right);
    player.click("portrait 4");
    EXPECT_EQ(player.in(3, packPocket(0)), "sword");
}

TEST(PlayScreen, APortraitOpensThatChampionsSheet) {
    Player player;
    player.click("portrait 3");
    player.click("main");
    EXPECT_EQ(player.in(2, Pocket::MainHand), "");
}

TEST(PlayScreen, WhatIsUnderfootIsTakenByKeyOrByItsPrompt) {
    Player player("#@.#", {.with = "<item ref='key' x='1' y='0'/><item ref='cap' x='1' y='0'/>"});
    player.press("G");
    player.click(promptBox(Action::Take));
    EXPECT_THAT(player.world.here().items, testing::IsEmpty());
    EXPECT_FALSE(player.sees(promptBox(Action::Take)));
}

TEST(PlayScreen, ADoorOpensByKeyOrByItsPrompt) {
    Player player("#@.#", {.with = "<door x='1' y='0' side='east'/>"});
    player.press("Space");
    EXPECT_TRUE(player.world.here().mechanisms[0].isOn);
    player.wait(1s);
    player.click(promptBox(Action::Use));
    EXPECT_FALSE(player.world.here().mechanisms[0].isOn);
}

/// Some spot of the view that shows what `isWanted`.
template <class Test>
Spot spotShowing(Player& player, const Test& isWanted) {
    player.look();
    for (int i = 0; i < 80 * 70; ++i) {
        const auto [row, column] = std::div(i, 80);
        const Spot spot{static_cast<float>(column) * 10 + 4, static_cast<float>(row) * 10 + 4};
        const auto shows = [&](Spot at) {
            return isWanted(pointedAt(player.world, player.sighting(), player.canvas(), at));
        };
        if (spot.x > 360 && shows(spot) && shows(spot + Spot{4, 4})) return spot + Spot{2, 2};
    }
    throw std::runtime_error("it is not in view");
}

TEST(PlayScreen, AClickOnAnItemTakesItOrSaysThatItIsTooFar) {
    Player player("#@..#", {.with = "<item ref='note' x='3' y='0' slot='NW'/>"});
    const auto isItem = [](const Pointed& pointed) { return pointed.item.has_value(); };
    player.clickAt(spotShowing(player, isItem));
    EXPECT_EQ(player.lastMessage(), "It is out of reach.");
    player.press("W");
    player.wait(1s);
    player.clickAt(spotShowing(player, isItem));
    EXPECT_THAT(player.world.here().items, testing::IsEmpty());
    EXPECT_EQ(player.hud.notices().reading(), "Note: Mind the pit.");
}

TEST(PlayScreen, AClickOnADoorOpensIt) {
    Player player("#@.#", {.with = "<door x='1' y='0' side='east'/>"});
    player.clickAt(spotShowing(player, [](const Pointed& pointed) { return static_cast<bool>(pointed.mechanism); }));
    EXPECT_TRUE(player.world.here().mechanisms[0].isOn);
}

TEST(PlayScreen, AnInscriptionShowsWhileThePartyFacesIt) {
    Player player("#@.#", {.with = "<inscription x='1' y='0' side='north'>Go back.</inscription>"});
    player.press("Q");
    player.wait(30s);
    player.give({});
    EXPECT_EQ(player.hud.notices().reading(), "Go back.");
    player.press("Q");
    EXPECT_EQ(player.hud.notices().reading(), "");
    EXPECT_EQ(player.lastMessage(), "“Go back.”");
}

TEST(PlayScreen, WhatIsHeldIsPutDownByALowClickAndThrownByAHighOne) {
    Player player;
    player.click("main hand 1", MouseButton::Right);
    player.clickAt({500, 560});
    EXPECT_EQ(player.world.here().items.size(), 1);
    player.click("main hand 3", MouseButton::Right);
    player.clickAt({640, 300});
    EXPECT_EQ(player.world.here().missiles.size(), 1);
}

TEST(PlayScreen, AClickOnAMonsterStrikesItAndTheBlowIsNamed) {
    Player player("#@>#");
    player.look();
    player.clickAt(monstersIn(player.sighting(), player.canvas()).at(0).rect.middle());
    player.look();
    ASSERT_EQ(player.hud.floaters().all().size(), 1);
    const Floater& floater = player.hud.floaters().all()[0];
    EXPECT_EQ(floater.figure, std::to_string(50 - firstMonster(player).life));
    EXPECT_EQ(floater.remark, "Unaware");
    EXPECT_TRUE(floater.from);
}

TEST(PlayScreen, AMonstersHealthAndAlertnessShow) {
    Player player("#@>#");
    const Rect middle{440, 60, 400, 420};
    EXPECT_TRUE(showsIn(player, middle, [&] { firstMonster(player).life = 20; }));
    EXPECT_TRUE(showsIn(player, middle, [&] { player.world.here().groups.begin()->mind.alertness = Alertness::Wary; }));
}

TEST(PlayScreen, AWindUpBesideThePartyShowsAtThatEdge) {
    Player player("#v# #@# ###");
    EXPECT_TRUE(showsIn(player, {0, 280, 100, 80}, [&] { firstMonster(player).attack = 0; }));
}

TEST(PlayScreen, ABlowShowsOnTheSideThatItCameFromAndOnItsVictim) {
    const Event blow{.kind = Event::Kind::ChampionHurt, .seat = Seat{1}, .amount = 3, .from = Direction::South};
    const auto shows = [&](const Rect& rect) {
        Player player;
        return showsIn(player, rect, [&] { player.hud.notice(player.world, {&blow, 1}); });
    };
    EXPECT_TRUE(shows({1000, 300, 40, 100}));
    EXPECT_FALSE(shows({0, 300, 40, 100}));
    EXPECT_TRUE(shows(portraitRect({0, 0, 1280, 720}, Seat{1})));
}

TEST(PlayScreen, AChampionsStateShowsInTheirOwnPanel) {
    Player player;
    Champion& di = player.world.party[Seat{3}];
    const Rect panel = seatRect({0, 0, 1280, 720}, Seat{3});
    for (const Pool pool : allPools) EXPECT_TRUE(showsIn(player, panel, [&] { --di.pools[pool]; }));
    EXPECT_TRUE(showsIn(player, panel, [&] { di.conditions.push_back({{0}, {{}, 5s}}); }));
    EXPECT_TRUE(showsIn(player, panel, [&] { di.cooldown = {{}, 1s}; }));
    EXPECT_TRUE(showsIn(player, panel, [&] { di.lastSpell = {1}; }));
    EXPECT_TRUE(showsIn(player, {0, 0, 170, 70}, [&] { player.world.party.torch.fuel /= 2; }));
}

TEST(PlayScreen, EveryBoxIsOnTheScreenAtAnyShapeAndZoom) {
    for (const Size size : {Size{960, 540}, Size{480, 800}, Size{1200, 300}, Size{16, 9}}) {
        Player player("#@>#", {.with = "<item ref='key' x='1' y='0'/>"}, size);
        player.zoom = 1.3F;
        for (const std::string_view page : {"Z", "I", "C", "M", "B", "J"}) {
            player.press(page);
            const Rect screen = player.canvas().bounds().inset(-1);
            const float scale = player.hud.hasPageOpen() ? 1 : player.zoom;
            for (const UiState::Target& box : player.hud.boxes().targets) {
                EXPECT_TRUE(screen.contains(Spot{box.rect.x, box.rect.y} * scale) &&
                            screen.contains(Spot{box.rect.right(), box.rect.bottom()} * scale))
                    << box.name;
            }
        }
    }
}

}  // namespace
}  // namespace cresset::ui
