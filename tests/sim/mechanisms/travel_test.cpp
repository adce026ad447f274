// Pits, teleporters and stairs.
#include <set>

#include <gmock/gmock.h>

#include "sim/mechanisms.hpp"
#include "sim/passage.hpp"
#include "support/dice.hpp"
#include "workshop.hpp"

namespace cresset {
namespace {

using std::chrono::seconds;

DrawnWorld twoFloors(std::string top, std::string bottom = {}) {
    return worldWith({{"top", "@...", {.level = "below='bottom' goal='Go down'", .with = std::move(top)}},
                      {"bottom", "@...", {.level = "goal='Go on'", .with = std::move(bottom)}}});
}

int healthLost(const World& world) { return 40 - world.party[Seat{0}].pools[Pool::Health]; }

TEST(Pits, DropAndHarmThePartyAsItsStepEnds) {
    auto world = twoFloors("<pit x='1' y='0' harm='7'/>");
    execute(world, command::forward, world.events);
    world.advance(world.party.move.time.length - Ticks{1});
    EXPECT_EQ(world.level->stem, "top");
    world.advance(Ticks{1});
    EXPECT_EQ(world.level->stem, "bottom");
    EXPECT_EQ(world.party.at, (Placement{{1, 0}, Direction::East}));
    EXPECT_EQ(healthLost(world), 7);
    EXPECT_EQ(timesOf(world, Event::Kind::PartyFell), 1);
}

TEST(Pits, ThatAreShutCanBeWalkedOver) {
    auto world = twoFloors("<pit x='1' y='0' open='no'/>");
    world.play("forward wait:60 forward");
    EXPECT_EQ(world.level->stem, "top");
}

TEST(Pits, ThatOpenTakeMonstersAndItemsButNotFliers) {
    auto world = twoFloors(R"(<lever name='l' x='0' y='0' side='north'/><pit x='2' y='0' when='l'/>
        <pit x='3' y='0' when='l'/><item ref='gem' x='3' y='0'/><wire name='gone' when='dead(s)'/>
        <group name='s' monster='statue' x='2' y='0' nbMonsters='2'><item ref='key'/></group><group monster='moth' x='3' y='0'/>)");
    world.play("turn-left use wait:60");
    EXPECT_FALSE(groupAt(world, {2, 0}));
    EXPECT_TRUE(groupAt(world, {3, 0}));
    EXPECT_TRUE(isOn(world, "gone"));
    const LevelState& below = world.states[1];
    ASSERT_EQ(below.groups.size(), 1);
    const Group& fallen = below.groups[below.occupants[{2, 0}]];
    EXPECT_THAT(fallen.members, testing::AllOf(testing::SizeIs(2), testing::Each(testing::Field(&Monster::life, 5))));
    EXPECT_EQ(fallen.stack.size(), 1U);
    EXPECT_EQ(thingsAt(below.items, {3, 0}).size(), 1U);
    EXPECT_TRUE(world.here().items.empty());
}

TEST(Pits, SendDownTheStackOfAGroupThatTheFallKills) {
    auto world = twoFloors("<pit x='3' y='0' harm='99'/><group monster='statue' x='3' y='0'><item ref='key'/></group>");
    world.advance(seconds(1));
    EXPECT_EQ(thingsAt(world.states[1].items, {3, 0}).size(), 1U);
}

TEST(Pits, DropAThrownItemOnAPlateBelow) {
    auto world = twoFloors("<pit x='1' y='0' to='0,0'/><pit x='3' y='0'/>", "<plate name='p' x='3' y='0'/>");
    hold(world, "gem");
    world.play("throw wait:120 forward");
    EXPECT_TRUE(isOn(world, "p"));
}

TEST(Pits, AreShunnedByMonstersThatWalk) {
    auto world = twoFloors("<pit x='2' y='0'/><group monster='guard' x='3' y='0' Dir='west'/>");
    world.advance(seconds(10));
    EXPECT_TRUE(groupAt(world, {3, 0}));
}

TEST(Pits, InARingEndWithinTheTick) {
    auto world = twoFloors("<pit x='1' y='0'/>", "<pit x='1' y='0' level='top'/>");
    hold(world, "gem");
    world.play("forward wait:300 drop wait:300");
    EXPECT_EQ(timesOf(world, Event::Kind::PartyFell), 1);
    EXPECT_EQ(world.states[0].items.size() + world.states[1].items.size(), 1U);
}

TEST(Teleporters, MayLeadToEachOther) {
    auto world =
        worldWith("@.#..", "<teleporter x='1' y='0' to='3,0'/><teleporter x='3' y='0' to='1,0' facing='west'/>");
    world.play("forward wait:120");
    EXPECT_EQ(world.party.at, (Placement{{3, 0}, Direction::East}));
    world.play("forward back wait:120");
    EXPECT_EQ(world.party.at, (Placement{{1, 0}, Direction::West}));
}

TEST(Teleporters, ThatComeOnTogetherSendNobodyStraightBack) {
    auto world = worldWith("@#.", R"(<lever name='l' x='0' y='0' side='east'/>
        <teleporter x='0' y='0' to='2,0' when='l'/><teleporter x='2' y='0' to='0,0' when='l'/>)");
    world.play("use wait:120");
    EXPECT_EQ(world.party.at.cell, (Cell{2, 0}));
}

TEST(Teleporters, PutWhoeverFindsTheCellTakenBesideIt) {
    auto world = worldWith("@.#...#.", R"(<teleporter x='1' y='0' to='3,0'/><teleporter x='7' y='0' to='3,0'/>
        <group monster='statue' x='3' y='0'/><group monster='statue' x='7' y='0' nbMonsters='4'/>)");
    world.play("wait:60 forward");
    EXPECT_EQ(groupAt(world, {4, 0}).index, 1);
    EXPECT_EQ(world.party.at.cell, (Cell{5, 0}));
}

TEST(Teleporters, WaitUntilThereIsRoom) {
    auto world = worldWith("@.#.", "<teleporter x='1' y='0' to='3,0'/><group monster='statue' x='3' y='0'/>");
    world.play("forward wait:120");
    EXPECT_EQ(world.party.at.cell, (Cell{1, 0}));
    slay(world, {3, 0});
    world.advance(seconds(1));
    EXPECT_EQ(world.party.at.cell, (Cell{3, 0}));
}

TEST(Teleporters, TellPlatesAndRegionsAtBothEnds) {
    auto world = worldWith("@.#.", R"(<teleporter x='1' y='0' to='3,0'/><region name='from' x='1' y='0'/>
                                      <plate name='to' x='3' y='0'/>)");
    world.play("forward");
    EXPECT_FALSE(isOn(world, "from"));
    EXPECT_TRUE(isOn(world, "to"));
}

TEST(Stairs, HoldThePartyForASecondAndLevelsKeepTheirState) {
    auto world = twoFloors("<lever name='l' x='0' y='0' side='north'/><stairs x='1' y='0' level='bottom' to='foot'/>",
                           "<place name='foot' x='3' y='0' facing='west'/><stairs x='3' y='0' level='top' to='1,0'/>");
    EXPECT_EQ(world.goal, "Go down");
    world.play("turn-left use right");
    EXPECT_EQ(world.party.at, (Placement{{3, 0}, Direction::West}));
    EXPECT_EQ(world.party.move.time.length, seconds(1));
    EXPECT_EQ(world.goal, "Go on");
    world.play("wait:120 forward back");
    EXPECT_EQ(world.level->stem, "top");
    EXPECT_TRUE(isOn(world, "l"));
    EXPECT_EQ(world.goal, "Go on");
    EXPECT_EQ(timesOf(world, Event::Kind::LevelEntered), 2);
}

TEST(Stairs, LeaveNoEventThatNamesAThingOfTheOldLevel) {
    auto world = twoFloors("<lever x='0' y='0' side='north'/><stairs x='1' y='0' level='bottom'/>");
    world.play("turn-left use right");
    EXPECT_THAT(world.events, testing::Each(testing::Field(&Event::mechanism, Id<Mechanism>{})));
}

TEST(Stairs, DrawAPartingBlow) {
    auto world =
        twoFloors("<stairs x='0' y='0' side='east' level='bottom'/><group monster='guard' x='1' y='0' Dir='west'/>");
    Group& guard = world.here().groups[{0}];
    guard.mind.alertness = Alertness::Hunting;
    guard.members.front().strikesAt = seconds(5);
    world.play("use wait:1");
    EXPECT_EQ(world.level->stem, "bottom");
    EXPECT_GT(healthLost(world), 0);
}

TEST(Stairs, ToALevelThatTheWorldLacksDoNothing) {
    const auto both = twoFloors("<stairs x='1' y='0' level='bottom'/>");
    DrawnWorld alone(*both.content, std::make_shared<const Level>(both.levels.front()), defaultSeed);
    alone.play("forward wait:60 forward");
    EXPECT_EQ(alone.party.at.cell, (Cell{2, 0}));
}

constexpr int mazeSide = 4;

/// Carriers that blink or follow plates, and lead anywhere on either level, among wanderers that carry things.
std::string mazeOfCarriers(Random& random) {
    std::string text =
        "<timer name='t0' seconds='0.4' pause='1.1'/><timer name='t1' seconds='1' pause='0.3'/>"
        "<plate name='t2' x='1' y='1'/><lair total='3' every='1' alive='3'><group monster='statue' x='2' "
        "y='2'/></lair>";
    for (int index = 1; index < mazeSide * mazeSide; ++index) {
        const std::string at = fmt::format("x='{}' y='{}'", index % mazeSide, index / mazeSide);
        const int to = (index + random.between(1, mazeSide * mazeSide - 1)) % (mazeSide * mazeSide);
        if (oneIn(2, random)) {
            text += fmt::format("<{} {} level='{}' to='{},{}' {}/>", anyText({"pit harm='0'", "teleporter"}, random),
                                at, anyText({"a", "b"}, random), to % mazeSide, to / mazeSide,
                                anyText({"", "when='t0'", "when='t1'", "when='not t2'"}, random));
        }
        if (oneIn(3, random)) {
            text += fmt::format("<group monster='{}' {} nbMonsters='{}' orders='wander'/><item ref='gem' {}/>",
                                anyText({"statue", "moth"}, random), at, random.between(1, 4), at);
        }
    }
    return text;
}

struct Census {
    std::size_t monsters = 0;  ///< But for those of lairs.
    std::size_t items = 0;
    std::size_t clashes = 0;

