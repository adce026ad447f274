#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "program.hpp"
#include "support/drawing.hpp"

namespace cresset {
namespace {

using testing::HasSubstr;

class BadInput : public testing::Test {
protected:
    /// The same one problem with and without --json, and no picture.
    void expectRefusal(std::vector<std::string> arguments, int status, const std::string& line) const {
        const Printout plain = runProgram(game.path(), arguments);
        EXPECT_EQ(plain.status, status) << plain.err;
        EXPECT_THAT(plain.err, testing::ContainsRegex(line));
        EXPECT_THAT(plain.err, testing::MatchesRegex("[^\n]+\n( +[0-9]+ \\| [^\n]+\n +\\| +\\^\n)?"));
        EXPECT_EQ(plain.out, "");

        arguments.emplace_back("--json");
        const Printout asJson = runProgram(game.path(), arguments);
        EXPECT_EQ(asJson.status, status);
        EXPECT_THAT(asJson.err, HasSubstr(asJson.json()["problems"].at(0)["message"]));
        EXPECT_FALSE(std::filesystem::exists(picture));
    }

    void expectBadLevel(std::string_view text, const std::string& line) const {
        game.write("maps/bad.xml", text);
        for (const char* command : {"check", "info", "play"}) expectRefusal({command, "bad"}, 1, line);
        expectRefusal({"run", "bad", "--do", "forward"}, 1, line);
        expectRefusal({"render", "bad", "-o", picture}, 1, line);
    }

    GameFolder game;
    std::string picture = game / "out.png";
};

TEST_F(BadInput, AnUnknownMonster) {
    expectBadLevel(levelText("@.", {.with = "<group monster='gaurd' x='1' y='0'/>"}),
                   "bad.xml:2:.*did you mean \"guard\"");
}

TEST_F(BadInput, FiveMonsters) {
    expectBadLevel(levelText("@<", {.guards = "nbMonsters='5'"}), "error: nbMonsters .*1 to 4");
}

TEST_F(BadInput, TwoGroupsInACell) {
    expectBadLevel(levelText("@<", {.with = "<group monster='blob' x='1' y='0'/>"}),
                   "bad.xml:.*error: two groups in the cell 1,0");
}

TEST_F(BadInput, ARaggedGrid) {
    expectBadLevel("<level><grid>\n...\n...\n..\n</grid><start x='0' y='0'/></level>", "bad.xml:4:.*error: .*row");
}

TEST_F(BadInput, AStartInRock) {
    expectBadLevel("<level><grid>#.</grid>\n<start x='0' y='0'/></level>", "bad.xml:2:.*rock");
}

TEST_F(BadInput, MalformedXml) { expectBadLevel("<level>\n<grid>.\n</level>", "bad.xml:3:.*error: "); }

TEST_F(BadInput, AMissingImageFailsEveryCommand) {
    std::filesystem::remove(game / "gfx/3DView/monsters/blob.png");
    for (const char* command : {"check", "info", "play"}) {
        expectRefusal({command, "room"}, 1, "game.xml:[0-9]+:[0-9]+: error: no image \"blob.png\"");
    }
}

TEST_F(BadInput, ACorruptImageFailsWhatDecodesIt) {
    const std::string wall = "gfx/3DView/themes/wall.png";
    game.write(wall, contentsOf(game / wall).substr(0, 50));
    expectRefusal({"check"}, 1, "error: .*wall.png");
    expectRefusal({"play"}, 1, "error: .*wall.png");
    expectRefusal({"render", "room", "-o", picture}, 1, "error: .*wall.png");
}

TEST_F(BadInput, WhatIsNotThere) {
    expectRefusal({"info", "rom"}, 1, "did you mean \"room\"");
    expectRefusal({"check", "--mod", game / "none"}, 1, "none: error: ");
    expectRefusal({"render", "room", "--at", "0,0", "-o", picture}, 1, "0,0 is in rock");
    expectRefusal({"render", "room", "--at", "9,1", "-o", picture}, 1, "9,1 is outside the level");
    expectRefusal({"render", "room", "-o", game / "maps/room.xml/out.png"}, 1, "out.png: error: ");
}

TEST_F(BadInput, NoDisplay) {
    unsetenv("DISPLAY");
    expectRefusal({}, 1, "error: no display");
}

TEST_F(BadInput, BadUsage) {
    expectRefusal({"rendre"}, 2, "no command \"rendre\"; did you mean \"render\"");
    expectRefusal({"render", "room"}, 2, "--output is required .see cresset render --help");
    expectRefusal({"info", ""}, 2, "MAP: it is empty");
    expectRefusal({"render", "-o", picture}, 2, "MAP is required");
    expectRefusal({"render", "room", "-o", picture, "--classic", "--size", "9x9"}, 2, "excludes");
    expectRefusal({"render", "room", "-o", picture, "--size", "0x9"}, 2, "like 640x360, from 1");
    expectRefusal({"render", "room", "-o", picture, "--size", "16385x1"}, 2, "limit of 16384");
    expectRefusal({"render", "room", "-o", picture, "--at", "4"}, 2, "X,Y");
    expectRefusal({"render", "room", "-o", picture, "--facing", "in"}, 2, "north, east");
    expectRefusal({"run", "room", "--do", "forwards"}, 2, "did you mean \"forward\"");
    expectRefusal({"run", "room", "--do", "", "--seed", "many"}, 2, "whole number");
}

TEST_F(BadInput, AMalformedDatabaseExplainsTheNamesThatItHid) {
    game.write("databases/rats.xml", "<m><monster name='rat'><title>Rat</titel></monster></m>");
    game.write("databases/more.xml", "<m><monster name='king' extends='rat'/></m>");
    expectBadLevel(levelText("@.", {.with = "<group monster='rat' x='1' y='0'/>"}), "rats.xml:1:");
}

TEST_F(BadInput, AnUnknownFirstLevel) {
    game.write("mod/databases/game.xml", "<m><game>\n<first_level>rooom</first_level></game></m>");
    expectRefusal({"check", "--mod", game / "mod"}, 1, "game.xml:2:.*no level \"rooom\"; did you mean \"room\"");
}

TEST_F(BadInput, APictureNeverReplacesALevel) {
    const std::string level = game / "maps/room.xml";
    const std::string before = contentsOf(level);
    expectRefusal({"render", level, "-o", level}, 1, "room.xml: error: this file is no picture");
    expectRefusal({"run", level, "--do", "", "-o", level}, 1, "room.xml: error: this file is no picture");
    EXPECT_EQ(contentsOf(level), before);
}

}  // namespace
}  // namespace cresset
