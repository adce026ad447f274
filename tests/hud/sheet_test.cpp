#include <gmock/gmock.h>

#include "player.hpp"

namespace cresset::ui {
namespace {

class SheetPage : public testing::Test {
protected:
    SheetPage() { player.press("I"); }

    Player player;
};

TEST_F(SheetPage, ItsKeyEscapeAndItsCrossEachCloseIt) {
    for (const std::string_view closer : {"I", "Esc"}) {
        ASSERT_TRUE(player.hud.hasPageOpen());
        player.press(closer);
        EXPECT_FALSE(player.hud.hasPageOpen());
        player.click("Champions and packs");
    }
    player.click("Close");
    EXPECT_FALSE(player.hud.hasPageOpen());
    EXPECT_THAT(player.passedOn, testing::IsEmpty());
}

TEST_F(SheetPage, DraggingOntoAWornThingExchangesTheTwo) {
    player.drag("pack 1", "main");
    EXPECT_EQ(player.in(0, Pocket::MainHand), "axe");
    EXPECT_EQ(player.in(0, packPocket(0)), "sword");
    EXPECT_FALSE(player.world.party.held);
}

TEST_F(SheetPage, WhatIsDraggedWhereItDoesNotFitGoesBack) {
    player.drag("pack 1", "head");
    EXPECT_EQ(player.in(0, Pocket::Head), "cap");
    EXPECT_EQ(player.in(0, packPocket(0)), "axe");
    EXPECT_EQ(player.lastMessage(), "Ada: it is not worn there.");
}

TEST_F(SheetPage, OneClickLiftsAndAnotherPlaces) {
    player.click("pack 2");
    EXPECT_TRUE(player.world.party.held);
    player.click("pack 12");
    EXPECT_EQ(player.in(0, packPocket(11)), "helm");
}

TEST_F(SheetPage, DraggingOntoAChampionPutsItInTheirPack) {
    player.drag("pack 1", "champion 3");
    EXPECT_EQ(player.in(2, packPocket(0)), "axe");
}

TEST_F(SheetPage, TheKeysCarryAThingToAnotherChampionsHand) {
    player.press({"Enter", "E", "Down", "Down", "Left", "Enter"});
    EXPECT_EQ(player.in(1, Pocket::OffHand), "axe");
    player.press({"Enter", "4", "Enter"});
    EXPECT_EQ(player.in(3, Pocket::OffHand), "axe");
}

TEST_F(SheetPage, TheKeysReachEveryPocket) {
    std::set<std::string> reached;
    for (std::vector<Hud> open{player.hud}; !open.empty();) {
        const Hud from = open.back();
        open.pop_back();
        for (const std::string_view way : {"Up", "Down", "Left", "Right"}) {
            player.hud = from;
            player.press(way);
            if (reached.insert(player.hud.boxes().focus).second) open.push_back(player.hud);
        }
    }
    for (const std::string_view worn : wornPocketNames) EXPECT_TRUE(reached.contains(std::string(worn))) << worn;
    for (int i = 1; i <= packSize; ++i) EXPECT_TRUE(reached.contains(fmt::format("pack {}", i))) << i;
}

TEST_F(SheetPage, ARightClickOrItsKeyWearsOrDrinks) {
    player.world.party[Seat{0}].pools[Pool::Health] = 5;
    player.press({"Right", "Right", "F"});
    EXPECT_EQ(player.world.party[Seat{0}].pools[Pool::Health], 15);
    player.click("pack 2", MouseButton::Right);
    EXPECT_EQ(player.in(0, Pocket::Head), "helm");
}

TEST_F(SheetPage, ThingsArePutDownByKeyAndByButton) {
    player.press("Delete");
    player.click("pack 2");
    player.click("Put down");
    EXPECT_EQ(player.world.here().items.size(), 2);
}

TEST_F(SheetPage, ThrowingClosesIt) {
    player.press("T");
    EXPECT_FALSE(player.hud.hasPageOpen());
    EXPECT_EQ(player.world.here().missiles.size(), 1);
}

TEST_F(SheetPage, OneOfAStackIsPutDownOrThrownAndTheRestStays) {
    Item& stack = player.world.party[Seat{0}].pockets[Pocket::FirstOfPack];
    stack = {player.world.content->items.find("dart"), 5};
    player.press("Delete");
    EXPECT_EQ(stack.count, 4);
    EXPECT_EQ(player.world.here().items.at(0).item.count, 1);
    player.press("T");
    EXPECT_EQ(stack.count, 3);
    EXPECT_EQ(player.world.here().missiles.size(), 1);
    EXPECT_FALSE(player.world.party.held);
}

TEST_F(SheetPage, ALiftedStackIsPutDownWholeButThrownOneByOne) {
    Item& stack = player.world.party[Seat{0}].pockets[Pocket::FirstOfPack];
    stack = {player.world.content->items.find("dart"), 5};
    player.click("pack 3");
    player.click("Put down");
    EXPECT_EQ(player.world.here().items.at(0).item.count, 2);
    player.click("pack 1");
    player.click("Throw");
    EXPECT_EQ(stack.count, 4);
    EXPECT_FALSE(player.world.party.held);
}

TEST_F(SheetPage, WhatIsLiftedIsUsedByTheChampionWhoIsShown) {
    player.click("pack 2");
    player.press("2");
    player.click("pack 5", MouseButton::Right);
    EXPECT_EQ(player.in(1, Pocket::Head), "helm");
    EXPECT_FALSE(player.world.party.held);
}

TEST_F(SheetPage, ChampionsChangePlacesByDragging) {
    player.drag("champion 1", "champion 4");
    EXPECT_EQ(nameAt(player.world, Seat{0}), "Di");
    EXPECT_EQ(nameAt(player.world, Seat{3}), "Ada");
}

TEST_F(SheetPage, ChampionsChangePlacesByKeys) {
    player.press({"Down", "Down", "Down", "Enter", "Right", "Enter"});
    EXPECT_EQ(nameAt(player.world, Seat{0}), "Bo");
}

TEST_F(SheetPage, EscapeFirstCallsOffAChangeOfPlaces) {
    player.click("Change places");
    player.press("Esc");
    player.click("champion 2");
    EXPECT_EQ(nameAt(player.world, Seat{0}), "Ada");
}

TEST_F(SheetPage, AMissingChampionsKeyShowsAnother) {
    player.world.party.champions.resize(1);
    player.press({"9", "Q", "Enter"});
    EXPECT_TRUE(player.world.party.held);
}

}  // namespace
}  // namespace cresset::ui
