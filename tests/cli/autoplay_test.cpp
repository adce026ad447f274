#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "program.hpp"
#include "support/drawing.hpp"

namespace cresset {
namespace {

using testing::HasSubstr;

TEST(Autoplay, WinsTheShippedGame) {
    const Printout outcome = runProgram(projectFolder(), {"autoplay", "--json"});
    EXPECT_EQ(outcome.err, "");
    EXPECT_EQ(outcome.json()["won"], true);
}

TEST(Autoplay, ARecordingLeavesOutWhatReloadsUndid) {
    const GameFolder game;
    game.write("databases/doom.xml",
               "<m><monster name='doom' extends='guard'><life>5000</life><strike_time>0.05</strike_time><attack "
               "damage='100'/></monster></m>");
    game.write(
        "maps/room.xml",
        levelText("...@........",
                  {.level = "name='Hall'",
                   .with = "<group monster='doom' x='0' y='0' Dir='west'/><region x='11' y='0'><win/></region>"}));
    const Printout outcome = runProgram(game.path(), {"autoplay", "--record", game / "won.xml", "--json"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.json()["levels"], nlohmann::json::array({"Hall"}));
    EXPECT_EQ(outcome.json()["reloads"], 2);
    const Printout replayed = runProgram(game.path(), {"replay", game / "won.xml", "--json"});
    EXPECT_EQ(replayed.status, 0) << replayed.err;
}

TEST(Autoplay, FailsWhereItIsStuckAndSaysWhy) {
    const GameFolder game;
    const Printout outcome = runProgram(game.path(), {"autoplay", "room", "--json"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.json()["won"], false);
    EXPECT_EQ(outcome.json()["failure"]["why"][0], "no level has a <win/>");
    EXPECT_THAT(outcome.err, HasSubstr("room.xml: error: the bot found nothing more to do at"));
}

TEST(Autoplay, RefusesBadNamesAndWords) {
    const GameFolder game;
    EXPECT_THAT(runProgram(game.path(), {"autoplay", "--until", "rom"}).err, HasSubstr("did you mean \"room\"?"));
    EXPECT_THAT(runProgram(game.path(), {"autoplay", "--strength", "mighty"}).err, HasSubstr("no strength \"mighty\""));
    EXPECT_EQ(runProgram(game.path(), {"autoplay", "--reloads", "-1"}).status, 2);
    game.write(
        "maps/room.xml",
        levelText("@.", {.with = "<timer name='t' seconds='1'/><solution x='0' y='0' until='t'>jump</solution>"}));
    for (const std::string command : {"autoplay", "check"}) {
        const Printout outcome = runProgram(game.path(), {command});
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr("room.xml:2:30: error: word 1 of the solution: unknown word \"jump\""));
    }
}

}  // namespace
}  // namespace cresset
