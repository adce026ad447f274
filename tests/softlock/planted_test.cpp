// Each test plants one kind of soft-lock, and then mends it.
#include "searched.hpp"

namespace cresset::softlock {
namespace {

using testing::ElementsAre;

TEST(Planted, TheOnlyKeySpentOnTheWrongDoor) {
    const std::string level = goalAt(4) + R"(<item ref="key" x="2" y="0"/>
        <door x="1" y="0" side="west" key="key"/> <door x="3" y="0" side="east" key="key"/>)";
    EXPECT_THAT(findingIn(".@...", level), ElementsAre(R"(take "key" at 2,0)", R"(spend "key" on the door at 1,0)"));
    EXPECT_EQ(findingIn(".@...", level + R"(<item ref="key" x="0" y="0"/>)"), proven());
}

TEST(Planted, TheJailersKeySpentOnAChest) {
    const auto withChestKey = [](const std::string& key) {
        return findingIn("@...", goalAt(3) + R"(<group monster="jailer" x="1" y="0"/>
            <lock name="lock" x="2" y="0" side="north" key="key"/> <portcullis x="2" y="0" side="east" when="lock"/>
            <chest x="0" y="0" side="north" key=")" +
                                     key + R"("/>)");
    };
    EXPECT_THAT(withChestKey("key"), ElementsAre(R"(take "key" at 1,0)", R"(spend "key" on the chest at 0,0)"));
    EXPECT_EQ(withChestKey("gem"), proven());
}

TEST(Planted, APitWithNoWayBack) {
    const std::string level = goalAt(2) + R"(<pit x="0" y="0" to="4,0"/>)";
    EXPECT_THAT(findingIn(".@.#..", level), ElementsAre("fall down the pit at 0,0"));
    EXPECT_EQ(findingIn(".@.#..", level + R"(<stairs x="5" y="0" to="1,0"/>)"), proven());
}

TEST(Planted, ATeleporterTakenBeforeTheKey) {
    const std::string level = goalAt(6) + R"(<item ref="key" x="0" y="0"/> <teleporter x="2" y="0" to="5,0"/>
        <door x="5" y="0" side="east" key="key"/>)";
    EXPECT_THAT(findingIn(".@.#...", level), ElementsAre("take the teleporter at 2,0"));
    EXPECT_EQ(findingIn(".@.#...", level + R"(<teleporter x="4" y="0" to="1,0"/>)"), proven());
}

TEST(Planted, ALeverThatShutsTheWayForGood) {
    const std::string level = goalAt(2) + R"(<portcullis name="gate" x="1" y="0" side="east" open="yes"/>
        <lever name="trap" x="0" y="0" side="north"><close ref="gate"/></lever>)";
    EXPECT_THAT(findingIn("@..", level), ElementsAre(R"(pull the lever "trap" at 0,0)"));
    EXPECT_EQ(findingIn("@..", level + R"(<wire when="not trap"><open ref="gate"/></wire>)"), proven());
}

TEST(Planted, AGateThatDropsBehindTheParty) {
    const std::string level = goalAt(0) + R"(<portcullis name="gate" x="2" y="0" side="east" open="yes"/>
        <plate x="4" y="0" items="no" once="yes"><close ref="gate"/></plate>)";
    EXPECT_THAT(findingIn(".@...", level), ElementsAre("step on the plate at 4,0"));
    EXPECT_EQ(findingIn(".@...", level + R"(<button x="3" y="0" side="north"><open ref="gate"/></button>)"), proven());
}

TEST(Planted, ATimedGateWithNoButtonInside) {
    const auto withGateOn = [](const std::string& signal) {
        return findingIn(".@..", goalAt(0) + R"(<button name="out" x="2" y="0" side="north" seconds="3"/>
            <button name="in" x="3" y="0" side="north" seconds="3"/>
            <portcullis x="2" y="0" side="east" when=")" +
                                     signal + R"("/>)");
    };
    EXPECT_THAT(withGateOn("out"),
                ElementsAre(R"(press the button "out" at 2,0)", R"(wait for the button "out" at 2,0)"));
    EXPECT_EQ(withGateOn("out or in"), proven());
}

