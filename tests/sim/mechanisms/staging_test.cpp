// Wide doors, obstacles, prizes and lives, and what wires do to groups and the party.
#include <stdexcept>

#include <gmock/gmock.h>

#include "sim/mechanisms.hpp"
#include "sim/passage.hpp"
#include "workshop.hpp"

namespace cresset {
namespace {

using std::chrono::seconds;

/// The lever is to the party's left, and has those actions.
DrawnWorld byLever(std::string_view drawing, const std::string& actions, const std::string& elements) {
    return worldWith(drawing, "<lever name='lever' x='0' y='0' side='north'>" + actions + "</lever>" + elements);
}

std::string mistakeIn(const std::string& elements) {
    try {
        worldWith("@.. ..#", elements);
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return {};
}

TEST(WideDoor, MovesAsOneAndWaitsForWhoeverPassesAnyLeaf) {
    auto world = worldWith("@. ..", "<door name='d' x='0' y='1' side='east'><leaf x='1' y='0' side='west'/></door>");
    EXPECT_FALSE(stepFrom(world, {0, 0}, Direction::East));
    world.play("use wait:40");
    EXPECT_TRUE(stepFrom(world, {0, 1}, Direction::East));
    execute(world, command::forward, world.events);
    switchMechanism(world, mechanismNamed(world, "d"), false, world.events);
    EXPECT_TRUE(isOn(world, "d"));
    world.advance(seconds{1});
    EXPECT_FALSE(isOn(world, "d"));
}

TEST(Obstacle, KeepsBothSidesOutUntilItIsBrokenForGood) {
    auto world =
        byLever("@.<", "<off ref='o'/>", "<obstacle name='o' x='1' y='0' life='9'><say>Crash</say></obstacle>");
    world.play("forward wait:200");
    EXPECT_EQ(world.party.at.cell.x, 0);
    EXPECT_TRUE(groupAt(world, {2, 0}));
    slay(world, {2, 0});
    int blows = 0;
    for (; !isOn(world, "o") && blows < 20; ++blows) world.play("attack:1");
    EXPECT_GT(blows, 1);
    EXPECT_EQ(textsRead(world), "Crash.");
    world.play("turn-left use right");
    EXPECT_EQ(world.party.at.cell.x, 1);
}

TEST(Prize, IsOnOnceItIsTakenAndCanBeLaidOutAgain) {
    auto world =
        byLever("@", "<appear ref='p'/><appear ref='p'/>", "<prize name='p' ref='gem' x='0' y='0' hidden='yes'/>");
    EXPECT_TRUE(world.here().items.empty());
    EXPECT_FALSE(isOn(world, "p"));
    world.play("turn-left use");
    EXPECT_EQ(world.here().items.size(), 1);
    world.play("take");
    EXPECT_TRUE(isOn(world, "p"));
    world.play("use use");
    EXPECT_FALSE(isOn(world, "p"));
    EXPECT_EQ(world.here().items.size(), 1);
}

TEST(Vanish, TakesAwayAPrizeUntakenAndAGroupAsDead) {
    auto world = byLever("@..", "<vanish ref='p g'/>",
                         "<prize name='p' ref='gem' x='1' y='0'/><group name='g' monster='statue' x='2' y='0'/><wire "
                         "name='w' when='dead(g)'/>");
    world.play("turn-left use right right");
    EXPECT_EQ(world.party.at.cell.x, 2);
    EXPECT_TRUE(world.here().items.empty());
    EXPECT_FALSE(isOn(world, "p"));
    EXPECT_TRUE(isOn(world, "w"));
}

TEST(MoveAction, IsFeltWhereItEnds) {
    auto world = byLever(
        "@...", "<move group='g' to='far'/><move to='near'/>",
        "<place name='near' x='1' y='0'/><place name='far' x='3' y='0'/><group name='g' monster='statue' x='2' y='0'/>"
        "<plate name='a' x='1' y='0'/><plate name='b' x='2' y='0'/><plate name='c' x='3' y='0'/>");
    world.play("turn-left use wait:2");
    EXPECT_TRUE(isOn(world, "a"));
    EXPECT_FALSE(isOn(world, "b"));
    EXPECT_TRUE(isOn(world, "c"));
}

TEST(AllDead, WaitsForEveryGroupAndForLairsThatAreOn) {
    auto world = byLever("@...", "<on ref='l'/>",
                         "<group monster='statue' x='2' y='0'/><wire name='clear' when='dead(*)'/>"
                         "<lair name='l' on='no' total='2' every='1'><group monster='statue' x='3' y='0'/></lair>");
    EXPECT_FALSE(isOn(world, "clear"));
    slay(world, {2, 0});
    EXPECT_TRUE(isOn(world, "clear"));
    world.play("turn-left use wait:5");
    slay(world, {3, 0});
    EXPECT_FALSE(isOn(world, "clear"));
    world.advance(seconds{2});
    slay(world, {3, 0});
    EXPECT_TRUE(isOn(world, "clear"));
}

TEST(DormantGroup, WakesToItsSignalOrToAWound) {
    const auto blowsAfter = [](std::string_view words) {
        auto world = byLever("@.", "", "<group monster='guard' x='1' y='0' Dir='west' when='lever'/>");
        world.here().groups[{0}].members.front().life = 1000;
        world.play(words);
        world.advance(seconds{10});
        return timesOf(world, Event::Kind::MonsterStruck);
    };
    EXPECT_EQ(blowsAfter(""), 0);
    EXPECT_GT(blowsAfter("turn-left use"), 0);
    EXPECT_GT(blowsAfter("attack:1 attack:1 attack:1"), 0);
}

TEST(Lives, RaiseThePartyAtTheStartUntilTheLast) {
    auto world = worldWith("@..", "<lives count='2'/>");
    const auto fall = [&] {
        world.play("forward");
        // Two blows in one tick cost one life.
        for (int blow = 0; blow < 2 && world.outcome == Outcome::Playing; ++blow) {
            harm(world, {{1000, 1000}}, partyTargets(world).front(), {}, world.events);
        }
        world.advance(seconds{1});
    };
    fall();
    EXPECT_EQ(world.outcome, Outcome::Playing);
    EXPECT_EQ(world.party.at.cell.x, 0);
    fall();
    EXPECT_EQ(world.outcome, Outcome::Dead);
}

TEST(Staging, MistakesAreNamed) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"<door x='0' y='0' side='east'><leaf x='1' y='0' side='west'/></door>", "already has a wall or a door"},
        {"<door x='0' y='0' side='east'><leaf x='1' y='1' side='east'/></door>", "open cell on both sides"},
        {"<obstacle x='0' y='0'/>", "in the cell of an obstacle"},
        {"<obstacle x='1' y='0'/><teleporter x='2' y='0' to='1,0'/>", "blocked by an obstacle"},
        {"<timer name='t' seconds='1'><appear ref='t'/></timer>", R"("t" is no prize)"},
        {"<timer seconds='1'><vanish ref='who'/></timer>", "no prize or group is named"},
        {"<place name='p' x='2' y='1'/><timer seconds='1'><move to='p'/></timer>", "a place where one can stand"},
        {"<group monster='statue' x='1' y='0' when='who'/>", "no mechanism is named"},
        {"<rock x='2' y='1'/>", "needs a look or an image"},
    };
    for (const auto& [elements, message] : mistakes) EXPECT_THAT(mistakeIn(elements), testing::HasSubstr(message));
}

}  // namespace
}  // namespace cresset
