// What monsters hear, what they make of it, and what they do meanwhile.
#include <gmock/gmock.h>

#include "armoury.hpp"
#include "sim/champions.hpp"
#include "sim/circumstances.hpp"
#include "sim/passage.hpp"
#include "support/printing.hpp"

namespace cresset {
namespace {

using enum Alertness;

constexpr const char* doorBetween = "<door x='1' y='0' side='east'/>";

std::vector<Alertness> moodsOf(const Fight& fight) {
    std::vector<Alertness> moods;
    for (const Event& event : fight.all(Kind::GroupAlerted)) moods.push_back(event.alertness);
    return moods;
}

std::set<Cell> cellsWalked(const Fight& fight) {
    std::set<Cell> cells;
    for (const Event& event : fight.all(Kind::GroupStepped)) cells.insert(event.cell);
    return cells;
}

Alertness afterAStep(std::string_view drawing, const Details& details = {}, std::string_view guard = {}) {
    Fight fight(drawing, details, guard);
    fight.order("forward");
    return fight.alertness();
}

TEST(Noise, AStepIsHeardThreeCellsAwayRoundCornersButNotThroughRock) {
    EXPECT_EQ(afterAStep("@...>"), Suspicious);
    EXPECT_EQ(afterAStep("@....>"), Unaware);
    EXPECT_EQ(afterAStep("@.# #.# #.>"), Suspicious);
    EXPECT_EQ(afterAStep("@.#>"), Unaware);
}

TEST(Noise, AShutDoorMufflesItAndKeenEarsMakeUpForThat) {
    EXPECT_EQ(afterAStep("@.>", {.with = doorBetween}), Unaware);
    EXPECT_EQ(afterAStep("@.>", {.with = doorBetween}, "<hearing>150</hearing>"), Suspicious);
    EXPECT_EQ(afterAStep("@.>", {}, "<hearing>0</hearing>"), Unaware);
}

TEST(Noise, AThrownStoneDrawsAGuardFromItsPost) {
    Fight fight("@.... ####. ####v", {.level = unlit});
    fight.party.held = fight.item("stone");
    fight.play("hood throw wait:300");
    EXPECT_TRUE(cellsWalked(fight).contains({4, 0}));
    EXPECT_THAT(moodsOf(fight), testing::ElementsAre(Suspicious, Searching));
}

TEST(Noise, ADormantGroupHeedsNeitherAFightNorACall) {
    Fight fight("@<..", {.with = "<counter name='never' to='1'/><group monster='guard' x='3' y='0' when='never'/>"},
                "<call>8</call>");
    fight.play("wait:5 attack:1 wait:60");
    EXPECT_EQ(fight.all(Kind::GroupCalled).size(), 1U);
    EXPECT_EQ(fight.here().groups[groupAt(fight, {3, 0})].mind.alertness, Unaware);
}

TEST(Noise, AMissileIsHeardAsFarAsItSays) {
    const auto alertnessAfter = [](int cells) {
        Fight fight("@.... ####. ####. ####. ####. ####. ####. ####v", {.level = unlit}, {},
                    fmt::format("<missile name='ball'><noise>{}</noise></missile>", cells));
        fight.play("hood");
        fight.order("cast:3:12");
        fight.until(Kind::MissileLanded);
        fight.play("wait:10");
        return fight.alertness();
    };
    EXPECT_EQ(alertnessAfter(5), Unaware);
    EXPECT_EQ(alertnessAfter(9), Suspicious);
}

TEST(Alertness, AConditionThatHidesKeepsATorchFromGivingThePartyAway) {
    for (const std::string_view drawing : {"@..<", "@>"}) {
        Fight fight(drawing, {}, {}, "<condition name='veiled'><hides>yes</hides></condition>");
        fight.champion(4).conditions.push_back({fight.content->conditions.find("veiled"), {Ticks{0}, Ticks{300}}});
        fight.play("wait:290");
        EXPECT_EQ(fight.alertness(), Unaware) << drawing;
        fight.play("wait:30");
        EXPECT_NE(fight.alertness(), Unaware) << drawing;
    }
}

TEST(Alertness, AHoodedPartyWalksUpBehindAGuardUnnoticed) {
    Fight fight("@...>", {.level = unlit});
    fight.play("hood forward forward forward wait:300 attack:1");
    EXPECT_EQ(fight.all(Kind::MonsterHurt).at(0).exposure, Exposure::Unaware);
}

TEST(Alertness, AGuardDoubtsHuntsSearchesAndGoesBackToItsPost) {
    Fight fight("@....<#.", {.level = unlit});
    fight.until(Kind::GroupStepped);
    fight.party.at.cell = {7, 0};
    fight.advance(40s);
    EXPECT_THAT(moodsOf(fight), testing::ElementsAre(Suspicious, Hunting, Searching, Returning, Unaware));
    EXPECT_EQ(fight.group().cell, (Cell{5, 0}));
    EXPECT_EQ(fight.monster().facing, Direction::West);
}

TEST(Alertness, OnceHurtItIsNeverUnawareAgainAndLeftAloneItHeals) {
    Fight fight("@>#.");
    fight.order("attack:1");
    fight.party.at.cell = {3, 0};
    fight.advance(11s);
    EXPECT_EQ(fight.monster().life, 92);
    fight.advance(20s);
    EXPECT_EQ(fight.alertness(), Wary);
    EXPECT_EQ(fight.monster().life, 100);
}

TEST(Alertness, ACryBringsOthersWithinItsReach) {
    Fight fight("@<..>..>", {}, "<call>4</call>");
    fight.advance(Ticks{1});
    EXPECT_EQ(fight.all(Kind::GroupCalled).size(), 1U);
    EXPECT_EQ(fight.alertness(1), Hunting);
    EXPECT_EQ(fight.alertness(2), Unaware);
}

TEST(Alertness, ABadlyHurtGroupFleesOnceAndTurnsWhenCornered) {
    Fight fight("@<..", {}, "<when life_below='99' do='flee'/>");
    fight.play("wait:1 attack:1 wait:280");
    EXPECT_EQ(fight.alertness(), Fleeing);
    EXPECT_EQ(fight.group().cell, (Cell{3, 0}));
    fight.play("forward forward wait:200");
    EXPECT_EQ(fight.alertness(), Hunting);
}

TEST(Alertness, RestIsRefusedWhileHuntedAndEndsWhenTheHuntBegins) {
    Fight fight("@...>");
    fight.champion(1).pools[Pool::Health] = 1;
    fight.order("rest");
    fight.advance(1s);
    EXPECT_TRUE(fight.party.isResting);
    fight.monster().facing = Direction::West;
    EXPECT_EQ(fight.until(Kind::RestEnded).amount, 0);
    EXPECT_EQ(fight.verdictOn("rest"), Verdict::Hunted);
}

TEST(Orders, APatrolWalksItsRouteRoundAndRound) {
    Fight fight("@#>.. ##.#. ##...");
    fight.group().orders = Orders::Patrol;
    fight.group().route = {{4, 0}, {4, 2}, {2, 2}};
    fight.advance(40s);
    EXPECT_EQ(cellsWalked(fight).size(), 8U);
    EXPECT_GT(fight.all(Kind::GroupStepped).size(), 16U);
}

TEST(Orders, AWandererStraysButStaysNearItsPost) {
    Fight fight("@#......>......");
    fight.group().orders = Orders::Wander;
    fight.advance(200s);
    EXPECT_GE(cellsWalked(fight).size(), 4U);
    for (const Cell cell : cellsWalked(fight)) EXPECT_LE(std::abs(cell.x - 8), 3);
}

TEST(Orders, AnAmbusherLetsThePartyComeClose) {
    Fight fight("@....<");
    fight.group().orders = Orders::Ambush;
    fight.play("forward forward wait:300");
    EXPECT_EQ(fight.alertness(), Unaware);
    fight.play("forward");
    EXPECT_THAT(moodsOf(fight), testing::ElementsAre(Hunting));
}

TEST(Pursuit, OnlyAMonsterThatOpensDoorsFollowsThroughOne) {
    for (const bool opens : {false, true}) {
        Fight fight("@...<", {.with = "<door x='1' y='0' side='east'/>"},
                    fmt::format("<opens_doors>{}</opens_doors><hearing>200</hearing>", opens));
        fight.play("forward back wait:400");
        EXPECT_EQ(cellsWalked(fight).contains({1, 0}), opens);
    }
}

TEST(Pursuit, OneThatShunsLightHangsBackUntilTheTorchIsHoodedOrItIsHurt) {
    for (const char* word : {"hood", "attack:1"}) {
        Fight fight("@...<", {}, "<when in_light='yes' hurt='no' do='back_away'/>");
        fight.give(1, "knife");
        fight.advance(20s);
        EXPECT_EQ(fight.group().cell, (Cell{2, 0}));
        EXPECT_TRUE(isShyOfTheTorch(fight, fight.group()));
        fight.play(word);
        EXPECT_FALSE(isShyOfTheTorch(fight, fight.group()));
        fight.until(Kind::ChampionHurt);
    }
}

TEST(Pursuit, OneThatBacksAwayIsCaughtByAPartyThatKeepsUp) {
    Fight fight("@<.......", {}, "<when in_light='yes' hurt='no' do='back_away'/>");
    fight.until(Kind::GroupStepped);
    const Ticks arrival = fight.group().stride.time.end();
    fight.play("forward");
    fight.advance(arrival + fight.group().stats.recoverTime - Ticks{2} - fight.now);
    EXPECT_EQ(fight.group().cell, (Cell{2, 0}));
}

TEST(Pursuit, AHurtMonsterChargesDownAStraightLine) {
    Fight fight("@....<");
    fight.until(Kind::GroupStepped);
    EXPECT_EQ(fight.group().stride.time.length, 1s);
    fight.group().mind.wasHurt = true;
    fight.until(Kind::GroupStepped);
    EXPECT_EQ(fight.group().stride.time.length, 500ms);
}

TEST(Ranks, MembersShiftToFillTheFrontAndALastSurvivorTakesTheCentre) {
    Fight fight("@<", {.guards = "nbMonsters='3'"}, "<life>2</life>");
    fight.play("wait:1 attack:2 wait:59");
    std::set<Slot> slots;
    for (const Monster& member : fight.group().members) slots.insert(member.slot);
    EXPECT_THAT(slots, testing::ElementsAre(Slot::NorthWest, Slot::SouthWest));
    fight.play("attack:2 wait:90");
    EXPECT_EQ(fight.monster().slot, Slot::Centre);
}

}  // namespace
}  // namespace cresset
