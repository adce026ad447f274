#include <gmock/gmock.h>

#include "base/text.hpp"
#include "player.hpp"

namespace cresset::ui {
namespace {

std::string_view hintOf(const Player& player) {
    return player.hud.hints().shown() == nullptr ? "" : player.hud.hints().shown()->name;
}

TEST(Hinting, WalkingIsTaughtFirstAndOnlyOnce) {
    Player player;
    player.wait(Ticks{1});
    EXPECT_EQ(hintOf(player), "move");
    player.press("E");
    player.wait(std::chrono::seconds(6));
    EXPECT_NE(hintOf(player), "move");

    Player again;
    again.learnt = player.learnt;
    again.wait(Ticks{1});
    EXPECT_NE(hintOf(again), "move");
}

TEST(Hinting, AFightPushesACalmHintAsideWithoutLosingIt) {
    Player player("#@..>#");
    player.wait(Ticks{1});
    player.press("W");
    player.wait(Ticks{1});
    EXPECT_EQ(hintOf(player), "attack");
    EXPECT_FALSE(player.learnt.contains("move"));
}

TEST(Hinting, WhatThePlayerAlreadyDoesIsNotTaught) {
    Player player;
    player.press({"M", "M", "H"});
    player.wait(Ticks{1});
    EXPECT_THAT(player.learnt, testing::UnorderedElementsAre("map", "hood"));
}

void learnAllBut(Player& player, std::initializer_list<std::string_view> names) {
    for (const Hint& hint : allHints()) {
        if (std::ranges::count(names, hint.name) == 0) player.learnt.emplace(hint.name);
    }
}

TEST(Hinting, RecastingWaitsForASpellToBeCast) {
    Player player;
    learnAllBut(player, {"recast"});
    player.world.party[Seat{3}].lastSpell = {0};
    player.wait(Ticks{1});
    EXPECT_EQ(hintOf(player), "");
    player.world.party[Seat{0}].pools[Pool::Health] = 1;
    player.press({"C", "1"});
    player.wait(Ticks{1});
    EXPECT_EQ(hintOf(player), "recast");
}

TEST(Hinting, OneAboutAPageIsGoneWhenThatPageCloses) {
    Player player;
    learnAllBut(player, {"sheet"});
    player.wait(Ticks{1});
    EXPECT_EQ(hintOf(player), "sheet");
    player.press({"I", "I"});
    player.wait(Ticks{1});
    EXPECT_EQ(hintOf(player), "");
}

TEST(Hinting, ACressetIsTaughtOnTheWayToItAndAsItsPromptHasIt) {
    Player player("#@..#", {.with = "<cresset x='3' y='0' side='east'/>"});
    learnAllBut(player, {"cresset", "renew", "douse"});
    player.wait(Ticks{1});
    EXPECT_EQ(hintOf(player), "cresset");
    player.world.play("forward forward use");
    player.wait(std::chrono::seconds(2));
    EXPECT_EQ(hintOf(player), "douse");
    player.world.party.torch.fuel /= 2;
    player.wait(std::chrono::seconds(2));
    EXPECT_EQ(hintOf(player), "renew");
}

TEST(Hinting, DodgingIsTaughtBeforeTheSecondFightEvenOverAParchment) {
    Player player("#@..>#", {.with = "<region x='1' y='0'><say>Words.</say></region>"});
    learnAllBut(player, {"wind-up"});
    player.world.bestiary = {{{0}, 1}};
    player.wait(Ticks{1});
    EXPECT_EQ(hintOf(player), "wind-up");
}

TEST(Hinting, AClickPutsOneAway) {
    Player player;
    player.wait(Ticks{1});
    player.click("Hint");
    player.wait(Ticks{1});
    EXPECT_EQ(hintOf(player), "");
    EXPECT_TRUE(player.learnt.contains("move"));
}

TEST(Hinting, TheyCanBeSwitchedOff) {
    Player player;
    player.wait(Ticks{1});
    player.hud.advance(player.world, Ticks{1}, nullptr);
    EXPECT_EQ(hintOf(player), "");
}

TEST(Hinting, OneNamesTheKeyThatIsBound) {
    Player player;
    player.wait(Ticks{1});
    const Image usual = player.look();
    player.bindings.bind(Action::Forward, 0, key("U"));
    EXPECT_FALSE(player.look() == usual);
}

TEST(Hinting, EveryKeyInTheirWordsIsAnActions) {
    for (const Hint& hint : allHints()) {
        for (const std::string_view word : split(hint.words)) {
            const auto standsFor = [&](Action action) { return word == fmt::format("{{{}}}", nameOf(action)); };
            EXPECT_TRUE(word.find('{') == std::string_view::npos || std::ranges::any_of(allActions, standsFor)) << word;
        }
    }
}

std::vector<std::string_view> mattering(const World& world) {
    std::vector<std::string_view> names;
    for (const Hint& hint : allHints()) {
        if (!hint.follows && hint.matters(world)) names.push_back(hint.name);
    }
    return names;
}

TEST(Hinting, NoneGivesASecretAway) {
    const auto matteringBefore = [](std::string_view drawing, const char* secret) {
        return mattering(worldFrom(drawing, {.with = secret}, partyContent()));
    };
    const auto onlyWalking = testing::ElementsAre("move");
    EXPECT_THAT(matteringBefore("#@.#", "<door x='1' y='0' side='east' secret='yes' hand='yes' key='key'/>"),
                onlyWalking);
    for (const char* secret : {"<lock x='1' y='0' side='east' key='key' look='loose_stone'/>",
                               "<cresset x='1' y='0' side='east' look='loose_stone'/>",
                               "<cresset x='1' y='0' side='east' look='loose_stone' lit='yes'/>"}) {
        EXPECT_THAT(matteringBefore("#@#", secret), onlyWalking) << secret;
    }
}

TEST(Hinting, EachMattersInItsOwnSituation) {
    using testing::IsSupersetOf;
    EXPECT_THAT(mattering(worldFrom("#@..#", {}, partyContent())), testing::ElementsAre("move"));

    EXPECT_THAT(mattering(worldFrom("#@...>#", {}, partyContent())), testing::Contains("hood"));
    EXPECT_THAT(mattering(worldFrom(
                    "#@.#", {.with = "<door x='1' y='0' side='east' key='key'/><cresset x='1' y='0' side='west'/>"},
                    partyContent())),
                IsSupersetOf({"lock", "cresset"}));

    Player player("#@># #.##", {.with = "<item ref='key' x='1' y='0'/>"});
    player.wait(Ticks{1});
    EXPECT_THAT(mattering(player.world), IsSupersetOf({"attack", "take", "sheet", "spells"}));
    player.press({"1", "C", "1"});
    const Monster& guard = player.world.here().groups.begin()->members[0];
    for (int i = 0; i < 600 && !guard.attack; ++i) player.wait(Ticks{1});
    player.world.party[Seat{1}].pools[Pool::Health] = 0;
    player.world.party[Seat{2}].pools[Pool::Health] = 5;
    player.world.party.torch.fuel = Ticks{5};
    player.world.bestiary.at(0).kills = 1;
    EXPECT_THAT(mattering(player.world),
                IsSupersetOf({"potion", "wind-up", "flank", "noticed", "fallen", "rest", "torch"}));
}

}  // namespace
}  // namespace cresset::ui
