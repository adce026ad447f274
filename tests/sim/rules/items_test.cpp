// Taking, wearing, using and carrying things.
#include <gmock/gmock.h>

#include "armoury.hpp"
#include "sim/champions.hpp"
#include "sim/inventory.hpp"
#include "sim/movement.hpp"
#include "sim/wounds.hpp"
#include "support/printing.hpp"

namespace cresset {
namespace {

std::string lying(std::string_view ref, int x, int count = 1) {
    return fmt::format("<item ref='{}' x='{}' y='0' count='{}'/>", ref, x, count);
}

TEST(Items, WhatLiesHereOrJustAheadCanBeTaken) {
    Fight fight("@..", {.with = lying("sword", 0) + lying("ring", 1) + lying("stone", 2)});
    EXPECT_EQ(fight.verdictOn("take:3"), Verdict::OutOfReach);
    EXPECT_EQ(fight.verdictOn("take:4"), Verdict::OutOfReach);
    fight.play("take take");
    EXPECT_EQ(fight.champion(1).pockets[packPocket(0)], fight.item("sword"));
    EXPECT_EQ(fight.champion(1).pockets[packPocket(1)], fight.item("ring"));
    EXPECT_EQ(fight.verdictOn("take"), Verdict::Pointless);
}

TEST(Items, NothingIsTakenThroughAGrateOrFromUnderAMonster) {
    const std::string grate = "<wall x='0' y='0' side='east' stops='movement'/>";
    EXPECT_EQ(Fight("@.", {.with = lying("ring", 1) + grate}).verdictOn("take"), Verdict::Pointless);
    EXPECT_EQ(Fight("@>", {.with = lying("ring", 1)}).verdictOn("take"), Verdict::Pointless);
}

TEST(Items, ArrowsGoBackToTheArcherAndKnivesToAnEmptyHand) {
    Fight fight("@", {.with = lying("arrow", 0, 3) + lying("knife", 0) + lying("arrow", 0, 2)});
    fight.give(1, "sword");
    fight.give(3, "bow");
    fight.play("take take take");
    EXPECT_EQ(fight.champion(3).pockets[packPocket(0)], fight.item("arrow", 5));
    EXPECT_EQ(fight.champion(2).pockets[Pocket::MainHand], fight.item("knife"));
}

TEST(Items, WithEveryPackFullItGoesToThePointerAndThenThereIsNoRoom) {
    Fight fight("@", {.with = lying("sword", 0) + lying("spear", 0)});
    for (Champion& champion : fight.party.champions) {
        while (pack(*fight.content, champion, fight.item("ring"))) {
        }
    }
    fight.play("take");
    EXPECT_EQ(fight.party.held, fight.item("spear"));
    EXPECT_EQ(fight.verdictOn("take"), Verdict::NoRoom);
    EXPECT_EQ(fight.verdictOn("stow:1"), Verdict::NoRoom);
    fight.play("drop");
    EXPECT_EQ(fight.here().items.size(), 2U);
}

TEST(Items, ARingCountsOnlyOnAFinger) {
    Fight fight("@");
    const auto mostHealth = [&] { return mostOf(*fight.content, fight.champion(1), Pool::Health); };
    fight.give(1, "ring");
    EXPECT_EQ(mostHealth(), 100);
    fight.play("swap:1:main");
    EXPECT_EQ(fight.verdictOn("swap:1:head"), Verdict::DoesNotFit);
    fight.play("swap:1:ring2");
    EXPECT_EQ(mostHealth(), 110);
    fight.champion(1).pools[Pool::Health] = 110;
    fight.play("apply:1:ring2");
    EXPECT_EQ(fight.champion(1).pools[Pool::Health], 100);
}

// Loading caps them too, so a pool that was left above its most would make a saved game another game.
TEST(Pools, FallAtOnceWithTheirMost) {
    const auto manaAfter = [](const auto& change) {
        Fight fight("@.", {.with = lying("knife", 0) + "<door x='0' y='0' side='east' key='ring'/>"}, {}, R"(
            <item name='ring'><boons mana='5'/></item>
            <item name='charm' extends='ring'><use><fuel time='1'/></use></item>
            <item name='knife'><boons mana='-5'/></item>
            <condition name='wise'><boons mana='5'/></condition>
            <skill name='blades'><per_level mana='-5'/></skill>)");
        fight.champion(1).pools[Pool::Mana] = 25;
        change(fight);
        return fight.champion(1).pools[Pool::Mana];
    };
    const auto wearing = [](std::string_view item, std::string_view word) {
        return [=](Fight& fight) {
            fight.give(1, item, Pocket::LeftFinger);
            fight.order(word);
        };
    };
    const auto fallWhileWise = [](Fight& fight) {
        fight.champion(1).conditions.push_back({fight.content->conditions.find("wise"), {0s, 60s}});
        harm(fight, {{500, 500}}, Seat{0}, {}, fight.events);
    };
    const auto gainALevel = [](Fight& fight) {
        gainExperience(fight, Seat{0}, fight.content->skills.find("blades"), 40, fight.events);
    };
    EXPECT_EQ(manaAfter(wearing("ring", "use")), 20) << "spent as a key";
    EXPECT_EQ(manaAfter(wearing("charm", "apply:1:ring1")), 20) << "used up";
    EXPECT_EQ(manaAfter(wearing("ring", "take")), 20) << "a knife goes to the empty hand";
    EXPECT_EQ(manaAfter(fallWhileWise), 20);
    EXPECT_EQ(manaAfter(gainALevel), 15);
}

TEST(Items, ApplyingAWeaponExchangesItWithTheOneInHand) {
    Fight fight("@");
    fight.give(2, "sword");
    fight.give(2, "spear", packPocket(4));
    fight.play("apply:2:5");
    EXPECT_EQ(fight.champion(2).pockets[Pocket::MainHand], fight.item("spear"));
    EXPECT_EQ(fight.champion(2).pockets[packPocket(4)], fight.item("sword"));
}

TEST(Items, APotionIsSpentOneAtATimeFromThePackOrTheHand) {
    Fight fight("@");
    fight.champion(3).pools[Pool::Health] = 50;
    fight.give(3, "potion", Pocket::OffHand, 2);
    fight.play("apply:3:off attack:3:off");
    EXPECT_EQ(fight.total(Kind::ChampionRestored), 50);
    EXPECT_EQ(fight.total(Kind::ItemSpent), 2);
    EXPECT_FALSE(fight.champion(3).pockets[Pocket::OffHand]);
}

TEST(Items, OneOverloadedChampionSlowsTheParty) {
    Fight fight("@");
    fight.give(4, "stone");
    EXPECT_EQ(stepTimeOf(fight, Side::Ahead), Ticks{18});
    fight.give(4, "stone", Pocket::OffHand);
    EXPECT_EQ(stepTimeOf(fight, Side::Ahead), Ticks{28});
}

}  // namespace
}  // namespace cresset
