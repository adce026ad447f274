// What `check` says of soft-locks.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "program.hpp"
#include "support/drawing.hpp"

namespace cresset {
namespace {

class CheckForSoftLocks : public testing::Test {
protected:
    void draw(const std::string& stem, std::string_view drawing, const std::string& with) const {
        game.write("maps/" + stem + ".xml", levelText(drawing, {.with = with}));
    }

    Printout check(std::vector<std::string> arguments = {}) const {
        arguments.insert(arguments.begin(), "check");
        return runProgram(game.path(), arguments);
    }

    GameFolder game;
    const std::string win = "<region x='2' y='0'><win/></region>\n";
};

TEST_F(CheckForSoftLocks, OneIsAWarningAtTheLineOfItsLastStep) {
    draw("room", ".@.", win + R"(<item ref="torch" x="1" y="0"/>
<door x="1" y="0" side="east" key="torch"/>
<door x="1" y="0" side="west" key="torch"/>)");
    const Printout outcome = check();
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, testing::HasSubstr("room.xml:5:1: warning: soft-lock: "));
    EXPECT_THAT(outcome.err, testing::HasSubstr(R"(take "torch" at 1,0; spend "torch" on the door at 1,0)"));
    EXPECT_EQ(check({"--strict"}).status, 1);

    const nlohmann::json search = check({"--json"}).json()["softLockSearches"].at(0);
    EXPECT_EQ(search["verdict"], "stuck");
    EXPECT_EQ(search["softLocks"].at(0)["line"], 5);
    EXPECT_EQ(search["softLocks"].at(0)["way"].size(), 2U);
}

TEST_F(CheckForSoftLocks, AProofSaysWhatItAssumes) {
    draw("room", ".@.", win);
    const Printout outcome = check({"--strict"});
    EXPECT_THAT(outcome.out, testing::HasSubstr(R"(proves no soft-lock in 1 level from "room")"));
    EXPECT_THAT(outcome.out, testing::HasSubstr("wins every fight"));
}

TEST_F(CheckForSoftLocks, ItSaysWhenItGivesUp) {
    draw("room", "@", "<button name='b' x='0' y='0' side='north'/><counter when='b' to='5000'><win/></counter>");
    EXPECT_THAT(check({"--strict"}).out, testing::HasSubstr(R"(gave up on "room")"));
    EXPECT_EQ(check({"--json"}).json()["softLockSearches"].at(0)["verdict"], "gave_up");
}

TEST_F(CheckForSoftLocks, ALevelWithNoGoalIsPassedInSilence) {
    draw("room", "@.#.", "<pit x='1' y='0' to='3,0'/>");
    const Printout outcome = check({"--strict"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out + outcome.err, testing::Not(testing::HasSubstr("soft-lock")));
}

TEST_F(CheckForSoftLocks, ALaterLevelIsSearchedOnceAndFromTheFirst) {
    draw("room", "@.", "<stairs x='1' y='0' level='cellar' to='1,0'/>");
    draw("cellar", ".@.", win + "<stairs x='0' y='0' level='room' to='0,0'/>");
    for (const Printout& outcome : {check({"--json"}), check({"cellar", "--json"})}) {
        const nlohmann::json searches = outcome.json()["softLockSearches"];
        ASSERT_EQ(searches.size(), 1U);
        EXPECT_EQ(searches[0]["levels"], nlohmann::json({"room", "cellar"}));
    }
}

}  // namespace
}  // namespace cresset
