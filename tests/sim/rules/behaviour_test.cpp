// Monsters' "when this, do that" rules in play.
#include <gmock/gmock.h>

#include "armoury.hpp"
#include "sim/broods.hpp"
#include "sim/light.hpp"

namespace cresset {
namespace {

constexpr std::string_view impKind = "<monster name='imp'><img_front>blob.png</img_front><life>2</life></monster>";

int livingGroups(const World& world) {
    return static_cast<int>(std::ranges::count_if(world.here().groups, &Group::isAlive));
}

TEST(Manners, OneThatFreezesWhileSeenMovesOnlyBehindThePartysBack) {
    Fight fight("@...<", {}, "<when seen='yes' do='freeze'/><memory>60</memory>");
    fight.advance(5s);
    EXPECT_EQ(fight.group().cell, (Cell{4, 0}));
    fight.play("turn-left wait:200 turn-right");
    EXPECT_EQ(fight.group().cell, (Cell{1, 0}));
    fight.advance(2s);
    fight.events.clear();
    fight.advance(9s);
    EXPECT_TRUE(fight.all(Kind::MonsterWoundUp).empty());
}

TEST(Manners, OneThatBacksAwayKeepsItsFaceToThePartyAndDoesNotDither) {
    Fight fight("@<....", {}, "<when party_within='2' do='back_away'/>");
    fight.advance(30s);
    EXPECT_EQ(fight.group().cell, (Cell{3, 0}));
    EXPECT_EQ(fight.monster().facing, Direction::West);
    EXPECT_EQ(fight.all(Kind::GroupStepped).size(), 2U);
}

TEST(Manners, TheFirstThatHoldsCounts) {
    Fight fight("@.<..", {}, "<when hurt='yes' do='fight'/><when party_within='1' do='back_away'/>");
    fight.advance(10s);
    EXPECT_EQ(fight.group().cell, (Cell{2, 0}));
    fight.group().mind.wasHurt = true;
    fight.until(Kind::ChampionHurt);
}

TEST(Manners, ALitCressetKeepsALightShyMonsterOff) {
    for (const bool isLit : {false, true}) {
        Fight fight("@.....<", {.with = fmt::format("<cresset x='2' y='0' side='north' lit='{}'/>", isLit)},
                    "<when in_light='yes' do='back_away'/>");
        fight.advance(20s);
        EXPECT_EQ(fight.group().cell.x, isLit ? 4 : 2);
    }
}

TEST(Manners, OneThatFlanksGoesRoundThePartysFront) {
    Fight fight(".... @..< ....", {}, "<when do='flank'/>");
    EXPECT_EQ(fight.until(Kind::ChampionHurt).exposure, Exposure::Flank);
    Fight cramped("@..<", {}, "<when do='flank'/>");
    EXPECT_EQ(cramped.until(Kind::ChampionHurt).exposure, Exposure::Front);
}

TEST(Manners, OneThatDousesPutsOutEachCressetAndGoesBackToItsPost) {
    Fight fight("@#..>...",
                {.with = "<cresset x='2' y='0' side='north' lit='yes'/><cresset x='7' y='0' side='north' lit='yes'/>"},
                "<when do='douse'/>");
    fight.advance(30s);
    EXPECT_FALSE(cressetIn(fight, {2, 0}) || cressetIn(fight, {7, 0}));
    EXPECT_EQ(fight.group().cell, (Cell{4, 0}));
    EXPECT_EQ(fight.alertness(), Alertness::Unaware);
}

TEST(Deeds, OneWithNoEventWaitsForTheHuntAndIsDoneOnce) {
    Fight fight("@...>", {}, "<when do='say' text='Halt'/>");
    fight.advance(3s);
    EXPECT_TRUE(fight.all(Kind::MonsterActed).empty());
    fight.monster().facing = Direction::West;
    fight.advance(9s);
    EXPECT_EQ(fight.all(Kind::MonsterActed).size(), 1U);
}

TEST(Deeds, EveryAndTimesSayHowOften) {
    for (const auto& [limits, count] : {std::pair("every='2'", 5U), std::pair("every='2' times='3'", 3U)}) {
        Fight fight("@#>", {}, fmt::format("<when hunting='no' do='say' text='Hm' {}/>", limits));
        fight.advance(10s);
        EXPECT_EQ(fight.all(Kind::MonsterActed).size(), count);
    }
    Fight fight("@#>", {}, "<when hunting='no' do='say' text='Hm' every='0.1' chance='25'/>");
    fight.advance(40s);
    EXPECT_NEAR(static_cast<double>(fight.all(Kind::MonsterActed).size()), 100, 30);
}

TEST(Deeds, AMapsParamsDecideWhichGroupsFollowARule) {
    constexpr std::string_view rules =
        R"(<param type='enum' values='bold;timid'>mood</param><param type='int'>rank</param>
        <when param='mood' is='timid' do='say' text='Eek'/><when param='rank' at_least='2' do='say' text='Kneel'/>)";
    for (const auto& [params, count] :
         {std::pair("", 0U), std::pair("mood='timid' rank='1'", 1U), std::pair("mood='timid' rank='2'", 2U)}) {
        Fight fight("@<", {.guards = params}, rules);
        fight.advance(1s);
        EXPECT_EQ(fight.all(Kind::MonsterActed).size(), count) << params;
    }
}

TEST(Deeds, HealingIsKeptUntilItIsNeeded) {
    Fight fight("@<", {}, "<when do='heal' amount='1'/>");
    fight.play("wait:10 attack:1 wait:10");
    EXPECT_EQ(fight.monster().life, 99);
}

TEST(Deeds, AThiefRunsWithWhatItTookAndDropsItWhenItDies) {
    Fight fight("@<..", {}, "<life>2</life><when event='blow_lands' do='steal'/><when event='theft' do='flee'/>");
    fight.give(3, "potion", packPocket(2), 3);
    EXPECT_EQ(fight.until(Kind::ItemStolen).amount, 3);
    EXPECT_FALSE(fight.champion(3).pockets[packPocket(2)]);
    EXPECT_EQ(fight.alertness(), Alertness::Fleeing);
    fight.play("attack:1");
    EXPECT_EQ(fight.here().items.at(0).item, fight.item("potion", 3));
}

TEST(Deeds, ASpellOnDeathIsCastAtTheParty) {
    Fight fight("@>", {}, "<life>1</life><when event='death' do='cast' spell='mire'/>");
    fight.play("attack:1");
    EXPECT_EQ(fight.all(Kind::ConditionBegan).size(), 4U);
}

TEST(Deeds, ThoseThatSetThemselvesOffEnd) {
    Fight fight("@<", {}, "<when event='wounded' do='cast' spell='rend'/>",
                "<spell name='rend'><runes>none</runes><effects><harm amount='1'/></effects></spell>");
    fight.play("wait:1 attack:1");
    EXPECT_EQ(fight.monster().life, 97);
}

TEST(Broods, CopiesAreHalfAsStrongAndStopSplitting) {
    Fight fight("@<", {}, "<life>2</life><when event='death' do='split'/><loot item='stone'/>");
    fight.play("wait:1 attack:1");
    ASSERT_EQ(fight.group(1).members.size(), 2U);
    EXPECT_EQ(fight.group(1).cell, (Cell{1, 0}));
    EXPECT_EQ(fight.group(1).stats.life, 1);
    EXPECT_EQ(fight.until(Kind::ChampionHurt).amount, 7);
    fight.play("attack:1 attack:2");
    EXPECT_EQ(livingGroups(fight), 0);
    EXPECT_EQ(fight.here().items.size(), 1U);
}

TEST(Broods, AMemberThatDiesAmongOthersSplitsIntoAFreeCellOrNotAtAll) {
    for (const auto& [drawing, groups] : {std::pair(".@<.", 2), std::pair(".@<", 1)}) {
        Fight fight(drawing, {.guards = "nbMonsters='2'"},
                    "<life>2</life><when event='death' do='split' into='imp' count='3'/>", impKind);
        fight.play("wait:1 attack:1");
        EXPECT_EQ(livingGroups(fight), groups);
    }
}

TEST(Broods, AWireThatWaitsForADeathWaitsForTheBroodToo) {
    Fight fight("@<", {.guards = "name='boss'", .with = "<wire when='dead(boss)'><win/></wire>"},
                "<life>2</life><when event='death' do='become' into='imp'/>", impKind);
    fight.play("wait:1 attack:1 wait:5");
    EXPECT_EQ(fight.outcome, Outcome::Playing);
    fight.play("attack:2 wait:5");
    EXPECT_EQ(fight.outcome, Outcome::Won);
}

TEST(Broods, SummoningHasACapForTheGroupAndForTheLevel) {
    Fight one("..... @.<.. .....", {}, "<when do='summon' monster='imp' every='0.1'/>", impKind);
    one.advance(5s);
    EXPECT_EQ(livingGroups(one), 1 + 4);

    std::string row;
    for (int count = 0; count < 20; ++count) row += "..>..";
    Fight many("@#" + row, {}, "<when hunting='no' do='summon' monster='imp' every='0.1'/>", impKind);
    many.advance(1s);
    EXPECT_EQ(livingGroups(many), 20 + broodLimit);
}

TEST(Broods, ALaterPhaseKeepsItsShareOfLifeAndDoesNotRepeatTheEarliersDeeds) {
    Fight fight("@<", {}, "<when do='say' text='Hail'/><when life_below='99' do='become' into='brute'/>",
                "<monster name='brute' extends='guard'><life>200</life></monster>");
    fight.play("wait:10 attack:1 wait:10");
    EXPECT_EQ(fight.group().kind, fight.content->monsters.find("brute"));
    EXPECT_EQ(fight.monster().life, 196);
    EXPECT_EQ(fight.all(Kind::MonsterActed).size(), 2U);
}

TEST(Broods, ALaterPhaseKeepsWhatTheMapSetUnlessItHasItsOwn) {
    Fight fight("@<", {.guards = "life='500' evasion='3'"},
                "<param type='int'>life</param><param type='int'>evasion</param><when do='become' into='brute'/>",
                "<monster name='brute' extends='guard'><evasion>40</evasion></monster>");
    fight.play("wait:10");
    EXPECT_EQ(fight.group().kind, fight.content->monsters.find("brute"));
    EXPECT_EQ(fight.monster().life, 500);
    EXPECT_EQ(fight.group().stats.evasion, 40);
}

TEST(Loot, EachMemberRollsAndAllDropsWhereTheLastDies) {
    Fight fight("@<", {.guards = "nbMonsters='2'"},
                "<life>2</life><loot item='arrow' count='3'/><loot item='stone' count='2'/>");
    fight.play("wait:1 attack:1");
    EXPECT_TRUE(fight.here().items.empty());
    fight.play("attack:2");
    ASSERT_EQ(fight.here().items.size(), 5U);
    EXPECT_EQ(fight.here().items.front().item, fight.item("arrow", 6));
}

TEST(Loot, ChancesAndWeightsHold) {
    Fight fight("@>", {},
                "<life>1</life><loot chance='50'><choice item='arrow' weight='3'/><choice item='stone'/></loot>");
    std::map<std::string, int> drops;
    for (int seed = 0; seed < 800; ++seed) {
        DrawnWorld world = static_cast<const DrawnWorld&>(fight);
        world.random.seed = seed;
        world.play("attack:1");
        for (const FloorItem& lying : world.here().items) ++drops[world.content->items[lying.item.kind].name];
    }
    EXPECT_NEAR(drops["arrow"], 300, 40);
    EXPECT_NEAR(drops["stone"], 100, 30);
}

TEST(MonsterAttacks, EachHasItsOwnWindUpRecoveryAndPause) {
    Fight fight("@<", {}, "<attack damage='1' wind_up='2' recovery='3' every='20'/>");
    fight.until(Kind::MonsterStruck);
    EXPECT_EQ(fight.monster().strike.length, 2s);
    EXPECT_EQ(fight.monster().recovery.length, 3s);
    fight.until(Kind::MonsterWoundUp);
    EXPECT_GE(fight.now, 20s);
}

TEST(MonsterAttacks, OneIsUsedOnlyWhileItsConditionsHold) {
    Fight fight("@<", {}, "<attack damage='1' life_above='99'/><attack damage='2' hurt='yes'/>");
    EXPECT_EQ(fight.until(Kind::ChampionHurt).amount, 1);
    fight.play("attack:1");
    EXPECT_EQ(fight.until(Kind::ChampionHurt).amount, 2);
}

TEST(MonsterAttacks, ASpellFliesAsAChampionsDoes) {
    Fight fight("@...<", {}, "<attack spell='bolt'/>");
    fight.until(Kind::ChampionHurt);
    EXPECT_EQ(fight.all(Kind::ChampionHurt).size(), 4U);
    EXPECT_EQ(fight.group().cell, (Cell{4, 0}));
}

TEST(MonsterAttacks, AHealerMendsTheGuardBeforeItOnceThatIsWounded) {
    Fight fight("@<.", {.with = "<group monster='priest' x='2' y='0' Dir='west'/>"}, "<attack damage='1'/>",
                "<monster name='priest' extends='guard'><remove attack='all'/><attack spell='mend'/></monster>");
    const int guard = fight.group(0).cell.x == 1 ? 0 : 1;
    fight.advance(5s);
    EXPECT_EQ(fight.group(1 - guard).members.at(0).recovery.length, 0s);
    fight.group(guard).members.at(0).life = 85;
    fight.advance(5s);
    EXPECT_EQ(fight.group(guard).members.at(0).life, 100);
}

TEST(MonsterStats, AShieldCoversOnlyTheFront) {
    for (const auto& [drawing, damage] : {std::pair("@<", 2), std::pair("@^", 15)}) {
        Fight fight(drawing, {}, "<shield>80</shield>");
        fight.group().mind.alertness = Alertness::Wary;
        fight.give(1, "sword");
        fight.play("attack:1");
        EXPECT_EQ(fight.total(Kind::MonsterHurt), damage);
    }
}

TEST(MonsterStats, ItsLightGivesAHoodedPartyAway) {
    for (const bool glows : {false, true}) {
        Fight fight("@>", {.level = unlit}, glows ? "<light radius='3'/>" : "");
        fight.play("hood");
        EXPECT_EQ(visibilityOf(fight), glows ? Visibility::Lit : Visibility::Dark);
    }
}

TEST(Hardening, OneThatIsWeakOnlyInFirelightIsHarmedWithinThreeStepsOfALitCresset) {
    const auto harmBy = [](int x, std::string_view lit) {
        const std::string cresset = fmt::format("<cresset x='{}' y='0' side='north' lit='{}'/>", x, lit);
        Fight fight("@<.....", {.with = cresset}, "<when in_firelight='no' do='harden'/>");
        fight.give(1, "sword");
        fight.play("attack:1");
        return 100 - fight.monster().life;
    };
    EXPECT_GT(harmBy(1, "yes"), 0);
    EXPECT_GT(harmBy(4, "yes"), 0);
    EXPECT_EQ(harmBy(5, "yes"), 0);
    EXPECT_EQ(harmBy(1, "no"), 0);  // though the party's torch is on it
}

TEST(Hardening, DoesNotStopItFighting) {
    Fight fight("@..<", {}, "<when do='harden'/>");
    EXPECT_EQ(fight.until(Kind::ChampionHurt).amount, 10);
}

}  // namespace
}  // namespace cresset
