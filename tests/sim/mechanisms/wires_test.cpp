// Signals, actions and logic.
#include <gmock/gmock.h>

#include "sim/agenda.hpp"
#include "sim/mechanisms.hpp"
#include "workshop.hpp"

namespace cresset {
namespace {

using std::chrono::seconds;

/// The levers `a`, which the party faces, and `b`, to its left.
DrawnWorld atLevers(const std::string& elements) {
    return worldWith("@#.",
                     "<lever name='a' x='0' y='0' side='east'/><lever name='b' x='0' y='0' side='north'/>" + elements);
}

/// For neither lever, a, both, and b.
std::string truthOf(std::string_view signal) {
    auto world = atLevers(fmt::format("<wire name='w' when='{}'/>", signal));
    std::string truth;
    for (const char* words : {"", "use", "turn-left use", "turn-right use"}) {
        world.play(words);
        truth += isOn(world, "w") ? '1' : '0';
    }
    return truth;
}

TEST(Signals, JoinByNotThenAndThenOr) {
    EXPECT_EQ(truthOf("a and b"), "0010");
    EXPECT_EQ(truthOf("A OR b"), "0111");
    EXPECT_EQ(truthOf("not a and b"), "0001");
    EXPECT_EQ(truthOf("not(a and b)"), "1101");
    EXPECT_EQ(truthOf("a and not b or b and not a"), "0101");
    EXPECT_EQ(truthOf(" ( a or b )and not not a"), "0110");
}

TEST(Signals, ThatHoldFromTheStartHaveActedUnseenBeforeTheFirstTick) {
    auto world =
        worldWith("@.", "<lever name='l' x='0' y='0' side='north'/><door x='0' y='0' side='east' when='not l'/>");
    EXPECT_EQ(judge(world, command::forward), Verdict::Allowed);
}

TEST(Signals, NeverFlickerWhileTheirCausesSettle) {
    auto world = atLevers(R"(<wire when='a and not copy'><say>Flicker</say></wire>
                             <wire name='copy' when='first'/><wire name='first' when='a'/>)");
    world.play("use use use");
    EXPECT_EQ(textsRead(world), "");
}

TEST(Wires, ActOnEachRiseOrOnlyOnceOrOnlyIf) {
    auto world = atLevers(R"(<wire when='a'><say>Each</say></wire><wire when='a' once='yes'><say>Once</say></wire>
                             <wire when='a' if='b' once='yes'><say>If</say></wire>)");
    world.play("use use turn-left use turn-right use use use");
    EXPECT_EQ(textsRead(world), "Each.Once.Each.If.Each.");
}

TEST(Wires, WithADelayMayLoopAndActOncePerTick) {
    auto world =
        atLevers("<wire when='a' after='0'><off ref='a'/></wire><wire when='not a' after='0'><on ref='a'/></wire>");
    world.advance(Ticks{100});
    EXPECT_EQ(timesOf(world, Event::Kind::MechanismOn), 50);
}

TEST(Wires, ALongChainSettlesAtOnce) {
    constexpr int length = 3000;
    std::string chain = "<wire name='w0' when='a'/>";
    for (int link = length; link > 0; --link) chain += fmt::format("<wire name='w{}' when='w{}'/>", link, link - 1);
    auto world = atLevers(chain);
    execute(world, command::Use{}, world.events);
    EXPECT_TRUE(isOn(world, fmt::format("w{}", length)));
}

TEST(Counters, CountUpAndDownAndAreReset) {
    auto world = atLevers(R"(<counter name='c' when='a' to='2'/><wire when='b'><count ref='c' by='-1'/></wire>
                             <button x='0' y='0' side='west'><reset ref='c'/></button>)");
    world.play("use use");
    EXPECT_FALSE(isOn(world, "c"));
    world.play("use");
    EXPECT_TRUE(isOn(world, "c"));
    world.play("turn-left use");
    EXPECT_FALSE(isOn(world, "c"));
    world.play("turn-left use turn-right turn-right use use");
    EXPECT_FALSE(isOn(world, "c"));
    world.play("use use");
    EXPECT_TRUE(isOn(world, "c"));
}

TEST(Timers, RunTheirTimeWhateverStartedThem) {
    auto world = atLevers("<timer name='t' when='a' seconds='2'/>");
    world.play("use use");
    world.advance(Ticks{119} - world.now);
    EXPECT_TRUE(isOn(world, "t"));
    world.advance(Ticks{1});
    EXPECT_FALSE(isOn(world, "t"));
}

TEST(Timers, WithAPauseBeatUntilStopped) {
    auto world = atLevers("<timer when='not a' seconds='1' pause='2'><say>Beat</say></timer>");
    world.play("wait:450 use wait:600");
    EXPECT_EQ(textsRead(world), "Beat.Beat.Beat.");
}

TEST(Timers, GoOnAfterTheAgendaIsRebuilt) {
    auto world = atLevers("<timer name='t' seconds='1' on='yes'/>");
    world.here().agenda.clear();
    rebuildAgenda(world.here());
    world.advance(seconds(1));
    EXPECT_FALSE(isOn(world, "t"));
}

TEST(Regions, ActAsThePartyEntersAndNotAsItWalksWithin) {
    auto world = worldWith("@...", R"(<region name='r' x='1' y='0' width='2'><say>In</say></region>
                                      <region x='0' y='0' once='yes'><say>Start</say></region>)");
    world.play("wait:1 forward forward forward");
    EXPECT_FALSE(isOn(world, "r"));
    world.play("back back back");
    EXPECT_EQ(textsRead(world), "Start.In.In.");
}

TEST(Tallies, HoldOnceEveryGroupOfTheNameIsDead) {
    auto world = worldWith("@#...", R"(<wire name='w' when='dead(pair)'/><group monster='statue' x='4' y='0'/>
        <group name='pair' monster='statue' x='2' y='0' nbMonsters='3'/><group name='Pair' monster='statue' x='3' y='0'/>)");
    slay(world, {2, 0});
    EXPECT_FALSE(isOn(world, "w"));
    slay(world, {3, 0});
    EXPECT_TRUE(isOn(world, "w"));
}

TEST(Actions, FindASecretOnceSetTheGoalAndWin) {
    auto world = atLevers("<wire when='a'><secret/><goal>Pull b</goal></wire><wire when='b'><secret/><win/></wire>");
    world.play("use use use");
    EXPECT_EQ(timesOf(world, Event::Kind::SecretFound), 1);
    EXPECT_EQ(secretsOf(world).found, 1);
    EXPECT_EQ(secretsOf(world).total, 2);
    EXPECT_EQ(world.goal, "Pull b");
    EXPECT_EQ(timesOf(world, Event::Kind::GoalChanged), 1);
    world.play("turn-left use");
    EXPECT_EQ(world.outcome, Outcome::Won);
    EXPECT_EQ(timesOf(world, Event::Kind::GameWon), 1);
}

}  // namespace
}  // namespace cresset
