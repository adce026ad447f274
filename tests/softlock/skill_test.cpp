// Puzzles that are sound, and would seem not to be to a search that knew less.
#include "searched.hpp"

namespace cresset::softlock {
namespace {

TEST(Sound, ALevelWithNoWinIsNotJudged) {
    EXPECT_EQ(findingIn("@.#.", R"(<pit x="1" y="0" to="3,0"/>)"), Finding{"no_goal"});
}

TEST(Sound, OfTwoDelaysThatStartTogetherTheShorterEndsFirst) {
    const auto withReopeningAfter = [](const std::string& seconds) {
        return findingIn("@..", goalAt(2) + R"(<portcullis name="gate" x="1" y="0" side="east" open="yes"/>
            <inscription name="curse" x="0" y="0" side="north">Wait.</inscription>
            <wire when="curse" after="2"><close ref="gate"/></wire>
            <wire when="curse" after=")" +
                                    seconds + R"("><open ref="gate"/></wire>)");
    };
    EXPECT_EQ(withReopeningAfter("5"), proven());
    EXPECT_EQ(withReopeningAfter("1").back(), R"(wait for the delay after the inscription "curse" at 0,0)");
}

TEST(Sound, NobodyGetsThroughAGateThatIsOpenForAnInstant) {
    EXPECT_EQ(findingIn(".@.", goalAt(0) + R"(<portcullis name="gate" x="1" y="0" side="east"/>
        <lever name="lever" x="1" y="0" side="north" once="yes"><open ref="gate"/></lever>
        <wire when="lever" after="0.1"><close ref="gate"/></wire>)"),
              proven());
}

TEST(Sound, ALureIsLedThroughGatesThatAreNeverOpenTogether) {
    const Finding way = findingIn("<.@.", R"(<lever name="lock" x="2" y="0" side="north"/>
        <portcullis x="0" y="0" side="east" when="lock"/> <portcullis x="2" y="0" side="east" when="not lock"/>
        <plate x="3" y="0" party="no" items="no"><win/></plate>)");
    // So the level can be won for as long as the guard lives.
    EXPECT_EQ(way.back(), "kill the guard at 0,0");
}

TEST(Sound, AKeyIsTakenOffATrapFromTheNextCell) {
    EXPECT_EQ(findingIn(".@.", goalAt(0) + R"(<door x="0" y="0" side="east" key="key"/> <item ref="key" x="2" y="0"/>
        <place name="back" x="1" y="0"/> <region x="2" y="0"><move to="back"/></region>)"),
              proven());
}

TEST(Sound, PitsThatMoveAreCrossedOnTheBeat) {
    EXPECT_EQ(findingIn("@...", goalAt(3) + R"(<timer name="beat" seconds="1" pause="1"/>
        <pit x="1" y="0" to="0,0" when="beat"/> <pit x="2" y="0" to="0,0" when="beat"/>)"),
              proven());
}

TEST(Sound, TeleportersThatLeadToEachOther) {
    EXPECT_EQ(
        findingIn("@.#..", goalAt(4) + R"(<teleporter x="1" y="0" to="3,0"/> <teleporter x="3" y="0" to="1,0"/>)"),
        proven());
}

TEST(Sound, WhatCanBeBrokenIsNoBarrier) {
    EXPECT_EQ(findingIn("@...", goalAt(3) + R"(<door x="0" y="0" side="east" key="key" life="9"/>
        <obstacle x="2" y="0" life="9"/>)"),
              proven());
}

TEST(Sound, ASpellLightsACressetAcrossAPitButNotThroughBars) {
    const std::string level = R"(<pit x="1" y="0" to="0,0"/> <cresset x="3" y="0" side="east"><win/></cresset>)";
    EXPECT_EQ(findingIn("@...", level), proven());
    EXPECT_EQ(findingIn("@...", level + R"(<portcullis x="2" y="0" side="east" hand="no"/>)"),
              Finding{"no way at all"});
}

TEST(Sound, AThrowGoesThroughATeleporter) {
    EXPECT_EQ(findingIn("@..#.", R"(<pit x="1" y="0" to="0,0"/> <teleporter x="2" y="0" to="4,0"/>
        <plate x="4" y="0"><win/></plate>)"),
              proven());
}

TEST(Sound, ALauncherLightsACressetOnceItsWayIsOpen) {
    const std::string level = R"(<launcher x="2" y="0" side="west" missile="fire" every="2"/>
        <cresset x="4" y="0" side="east"><win/></cresset> <lever name="lever" x="0" y="0" side="north"/>)";
    EXPECT_EQ(findingIn("@#...", level + R"(<portcullis x="3" y="0" side="east" when="lever"/>)"), proven());
    EXPECT_EQ(findingIn("@#...", level + R"(<portcullis x="3" y="0" side="east" hand="no"/>)"),
              Finding{"no way at all"});
}

TEST(Sound, AKeyFallsThroughATrapdoor) {
    EXPECT_EQ(findingIn(".@.#.", goalAt(0) + R"(<door x="0" y="0" side="east" key="key"/> <item ref="key" x="4" y="0"/>
        <lever name="lever" x="1" y="0" side="north"/> <pit x="4" y="0" to="2,0" when="lever"/>)"),
              proven());
}

TEST(Sound, AnArenaOpensWhenItsMonstersAreDead) {
    EXPECT_EQ(findingIn(".@...", goalAt(0) + R"x(<portcullis name="gate" x="1" y="0" side="east" open="yes"/>
        <region name="arena" x="3" y="0" once="yes" if="not dead(foes)"><close ref="gate"/></region>
        <group name="foes" monster="guard" x="4" y="0"/> <wire when="dead(foes)"><open ref="gate"/></wire>)x"),
              proven());
}

TEST(Sound, ACounterIsCountedUpAndDown) {
    EXPECT_EQ(findingIn("@.", R"(<counter name="sum" to="5"><win/></counter>
        <button x="0" y="0" side="north"><count ref="sum" by="2"/></button>
        <button x="1" y="0" side="north"><count ref="sum" by="-3"/></button>)"),
              proven());
}

}  // namespace
}  // namespace cresset::softlock
