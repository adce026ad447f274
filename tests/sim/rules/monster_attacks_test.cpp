// Monsters' blows, and how the party gets out of their way.
#include <gmock/gmock.h>

#include "armoury.hpp"
#include "support/printing.hpp"

namespace cresset {
namespace {

constexpr std::string_view yard = "... .@< ...";

/// Runs until the guard has noticed the party and is about to wind up.
void squareUp(Fight& fight) {
    fight.monster().strikesAt = 10s;
    fight.advance(Ticks{60});
}

TEST(MonsterAttacks, TheBlowFallsAsTheWindUpEnds) {
    Fight fight("@<");
    fight.until(Kind::MonsterWoundUp);
    const Ticks start = fight.now;
    EXPECT_EQ(fight.until(Kind::ChampionHurt).amount, 10);
    EXPECT_EQ(fight.now - start, Ticks{30});
}

TEST(MonsterAttacks, ADodgeTimedToTheWindUpIsFreeAndOpensTheFlank) {
    Fight fight(yard);
    fight.until(Kind::MonsterWoundUp);
    fight.play("left forward turn-right attack:1");
    EXPECT_EQ(fight.all(Kind::MonsterStruck).size(), 1U);
    EXPECT_EQ(fight.total(Kind::ChampionHurt), 0);
    EXPECT_EQ(fight.all(Kind::MonsterHurt).at(0).exposure, Exposure::Flank);
}

TEST(MonsterAttacks, SteppingAwayFromOneThatIsReadyDrawsAPartingBlowThatCannotMiss) {
    Fight fight(yard, {}, "<attack damage='10' accuracy='-100'/>");
    squareUp(fight);
    fight.play("back");
    EXPECT_EQ(fight.all(Kind::MonsterParted).size(), 1U);
    EXPECT_EQ(fight.total(Kind::ChampionHurt), 10);
}

TEST(MonsterAttacks, OneThatIsRecoveringCannotPart) {
    Fight fight(yard);
    fight.until(Kind::MonsterStruck);
    fight.play("back");
    EXPECT_TRUE(fight.all(Kind::MonsterParted).empty());
}

TEST(MonsterAttacks, OnlyOneThatTurnsAndStrikesPartsAtItsFlank) {
    for (const bool whirls : {false, true}) {
        Fight fight(yard, {}, fmt::format("<turns_and_strikes>{}</turns_and_strikes>", whirls));
        squareUp(fight);
        fight.monster().facing = Direction::North;
        fight.order("back");
        EXPECT_EQ(fight.total(Kind::ChampionHurt), whirls ? 10 : 0);
    }
}

TEST(MonsterAttacks, TurningAndStrikingInOneMoveSavesTheTurn) {
    const auto tickOfBlow = [](std::string_view guard) {
        Fight fight("@^", {}, guard);
        fight.group().mind.alertness = Alertness::Hunting;
        fight.until(Kind::ChampionHurt);
        return fight.now;
    };
    EXPECT_GE(tickOfBlow("") - tickOfBlow("<turns_and_strikes>yes</turns_and_strikes>"), Ticks{30});
}

TEST(MonsterAttacks, ASweepCatchesAPartyThatHasGoneRoundToItsSide) {
    for (const std::string_view range : {"melee", "sweep"}) {
        Fight fight(yard, {}, fmt::format("<strike_time>1</strike_time><attack range='{}' damage='10'/>", range));
        fight.until(Kind::MonsterWoundUp);
        fight.play("left forward turn-right");
        fight.until(Kind::MonsterStruck);
        EXPECT_EQ(fight.total(Kind::ChampionHurt), range == "sweep" ? 10 : 0);
    }
}

TEST(MonsterAttacks, ThePartyTooIsHurtMoreFromTheSideAndTheBackRowTakesWhatComesFromBehind) {
    const auto blowOn = [](Direction facing) { return Fight("@<", {.facing = facing}).until(Kind::ChampionHurt); };
    EXPECT_THAT(blowOn(Direction::East).seat, testing::AnyOf(Seat{0}, Seat{1}));
    EXPECT_EQ(blowOn(Direction::North).amount, 15);
    EXPECT_THAT(blowOn(Direction::North).seat, testing::AnyOf(Seat{1}, Seat{3}));
    EXPECT_EQ(blowOn(Direction::West).amount, 20);
    EXPECT_THAT(blowOn(Direction::West).seat, testing::AnyOf(Seat{2}, Seat{3}));
    EXPECT_EQ(blowOn(Direction::West).from, Direction::East);
}

TEST(MonsterAttacks, DifficultyScalesWhatThePartyTakes) {
    for (const auto& [word, amount] : {std::pair("difficulty:easy", 6), std::pair("difficulty:hard", 14)}) {
        Fight fight("@<");
        fight.order(word);
        EXPECT_EQ(fight.until(Kind::ChampionHurt).amount, amount);
    }
}

TEST(MonsterAttacks, OnlyAnAttackWithReachGetsPastAnAlly) {
    const auto strikers = [](std::string_view guard) {
        Fight fight("@<", {.guards = "nbMonsters='4'"}, guard);
        fight.advance(4s);
        std::set<Slot> slots;
        for (const Event& event : fight.all(Kind::MonsterStruck)) slots.insert(event.slot);
        return slots;
    };
    EXPECT_THAT(strikers(""), testing::ElementsAre(Slot::NorthWest, Slot::SouthWest));
    EXPECT_EQ(strikers("<attack range='reach'/>").size(), 4U);
}

TEST(MonsterAttacks, AnArcherShootsFromWhereItStandsAndCanBeSidestepped) {
    Fight fight("@....< .#####", {}, "<attack missile='dart'/><when party_within='2' do='back_away'/>");
    EXPECT_EQ(fight.until(Kind::ChampionHurt).amount, 5);
    EXPECT_EQ(fight.group().cell, (Cell{5, 0}));
    fight.until(Kind::MissileLaunched);
    fight.play("right");
    fight.until(Kind::MissileLanded);
    EXPECT_EQ(fight.total(Kind::ChampionHurt), 5);
}

TEST(MonsterAttacks, AnArcherGivesGroundBetweenShotsAndFightsWhenCornered) {
    constexpr std::string_view archer = "<attack missile='dart'/><when party_within='2' do='back_away'/>";
    Fight roomy("@<....", {}, archer);
    roomy.advance(20s);
    EXPECT_EQ(roomy.group().cell, (Cell{3, 0}));
    Fight cornered("@<", {}, archer);
    cornered.advance(10s);
    EXPECT_GE(cornered.all(Kind::ChampionHurt).size(), 3U);
}

TEST(MonsterAttacks, WhenTheLastChampionFallsTheGameIsOver) {
    Fight fight("@<", {}, "<attack damage='500'/>");
    fight.play("wait:100000");
    EXPECT_EQ(fight.outcome, Outcome::Dead);
    EXPECT_EQ(fight.all(Kind::ChampionDied).size(), 4U);
    EXPECT_EQ(fight.all(Kind::PartyDied).size(), 1U);
    EXPECT_LT(fight.now, 20s);
    EXPECT_EQ(fight.verdictOn("turn-left"), Verdict::Dead);
}

}  // namespace
}  // namespace cresset
