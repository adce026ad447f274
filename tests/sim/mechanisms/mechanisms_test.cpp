// Doors, and what is on walls and in floors.
#include "sim/mechanisms.hpp"

#include <gmock/gmock.h>

#include "sim/inventory.hpp"
#include "sim/passage.hpp"
#include "workshop.hpp"

namespace cresset {
namespace {

using std::chrono::seconds;

Verdict onUse(const World& world) { return judge(world, command::Use{}); }

TEST(Doors, ALockedOneSpendsItsKeyOnce) {
    auto world = worldWith("@.", "<door name='d' x='0' y='0' side='east' key='key'/>");
    EXPECT_EQ(onUse(world), Verdict::Locked);
    hold(world, "key");
    world.play("stow:1 use");
    EXPECT_TRUE(isOn(world, "d"));
    EXPECT_FALSE(isCarried(world.party, world.content->items.find("key")));
    world.play("use use");
    EXPECT_TRUE(isOn(world, "d"));
    EXPECT_EQ(timesOf(world, Event::Kind::Unlocked), 1);
}

TEST(Doors, AWiredOneWorksByItsButtonAndNotByHand) {
    auto world = worldWith("@.", R"(<door name='d' x='0' y='0' side='east'/>
                                    <button x='0' y='0' side='north'><toggle ref='d'/></button>)");
    EXPECT_EQ(onUse(world), Verdict::Stuck);
    world.play("turn-left use");
    EXPECT_TRUE(isOn(world, "d"));
    world.play("use");
    EXPECT_FALSE(isOn(world, "d"));
}

TEST(Doors, OneWithLifeBreaksOpenForGood) {
    auto world = worldWith("@.", R"(<door name='d' x='0' y='0' side='east' life='6' hand='no'><say>In</say></door>
                                    <lever x='0' y='0' side='north'><close ref='d'/></lever>)");
    for (int blow = 0; blow < 6 && !isOn(world, "d"); ++blow) world.play("attack:1");
    EXPECT_EQ(timesOf(world, Event::Kind::DoorBroke), 1);
    EXPECT_EQ(textsRead(world), "In.");
    world.play("turn-left use right");
    EXPECT_EQ(world.party.at.cell, (Cell{1, 0}));
}

TEST(Doors, OneWithNoLifeNeverBreaks) {
    auto world = worldWith("@.", "<door name='d' x='0' y='0' side='east'/>");
    batter(world, mechanismNamed(world, "d"), 1'000'000, world.events);
    EXPECT_FALSE(isOn(world, "d"));
}

TEST(Doors, APortcullisStopsStepsButNotSight) {
    const auto world = worldWith("@.", "<portcullis x='0' y='0' side='east'/>");
    EXPECT_TRUE(canSeeAcross(world, {0, 0}, Direction::East));
    EXPECT_EQ(judge(world, command::forward), Verdict::Blocked);
}

TEST(Doors, ASecretOneAnswersLikeAWall) {
    const auto world = worldWith("@.", "<door x='0' y='0' side='east' secret='yes'/>");
    EXPECT_EQ(onUse(world), Verdict::Pointless);
    EXPECT_FALSE(canSeeAcross(world, {0, 0}, Direction::East));
}

TEST(Doors, OneWaitsForThePartyToPassAndThenShuts) {
    auto world = worldWith("@.", "<plate name='p' x='0' y='0'/><door name='d' x='0' y='0' side='east' when='p'/>");
    execute(world, command::forward, world.events);
    EXPECT_FALSE(isOn(world, "p"));
    EXPECT_TRUE(isOn(world, "d"));
    world.advance(world.party.move.time.length);
    EXPECT_FALSE(isOn(world, "d"));
}

TEST(Doors, OneWaitsForAMonsterToPassAndNeitherHangs) {
    auto world = worldWith("@#...", R"(<plate name='p' x='2' y='0'/><door name='d' x='2' y='0' side='east' when='p'/>
        <group monster='statue' x='2' y='0' Dir='east'><waypoint x='4' y='0'/></group>)");
    const Group& group = world.here().groups[{0}];
    while (group.cell.x == 2 && world.now < seconds(5)) world.advance(Ticks{1});
    world.advance(group.stride.time.length - Ticks{1});
    EXPECT_TRUE(isOn(world, "d"));
    world.advance(seconds(5));
    EXPECT_FALSE(isOn(world, "d"));
    EXPECT_EQ(group.cell, (Cell{4, 0}));
}

TEST(Doors, ShuttingOneInAReadyMonstersFaceDrawsAPartingBlow) {
    auto world = worldWith("@<", "<door x='0' y='0' side='east' open='yes'/>");
    world.here().groups[{0}].mind.alertness = Alertness::Hunting;
    execute(world, command::Use{}, world.events);
    EXPECT_EQ(timesOf(world, Event::Kind::MonsterParted), 1);
}

TEST(Buttons, ATimedOneRunsFromItsLatestPress) {
    auto world = worldWith("@", "<button name='b' x='0' y='0' side='east' seconds='2'/>");
    world.play("use wait:60 use wait:90");
    EXPECT_TRUE(isOn(world, "b"));
    world.play("wait:30");
    EXPECT_FALSE(isOn(world, "b"));
}

TEST(Levers, AreWorkedOnlyFromTheirOwnCell) {
    auto world = worldWith("@.", "<lever name='l' x='1' y='0' side='north'/>");
    const command::Use pull{mechanismNamed(world, "l")};
    EXPECT_EQ(judge(world, pull), Verdict::OutOfReach);
    EXPECT_EQ(judge(world, command::Use{{12345}}), Verdict::OutOfReach);
    world.play("forward");
    EXPECT_EQ(onUse(world), Verdict::Pointless);
    execute(world, pull, world.events);
    EXPECT_TRUE(isOn(world, "l"));
}

TEST(Locks, TakeOnlyTheirOwnKeyAndOnlyOnce) {
    auto world = worldWith("@", "<lock name='l' x='0' y='0' side='east' key='key'/>");
    hold(world, "gem");
    EXPECT_EQ(onUse(world), Verdict::Locked);
    hold(world, "key");
    world.play("use");
    EXPECT_TRUE(isOn(world, "l"));
    EXPECT_FALSE(world.party.held);
    hold(world, "key");
    EXPECT_EQ(onUse(world), Verdict::Pointless);
}

TEST(Alcoves, AreOnOnlyWhileTheyHoldWhatTheyWant) {
    auto world = worldWith("@", "<alcove name='a' x='0' y='0' side='east' wants='gem'><item ref='key'/></alcove>");
    EXPECT_FALSE(isOn(world, "a"));
    hold(world, "gem");
    world.play("use");
    EXPECT_TRUE(isOn(world, "a"));
    world.play("use");
    EXPECT_FALSE(isOn(world, "a"));
    EXPECT_TRUE(isCarried(world.party, world.content->items.find("gem")));
}

TEST(Chests, GiveUpTheirItemsOnceUnlockedAndOpen) {
    auto world = worldWith("@", "<chest x='0' y='0' side='east' key='key'><item ref='gem'/></chest>");
    EXPECT_EQ(judge(world, command::Take{}), Verdict::Pointless);
    EXPECT_EQ(onUse(world), Verdict::Locked);
    hold(world, "key");
    world.play("use take");
    EXPECT_TRUE(isCarried(world.party, world.content->items.find("gem")));
}

TEST(Inscriptions, AreReadOnComingToFaceThemAndOnUse) {
    auto world = worldWith("@.", "<inscription x='1' y='0' side='east'> Turn\n  back, Žofie </inscription>");
    world.play("forward turn-left turn-right use");
    EXPECT_EQ(textsRead(world), "Turn back, Žofie.Turn back, Žofie.Turn back, Žofie.");
}

TEST(Plates, FeelThePartyItemsAndMonstersThatWalk) {
    auto world = worldWith("@.#..", R"(<plate name='p' x='1' y='0'/><plate name='under' x='3' y='0'/>
        <plate name='below' x='4' y='0'/><group monster='statue' x='3' y='0'/><group monster='moth' x='4' y='0'/>)");
    EXPECT_TRUE(isOn(world, "under"));
    EXPECT_FALSE(isOn(world, "below"));
    slay(world, {3, 0});
    EXPECT_FALSE(isOn(world, "under"));
    world.play("forward");
    EXPECT_TRUE(isOn(world, "p"));
    world.play("back");
    EXPECT_FALSE(isOn(world, "p"));
    hold(world, "gem");
    world.play("throw wait:60");
    EXPECT_TRUE(isOn(world, "p"));
    world.play("forward take back");
    EXPECT_FALSE(isOn(world, "p"));
}

TEST(Plates, CanBeDeafToTheParty) {
    auto world = worldWith("@", "<plate name='p' x='0' y='0' party='no'/>");
    EXPECT_FALSE(isOn(world, "p"));
    hold(world, "gem");
    world.play("drop");
    EXPECT_TRUE(isOn(world, "p"));
}

TEST(Launchers, ShootOnceEachTimeTheyAreSetOff) {
    auto world =
        worldWith("@...", "<plate name='p' x='1' y='0'/><launcher x='3' y='0' side='east' missile='dart' when='p'/>");
    world.play("forward wait:120");
    EXPECT_EQ(timesOf(world, Event::Kind::ChampionHurt), 1);
    world.play("back forward wait:120");
    EXPECT_EQ(timesOf(world, Event::Kind::ChampionHurt), 2);
}

TEST(Launchers, WithAPeriodGoOnUntilTurnedOff) {
    auto world = worldWith("@#..", R"(<lever name='l' x='0' y='0' side='east'/>
        <launcher x='3' y='0' side='east' missile='dart' every='1' when='not l'/>)");
    world.play("wait:150 use wait:300");
    EXPECT_EQ(timesOf(world, Event::Kind::MissileLaunched), 3);
}

TEST(Spinners, TurnThePartyOnceAsItStepsIn) {
    auto world = worldWith("@..", "<spinner x='1' y='0' turn='around'/>");
    world.play("forward wait:120");
    EXPECT_EQ(world.party.at, (Placement{{1, 0}, Direction::West}));
}

TEST(Cressets, NeedAFlameAndRenewBeforeTheyDouse) {
    auto world = worldWith("@", "<cresset name='c' x='0' y='0' side='east'/>");
    world.play("hood");
    EXPECT_EQ(onUse(world), Verdict::NoFlame);
    world.play("hood use");
    EXPECT_TRUE(isOn(world, "c"));
    world.party.torch.fuel = seconds(30);
    world.play("use");
    EXPECT_TRUE(isOn(world, "c"));
    EXPECT_GT(world.party.torch.fuel, seconds(500));
    world.play("use");
    EXPECT_FALSE(isOn(world, "c"));
}

TEST(Cressets, ReviveTheFallenUnlessTheTorchIsHooded) {
    auto world = worldWith("@", "<cresset name='c' x='0' y='0' side='east' lit='yes'/>");
    world.party.champions.push_back(world.party.champions.front());
    world.party[Seat{1}].pools[Pool::Health] = 0;
    auto hooded = world;
    hooded.play("hood use");
    EXPECT_FALSE(isOn(hooded, "c"));
    world.play("use");
    EXPECT_TRUE(world.party[Seat{1}].isAlive());
    EXPECT_TRUE(isOn(world, "c"));
}

TEST(Cressets, NeverStrandAPartyWhoseTorchIsOut) {
    constexpr auto two = "<cresset name='c' x='0' y='0' side='east'/><cresset x='0' y='1' side='east' lit='yes'/>";
    auto nearFire = worldWith("@ .", two);
    nearFire.party.torch.fuel = {};
    EXPECT_EQ(onUse(nearFire), Verdict::NoFlame);
    nearFire.play("hood right use");
    EXPECT_GT(nearFire.party.torch.fuel, Ticks{});

    auto cutOff = worldWith("@ .", std::string(two) + "<wall x='0' y='0' side='south'/>");
    cutOff.party.torch.fuel = {};
    cutOff.play("use use");
    EXPECT_GT(cutOff.party.torch.fuel, Ticks{});
    EXPECT_GE(cutOff.now, seconds(3));
}

TEST(Lairs, KeepToBothOfTheirCaps) {
    auto world = worldWith("@#.", R"(<lair every='1' total='2'><group name='brood' monster='statue' x='2' y='0'/></lair>
                                     <wire name='over' when='dead(brood)'/>)");
    world.advance(seconds(5));
    EXPECT_EQ(world.here().groups.size(), 1);
    slay(world, {2, 0});
    EXPECT_FALSE(isOn(world, "over"));
    world.advance(seconds(5));
    slay(world, {2, 0});
    EXPECT_TRUE(isOn(world, "over"));
    world.advance(seconds(5));
    EXPECT_EQ(world.here().groups.size(), 2);
    EXPECT_TRUE(world.here().agenda.empty());
}

TEST(Lairs, SendNothingIntoTheParty) {
    auto world = worldWith("@.", "<lair total='1'><group monster='statue' x='0' y='0'/></lair>");
    world.advance(seconds(2));
    EXPECT_EQ(world.here().groups.size(), 0);
    world.play("forward wait:60");
    EXPECT_EQ(world.here().groups.size(), 1);
}

TEST(Mechanisms, ThatAreIdleAreOnNoListThatATickReads) {
    auto world = worldWith("@.....", R"(<lever name='l' x='0' y='0' side='east' on='yes'/>
        <wall x='0' y='0' side='east'/><door x='1' y='0' side='east' when='l'/><plate x='2' y='0'/>
        <item ref='gem' x='2' y='0'/><teleporter x='3' y='0' to='5,0'/><spinner x='4' y='0'/>
        <region x='0' y='0' width='3'/><cresset x='1' y='0' side='north' lit='yes'/><timer seconds='1' on='yes'/>)");
    world.advance(seconds(2));
    EXPECT_TRUE(world.here().agenda.empty());
}

}  // namespace
}  // namespace cresset