TEST(Planted, LeversPulledInTheWrongOrderWithOnlyOneTry) {
    const auto withOnce = [](const std::string& once) {
        return findingIn("@..", goalAt(2) + R"(<portcullis name="gate" x="1" y="0" side="east"/>
            <lever name="first" x="0" y="0" side="north"/> <lever name="second" x="1" y="0" side="north"/>
            <counter name="tried" to="1"/>
            <wire when="second" if="first and not tried"><open ref="gate"/></wire>
            <wire when="second" if="not first"><count ref="tried"/></wire>)" +
                                    once);
    };
    EXPECT_THAT(withOnce(""), ElementsAre(R"(pull the lever "second" at 1,0)"));
    EXPECT_EQ(withOnce(R"(<wire when="not second"><reset ref="tried"/></wire>)"), proven());
}

TEST(Planted, TheOnlyLureKilled) {
    // The second guard is behind the gate, and so no help.
    const std::string level = goalAt(3) + R"(<group monster="guard" x="3" y="0"/>
        <group name="bait" monster="guard" x="0" y="0"/>
        <plate x="2" y="0" party="no" items="no"><open ref="gate"/></plate>
        <portcullis name="gate" x="2" y="0" side="east"/>)";
    EXPECT_THAT(findingIn(".@..", level), ElementsAre("kill the guard at 0,0"));
    const std::string lair = R"x(<lair when="dead(bait)" total="1000"><group monster="guard" x="0" y="0"/></lair>)x";
    EXPECT_EQ(findingIn(".@..", level + lair), proven());
}

TEST(Planted, TheOnlyDouserKilled) {
    const std::string level = goalAt(2, 1) + R"(<cresset name="lamp" x="2" y="1" side="east" lit="yes"/>
        <group name="moth" monster="moth" x="0" y="0"/> <pit x="2" y="0" to="1,0" when="lamp"/>)";
    EXPECT_THAT(findingIn(".@. ##.", level), ElementsAre("kill the moth at 0,0"));
    const std::string lair = R"x(<lair when="dead(moth)" total="1000"><group monster="moth" x="0" y="0"/></lair>)x";
    EXPECT_EQ(findingIn(".@. ##.", level + lair), proven());
}

TEST(Planted, AWeightThrownWhereItCantBeFetched) {
    const auto withPlate = [](const std::string& attributes) {
        return findingIn(".@...", goalAt(0) + R"(<pit x="3" y="0" to="1,0"/>
            <portcullis x="1" y="0" side="west" when="not far"/> <plate name="far" x="4" y="0" )" +
                                      attributes + "/>");
    };
    EXPECT_THAT(withPlate(""), ElementsAre(R"(put or throw something on the plate "far" at 4,0)"));
    EXPECT_EQ(withPlate("items='no'"), proven());
}

TEST(Planted, AnOfferingLeftBehindAOneWayDrop) {
    const std::string level = R"(<item ref="skull" x="0" y="0"/>
        <alcove name="toll" x="1" y="0" side="north" wants="skull"/> <portcullis x="1" y="0" side="east" when="toll"/>
        <pit x="2" y="0" to="4,0"/> <alcove x="4" y="0" side="north" wants="skull"><win/></alcove>)";
    EXPECT_THAT(findingIn("@..#.", level + R"(<item ref="skull" x="1" y="0"/>)"),
                ElementsAre(testing::StartsWith(R"(take "skull")"), R"(put "skull" in the alcove "toll" at 1,0)",
                            "fall down the pit at 2,0"));
    EXPECT_EQ(findingIn("@..#.", level + R"(<item ref="skull" x="4" y="0"/>)"), proven());
}

TEST(Planted, AKeyThatVanishes) {
    const std::string level = goalAt(2) + R"(<prize name="prize" ref="key" x="1" y="0"/>
        <door x="1" y="0" side="east" key="key"/> <cresset name="fire" x="0" y="0" side="north"><vanish ref="prize"/></cresset>)";
    EXPECT_THAT(findingIn("@..", level), ElementsAre(R"(light the cresset "fire" at 0,0)"));
    EXPECT_EQ(findingIn("@..", level + R"(<wire when="not fire"><appear ref="prize"/></wire>)"), proven());
}

