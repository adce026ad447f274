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
    Player player("#@.>#");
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

TEST(Hinting, EachMattersInItsOwnSituation) {
    const auto mattering = [](const World& world) {
        std::vector<std::string_view> names;
        for (const Hint& hint : allHints()) {
            if (hint.matters(world)) names.push_back(hint.name);
        }
        return names;
    };
    using testing::IsSupersetOf;
    EXPECT_THAT(mattering(worldFrom("#@..#", {}, partyContent())), testing::ElementsAre("move"));

    EXPECT_THAT(mattering(worldFrom("#@...>#", {}, partyContent())), testing::Contains("hood"));
    EXPECT_THAT(mattering(worldFrom(
                    "#@.#", {.with = "<door x='1' y='0' side='east' key='key'/><cresset x='1' y='0' side='west'/>"},
                    partyContent())),
                IsSupersetOf({"lock", "cresset"}));

    Player player("#@>#", {.with = "<item ref='key' x='1' y='0'/>"});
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
                IsSupersetOf({"wind-up", "flank", "noticed", "fallen", "rest", "torch", "recast"}));
}

}  // namespace
}  // namespace cresset::ui
