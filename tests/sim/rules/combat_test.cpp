// The party's blows and missiles, and what they do.
#include "sim/combat.hpp"

#include <gmock/gmock.h>

#include "armoury.hpp"
#include "support/printing.hpp"

namespace cresset {
namespace {

/// Of one punch of 2 on a guard that is already hunting.
int damageTo(std::string_view drawing, std::string_view guard = {}) {
    Fight fight(drawing, {}, guard);
    fight.group().mind.alertness = Alertness::Hunting;
    fight.order("attack:1");
    return fight.total(Kind::MonsterHurt);
}

/// How many of 400 blows hit, from the front.
int hitsOf(Fight& fight) {
    for (int blow = 0; blow < 400; ++blow) {
        fight.champion(1).cooldown = {};
        fight.monster().life = 100;
        fight.group().mind.alertness = Alertness::Hunting;
        fight.order("attack:1");
    }
    EXPECT_EQ(fight.all(Kind::MonsterHurt).size() + fight.all(Kind::MonsterDodged).size(), 400U);
    return static_cast<int>(fight.all(Kind::MonsterHurt).size());
}

TEST(Combat, ABlowHurtsMoreFromTheSideAndMoreStillFromBehind) {
    EXPECT_EQ(damageTo("@<"), 2);
    EXPECT_EQ(damageTo("@^"), 3);
    EXPECT_EQ(damageTo("@>"), 4);
}

TEST(Combat, OnlyTheFirstBlowFindsAMonsterUnawareAndItCannotMiss) {
    Fight fight("@>", {}, "<evasion>100</evasion>", "<game><fist accuracy='-100'/></game>");
    fight.order("attack:1");
    EXPECT_EQ(fight.total(Kind::MonsterHurt), 8);
    EXPECT_EQ(fight.alertness(), Alertness::Hunting);
    fight.order("attack:2");
    EXPECT_EQ(fight.all(Kind::MonsterDodged).size(), 1U);
}

TEST(Combat, OneThatIsStruckUnawareReelsBeforeItTurns) {
    Fight fight("@>", {}, "<recover_time>3</recover_time>");
    fight.play("attack:1 wait:180");
    EXPECT_EQ(fight.monster().facing, Direction::East);
    fight.until(Kind::ChampionHurt);
}

TEST(Combat, EvasionAndTheDarkEachCostHits) {
    Fight plain("@<");
    EXPECT_EQ(hitsOf(plain), 400);
    Fight nimble("@<", {}, "<evasion>50</evasion>");
    EXPECT_NEAR(hitsOf(nimble), 200, 30);
    Fight hooded("@<", {.level = unlit});
    hooded.order("hood");
    EXPECT_NEAR(hitsOf(hooded), 300, 30);
}

TEST(Combat, ArmourTakesUpToItsValueButNeverAll) {
    Fight fight("@<", {}, "<armour>4</armour>", "<game><fist damage='4'/></game>");
    hitsOf(fight);
    std::set<int> amounts;
    for (const Event& event : fight.all(Kind::MonsterHurt)) amounts.insert(event.amount);
    EXPECT_THAT(amounts, testing::ElementsAre(1, 2, 3, 4));
}

TEST(Combat, ResistanceGoesByTypeAndSomeTypesPierceArmour) {
    const auto burnt = [](int percent) {
        Fight fight("@<", {}, fmt::format("<armour>50</armour><resists type='fire' percent='{}'/>", percent),
                    "<game><fist damage='10' type='fire'/></game>");
        fight.group().mind.alertness = Alertness::Hunting;
        fight.order("attack:1");
        return 100 - fight.monster().life;
    };
    EXPECT_EQ(burnt(0), 10);
    EXPECT_EQ(burnt(30), 7);
    EXPECT_EQ(burnt(100), 0);
    EXPECT_EQ(burnt(-50), 15);
    EXPECT_EQ(damageTo("@<", "<resists type='fire' percent='100'/>"), 2);
}

TEST(Combat, AnAttackCostsTimeAndStaminaAndASpentChampionHitsHalfAsHard) {
    Fight fight("@.");
    fight.give(1, "sword");
    fight.play("attack:1 attack:1");
    EXPECT_EQ(fight.now, 2s);
    EXPECT_EQ(fight.champion(1).pools[Pool::Stamina], 22);
    const Weapon& sword = weaponIn(*fight.content, fight.champion(1), Pocket::MainHand);
    EXPECT_EQ(prowessWith(fight, fight.champion(1), sword).power, 100);
    fight.champion(1).pools[Pool::Stamina] = 3;
    EXPECT_EQ(prowessWith(fight, fight.champion(1), sword).power, 50);
}

TEST(Combat, TheBackRowNeedsReachOrAMissileOrAFallenAlly) {
    Fight fight("@<");
    fight.give(3, "sword");
    EXPECT_EQ(fight.verdictOn("attack:3"), Verdict::OutOfReach);
    for (const char* weapon : {"spear", "knife"}) {
        fight.give(4, weapon);
        EXPECT_EQ(fight.verdictOn("attack:4"), Verdict::Allowed) << weapon;
    }
    fight.champion(1).pools[Pool::Health] = 0;
    EXPECT_EQ(fight.verdictOn("attack:1"), Verdict::Dead);
    EXPECT_EQ(fight.verdictOn("attack:3"), Verdict::Allowed);
}

TEST(Combat, EachChampionStrikesTheNearestMonsterOfItsOwnSide) {
    Fight fight("@<", {.guards = "nbMonsters='4'"});
    fight.order("attack:1");
    fight.order("attack:2");
    EXPECT_EQ(fight.all(Kind::MonsterHurt).at(0).slot, Slot::NorthWest);
    EXPECT_EQ(fight.all(Kind::MonsterHurt).at(1).slot, Slot::SouthWest);
}

TEST(Combat, NoBlowGoesThroughAGrate) {
    Fight fight("@<", {.with = "<wall x='0' y='0' side='east' stops='movement'/>"});
    fight.give(2, "knife");
    fight.play("attack:1 attack:2 wait:300");
    EXPECT_EQ(fight.total(Kind::MonsterHurt) + fight.total(Kind::ChampionHurt), 0);
    EXPECT_EQ(fight.here().items.at(0).cell, (Cell{0, 0}));
}

TEST(Combat, TheStackDropsWhereTheLastMemberDiesAndNotBefore) {
    Fight fight("@...",
                {.with = "<group monster='blob' x='3' y='0' Dir='west' nbMonsters='2'><item ref='torch'/></group>"});
    fight.play("wait:300");
    while (fight.group().isAlive()) {
        EXPECT_TRUE(fight.here().items.empty());
        fight.play("attack:1");
    }
    ASSERT_EQ(fight.here().items.size(), 1U);
    EXPECT_EQ(fight.here().items[0].cell, (Cell{1, 0}));
    EXPECT_EQ(fight.bestiary.at(0).kills, 2);
    EXPECT_GT(fight.total(Kind::ChampionHurt), 0) << "a monster with only a picture fights with the defaults";
    EXPECT_EQ(fight.verdictOn("forward"), Verdict::Allowed);
}

TEST(Combat, ASkillGrowsByTheHarmDoneAndAddsToItsChampion) {
    Fight fight("@<", {}, "<life>30</life><experience>40</experience><attack damage='0'/>");
    fight.give(1, "sword");
    fight.play("wait:1");
    while (fight.group().isAlive()) fight.play("attack:1");
    EXPECT_EQ(fight.total(Kind::SkillRose), 1);
    EXPECT_EQ(fight.champion(1).experience[0], 40);
    EXPECT_EQ(
        prowessWith(fight, fight.champion(1), weaponIn(*fight.content, fight.champion(1), Pocket::MainHand)).power,
        110);
}

TEST(Missiles, AnArrowFliesToItsMarkAndLiesThereToBePickedUp) {
    Fight fight("@..>");
    fight.give(3, "bow");
    EXPECT_EQ(fight.verdictOn("attack:3"), Verdict::NoAmmunition);
    fight.give(3, "arrow", packPocket(2), 2);
    fight.order("attack:3");
    EXPECT_EQ(fight.verdictOn("back"), Verdict::NotYet) << "aiming holds the party still";
    EXPECT_EQ(fight.until(Kind::MonsterHurt).amount, 40);
    EXPECT_GT(fight.now, Ticks{24});
    EXPECT_EQ(fight.champion(3).pockets[packPocket(2)], fight.item("arrow"));
    EXPECT_EQ(fight.here().items.at(0).cell, (Cell{3, 0}));
}

TEST(Missiles, APartyThatRunsAfterItsOwnIsNotHitByIt) {
    Fight fight("@......", {}, {}, "<missile name='ball'><cell_time>0.6</cell_time></missile>");
    fight.play("cast:3:12 forward forward forward wait:200");
    EXPECT_EQ(fight.all(Kind::MissileLanded).at(0).cell.x, 6);
    EXPECT_EQ(fight.total(Kind::ChampionHurt), 0);
}

TEST(Missiles, OneIsAimedDownTheLaneThatHasATarget) {
    for (const char* word : {"attack:1", "attack:2"}) {
        Fight fight("@.^", {.guards = "nbMonsters='2'"});
        fight.give(1, "knife");
        fight.give(2, "knife");
        fight.play(word);
        EXPECT_EQ(fight.all(Kind::MonsterHurt).at(0).slot, Slot::NorthWest) << word;
    }
}

TEST(Missiles, AThrownThingFallsAtTheEndOfItsRangeOrAtAWall) {
    for (const auto& [drawing, x] : {std::pair("@.........", 5), std::pair("@..#", 2), std::pair("@#", 0)}) {
        Fight fight(drawing);
        fight.party.held = fight.item("stone");
        fight.play("throw");
        EXPECT_FALSE(fight.party.held);
        EXPECT_EQ(fight.here().items.at(0).cell.x, x) << drawing;
    }
}

TEST(Missiles, WhereTheLevelWrapsOneComesRoundAndHitsTheBackRow) {
    Fight fight("@..", {.level = "wrap='x'"});
    fight.give(1, "knife");
    fight.play("attack:1");
    EXPECT_EQ(fight.all(Kind::ChampionHurt).at(0).seat, Seat{2});
}

}  // namespace
}  // namespace cresset