    friend bool operator==(const Census&, const Census&) = default;
};

Census censusOf(const World& world) {
    Census census;
    for (std::size_t index = 0; index < world.states.size(); ++index) {
        const LevelState& level = world.states[index];
        std::set<Cell> taken;
        if (&level == &world.here()) taken.insert(world.party.at.cell);
        for (Id<Group> id{0}; id.index < level.groups.size(); ++id.index) {
            const Group& group = level.groups[id];
            census.monsters += group.members.size();
            if (group.isAlive() && (!taken.insert(group.cell).second || level.occupants[group.cell] != id))
                ++census.clashes;
        }
        for (const MechanismAt& at : thingsAt(world.levels[index].mechanismCells, {2, 2}))
            census.monsters -= level[at.id].count;
        census.items += level.items.size();
    }
    return census;
}

TEST(Travel, HoweverThingsArriveNoCellIsSharedAndNothingVanishes) {
    std::ptrdiff_t journeys = 0;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        Random random{seed};
        constexpr auto hall = "@... .... .... ....";
        auto world =
            worldWith({{"a", hall, {.with = mazeOfCarriers(random)}}, {"b", hall, {.with = mazeOfCarriers(random)}}});
        const Census atStart = censusOf(world);
        for (int tick = 0; tick < 900; ++tick) {
            execute(world, command::Step{static_cast<Side>(random.between(0, 3))}, world.events);
            world.advance(Ticks{1});
            ASSERT_TRUE(censusOf(world) == atStart) << "seed " << seed << ", tick " << tick;
        }
        journeys += timesOf(world, Event::Kind::PartyFell) + timesOf(world, Event::Kind::PartyTeleported);
    }
    EXPECT_GT(journeys, 30);
}

}  // namespace
}  // namespace cresset
