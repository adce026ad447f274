// Spells, conditions, light and rest.
#include "sim/magic.hpp"

#include <gmock/gmock.h>

#include "armoury.hpp"
#include "sim/champions.hpp"
#include "sim/light.hpp"
#include "sim/movement.hpp"
#include "support/printing.hpp"

namespace cresset {
namespace {

std::string afflicting(std::string_view condition) {
    return fmt::format("<item name='potion'><use><afflict condition='{}' time='5' on='party'/></use></item>",
                       condition);
}

void drink(Fight& fight) {
    fight.give(1, "potion");
    fight.play("apply:1:main");
}

TEST(Magic, ASpellIsLearntByTryingAndCastAgainWithNoRunes) {
    Fight fight("@.>", {.guards = "nbMonsters='4'"});
    EXPECT_EQ(fight.verdictOn("cast:4"), Verdict::Pointless);
    fight.play("cast:4:12");
    EXPECT_EQ(fight.all(Kind::MonsterHurt).size(), 4U) << "it bursts over the whole group";
    fight.play("cast:4");
    EXPECT_EQ(fight.all(Kind::SpellCast).size(), 2U);
    EXPECT_EQ(fight.all(Kind::SpellLearnt).size(), 1U);
    EXPECT_EQ(fight.champion(4).pools[Pool::Mana], 10);
}

TEST(Magic, AScrollTeachesItsSpell) {
    Fight fight("@");
    fight.give(2, "scroll");
    fight.play("apply:2:main");
    EXPECT_TRUE(knows(fight.party, fight.content->spells.find("bolt")));
}

TEST(Magic, WrongRunesOrTooLittleSkillFizzleCheaply) {
    Fight fight("@");
    fight.play("cast:1:21 cast:1:112");
    EXPECT_FALSE(fight.all(Kind::SpellFizzled).at(0).spell);
    EXPECT_TRUE(fight.all(Kind::SpellFizzled).at(1).spell);
    EXPECT_EQ(fight.champion(1).pools[Pool::Mana], 18);
    EXPECT_TRUE(fight.party.spells.empty());
    for (const char* word : {"cast:1:1", "cast:1:1111", "cast:1:13"})
        EXPECT_EQ(fight.verdictOn(word), Verdict::Pointless);
    fight.champion(1).pools[Pool::Mana] = 4;
    EXPECT_EQ(fight.verdictOn("cast:1:12"), Verdict::NoMana);
}

TEST(Magic, HealingFindsTheWorstHurtOfTheLivingAndGrowsWithWits) {
    Fight fight("@", {}, {}, "<champion name='Di'><wits>14</wits></champion>");
    fight.champion(1).pools[Pool::Health] = 0;
    fight.champion(2).pools[Pool::Health] = 60;
    fight.champion(3).pools[Pool::Health] = 30;
    fight.play("cast:4:22");
    EXPECT_EQ(fight.champion(3).pools[Pool::Health], 54);
    EXPECT_EQ(fight.all(Kind::ChampionRestored).size(), 1U);
}

TEST(Conditions, PoisonHarmsEachPeriodUntilItEndsAndASecondDoseOnlyProlongsIt) {
    Fight fight("@", {}, {}, afflicting("poison"));
    drink(fight);
    fight.advance(2s);
    drink(fight);
    fight.advance(20s);
    EXPECT_EQ(fight.champion(2).pools[Pool::Health], 100 - 7 * 3);
    EXPECT_EQ(fight.all(Kind::ConditionBegan).size(), 4U);
    EXPECT_EQ(fight.all(Kind::ConditionEnded).size(), 4U);
}

TEST(Conditions, SlownessDoublesTheTimesOfChampionsAndMonstersAlike) {
    Fight party("@.", {}, {}, afflicting("slow"));
    drink(party);
    EXPECT_EQ(stepTimeOf(party, Side::Ahead), Ticks{36});
    party.play("attack:1");
    EXPECT_EQ(party.champion(1).cooldown.length, 2s);

    Fight monster("@<", {}, {}, "<champion name='Ida'><skill ref='sorcery'/></champion>");
    monster.play("cast:1:112");
    monster.until(Kind::MonsterWoundUp);
    EXPECT_EQ(monster.monster().strike.length, 1s);
}

TEST(Conditions, AMonsterCanDieOfPoison) {
    Fight fight("@>", {}, "<life>12</life>", "<game><fist><afflict condition='poison' time='9'/></fist></game>");
    fight.order("attack:1");
    fight.until(Kind::MonsterDied);
    EXPECT_EQ(fight.now, 2s);
    EXPECT_FALSE(fight.here().occupants[(Cell{1, 0})]);
}

TEST(Conditions, ABlindPartySeesAsLittleAsAHoodedOne) {
    Fight fight("......@", {}, {}, afflicting("blind"));
    drink(fight);
    EXPECT_TRUE(isPartyBlind(fight));
    fight.play("turn-left turn-left wait:60");
    EXPECT_EQ(fight.here().seen[(Cell{3, 0})], 1);
    EXPECT_EQ(fight.here().seen[(Cell{2, 0})], 0);
    fight.advance(5s);
    EXPECT_EQ(fight.here().seen[(Cell{0, 0})], 1);
}

TEST(Torch, ItBurnsDownOnlyWhileItShinesAndAFreshOneRenewsIt) {
    Fight fight("@", {.level = unlit}, {}, "<game><torch_time>10</torch_time></game>");
    fight.play("hood wait:6000");
    EXPECT_EQ(fight.party.torch.fuel, 10s);
    fight.play("hood");
    fight.until(Kind::TorchLow);
    EXPECT_EQ(fight.party.torch.fuel, 1s);
    fight.until(Kind::TorchWentOut);
    EXPECT_EQ(visibilityOf(fight), Visibility::Dark);
    fight.give(1, "torch");
    fight.play("apply:1:main");
    EXPECT_EQ(fight.party.torch.fuel, 10s);
}

TEST(Torch, HoodedThePartyStepsSlowlyAndUnhoodingTakesASecond) {
    Fight fight("@", {.level = unlit});
    fight.play("hood");
    EXPECT_EQ(stepTimeOf(fight, Side::Ahead), Ticks{36});
    fight.order("hood");
    fight.advance(Ticks{59});
    EXPECT_EQ(visibilityOf(fight), Visibility::Dark);
    fight.advance(Ticks{1});
    EXPECT_EQ(visibilityOf(fight), Visibility::Lit);
}

TEST(Torch, AHoodedPartyIsGivenAwayByOtherLightsThatNoWallHides) {
    Fight fight("@.... ##### .....", {.level = unlit, .with = "<light x='0' y='0' radius='4'/>"});
    fight.play("hood");
    std::string seen;
    for (const Cell cell : {Cell{1, 0}, Cell{2, 0}, Cell{3, 0}, Cell{4, 0}, Cell{0, 2}}) {
        fight.party.at.cell = cell;
        seen += fmt::format("{} ", visibilityNames[static_cast<std::size_t>(visibilityOf(fight))]);
    }
    EXPECT_EQ(seen, "lit dim dim dark dark ");
}

TEST(Rest, ItGoesOnUntilTheLivingAreWholeAndRaisesNobody) {
    Fight fight("@", {}, {}, "<game><recovery health='10'/></game>");
    EXPECT_EQ(fight.verdictOn("rest"), Verdict::Pointless);
    fight.champion(1).pools[Pool::Health] = 40;
    fight.champion(2).pools[Pool::Health] = 0;
    fight.play("rest");
    EXPECT_EQ(fight.now, 10s);
    EXPECT_EQ(fight.total(Kind::RestEnded), 1);
    EXPECT_FALSE(fight.champion(2).isAlive());
    reviveParty(fight, fight.events);
    EXPECT_EQ(fight.champion(2).pools[Pool::Health], 50);
}

TEST(Rest, PoisonWakesOnlyAChampionWhoIsUnderHalfHealth) {
    for (const int health : {90, 30}) {
        Fight fight("@", {}, {}, afflicting("poison"));
        drink(fight);
        fight.champion(2).pools[Pool::Health] = health;
        fight.play("rest");
        EXPECT_EQ(needsRest(fight), health == 30);
    }
}

}  // namespace
}  // namespace cresset