TEST(Planted, AWireThatMovesThePartyIntoACell) {
    const std::string level = goalAt(0) + R"(<place name="cell" x="3" y="0"/>
        <chest x="1" y="0" side="north"><move to="cell"/></chest>)";
    EXPECT_THAT(findingIn(".@#..", level), ElementsAre("open the chest at 1,0"));
    EXPECT_EQ(findingIn(".@#..", level + R"(<teleporter x="4" y="0" to="1,0"/>)"), proven());
}

TEST(Planted, AKeyLeftOnTheLevelAbove) {
    const auto withWayUp = [](const std::string& stairs) {
        return findingIn(
            {{"upper", ".@.", {.with = R"(<item ref="key" x="0" y="0"/>
                                                       <stairs x="2" y="0" level="lower" to="1,0"/>)"}},
             {"lower", ".@.", {.with = goalAt(2) + R"(<door x="1" y="0" side="east" key="key"/>)" + stairs}}});
    };
    EXPECT_THAT(withWayUp(""), ElementsAre("take the stairs at 2,0"));
    EXPECT_EQ(withWayUp(R"(<stairs x="0" y="0" level="upper" to="1,0"/>)"), proven());
}

TEST(Planted, AKeyCarriedBackUpAndWasted) {
    const auto withUpperKey = [](const std::string& key) {
        return findingIn({{"upper",
                           ".@.",
                           {.with = R"(<stairs x="2" y="0" level="lower" to="1,0"/>
                                                       <door x="0" y="0" side="east" key=")" +
                                    key + R"("/>)"}},
                          {"lower", ".@.", {.with = goalAt(2) + R"(<stairs x="0" y="0" level="upper" to="1,0"/>
                              <item ref="key" x="1" y="0"/> <door x="1" y="0" side="east" key="key"/>)"}}});
    };
    EXPECT_THAT(withUpperKey("key"), ElementsAre("take the stairs at 2,0", R"(take "key" at 1,0)",
                                                 "take the stairs at 0,0", R"(spend "key" on the door at 0,0)"));
    EXPECT_EQ(withUpperKey("gem"), proven());
}

TEST(Planted, StairsBackUpThatEndInACell) {
    const auto withWayUpTo = [](const std::string& cell) {
        return findingIn(
            {{"upper", ".#@.", {.with = R"(<stairs x="3" y="0" level="lower" to="1,0"/>)"}},
             {"lower", ".@.", {.with = goalAt(2) + "<stairs x='0' y='0' level='upper' to='" + cell + "'/>"}}});
    };
    EXPECT_THAT(withWayUpTo("0,0"), ElementsAre("take the stairs at 3,0, and come back"));
    EXPECT_EQ(withWayUpTo("2,0"), proven());
}

TEST(Planted, AKeyBehindItsOwnDoor) {
    const std::string level = goalAt(2) + R"(<door x="0" y="0" side="east" key="key"/>)";
    EXPECT_THAT(findingIn("@..", level + R"(<item ref="key" x="1" y="0"/>)"), ElementsAre("no way at all"));
    EXPECT_EQ(findingIn("@..", level + R"(<item ref="key" x="0" y="0"/>)"), proven());
}

TEST(Planted, OfTwoWaysTheShorterComesFirst) {
    const Report report = reportOn({{"only", "..@..#.", {.with = goalAt(4) + R"(
        <lever name="lever" x="2" y="0" side="north"/> <portcullis x="2" y="0" side="west" when="lever"/>
        <pit x="1" y="0" to="6,0"/> <button x="2" y="0" side="south"><move to="cell"/></button>
        <place name="cell" x="6" y="0"/>)"}}});
    ASSERT_EQ(report.softLocks.size(), 2U);
    EXPECT_THAT(report.softLocks[0].way, ElementsAre(testing::Field(&Step::text, "press the button at 2,0")));
    EXPECT_THAT(report.softLocks[1].way, ElementsAre(testing::Field(&Step::cell, Cell{2, 0}),
                                                     testing::Field(&Step::text, "fall down the pit at 1,0")));
}

}  // namespace
}  // namespace cresset::softlock
