#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "image/decode.hpp"
#include "program.hpp"
#include "support/drawing.hpp"

namespace cresset {
namespace {

using nlohmann::json;
using testing::HasSubstr;

constexpr std::string_view guardRoom = R"(<level format="1" name="Guard &quot;room&quot;">
  <grid>
    #########
    #.....#.#
    #.....###
    #########
  </grid>
  <start x="1" y="1" facing="east"/>
  <wall x="2" y="2" side="east"/>
  <place name="../well" x="5" y="2" facing="west"/>
  <place name="cell" x="7" y="1"/>
  <item ref="torch" x="3" y="2"/>
  <group monster="guard" x="4" y="1" nbMonsters="3" Dir="Up"><item ref="torch"/></group>
</level>)";

class Commands : public testing::Test {
protected:
    Printout cresset(std::vector<std::string> arguments) const { return runProgram(game.path(), std::move(arguments)); }

    GameFolder game;
    Scratch user;
    std::string map = user.write("guard room.xml", guardRoom);
    std::string picture = user / "new folder/out.png";
};

TEST_F(Commands, InfoCountsWhatAMapHolds) {
    EXPECT_EQ(cresset({"info", map, "--json"}).json(), json::parse(R"({
        "format": "cresset", "name": "Guard \"room\"", "width": 9, "height": 4, "wrap": "none",
        "start": {"x": 1, "y": 1, "facing": "east"},
        "counts": {"open": 11, "reachable": 10, "groups": 1, "monsters": 3, "doors": 0, "items": 2, "lights": 0,
                   "props": 0},
        "places": [{"name": "../well", "x": 5, "y": 2, "reachable": true},
                   {"name": "cell", "x": 7, "y": 1, "reachable": false}]})"));
    EXPECT_THAT(cresset({"info", map}).out, HasSubstr("cell at 7,1, unreachable"));
}

TEST_F(Commands, RunWithNoWordsPrintsTheStart) {
    json state = cresset({"run", map, "--do", "", "--json"}).json();
    EXPECT_EQ(cresset({"run", map, "--do=", "--json"}).json(), state);
    EXPECT_THAT(state["hash"].get<std::string>(), testing::MatchesRegex("[0-9a-f]{16}"));
    // These fields are promised; there may be more.
    const json promised = json::parse(R"({"tick": 0, "level": "Guard \"room\"", "dead": false,
        "party": {"x": 1, "y": 1, "facing": "east", "champions": [{"name": "Ida", "health": 40}]},
        "groups": [{"monster": "guard", "x": 4, "y": 1, "members": [{"slot": "NW", "facing": "north", "life": 3},
            {"slot": "NE", "facing": "north", "life": 3}, {"slot": "SW", "facing": "north", "life": 3}]}],
        "items": [{"ref": "torch", "x": 3, "y": 2}]})");
    for (const json& change : json::diff(promised, state)) EXPECT_EQ(change["op"], "add") << change;
}

TEST_F(Commands, RunPlaysWordsAndSkipsOneThatCanNeverBeDone) {
    const Printout outcome = cresset({"run", "room", "--do", "forward use left\nturn-right wait:10", "-o", picture});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, testing::AllOf(HasSubstr("tick 49,"), HasSubstr("party at 2,1 facing south")));
    EXPECT_THAT(outcome.err, HasSubstr("warning: word 2, \"use\", is skipped"));
    EXPECT_EQ(readImageSize(std::filesystem::path(picture)), (Size{960, 540}));
}

TEST_F(Commands, RunRepeatsForOneSeedAndDiffersForAnother) {
    const auto withSeed = [&](const char* seed) {
        return cresset({"run", map, "--do", "forward wait:600", "--seed", seed}).out;
    };
    EXPECT_EQ(withSeed("7"), withSeed("7"));
    EXPECT_NE(withSeed("7"), withSeed("8"));
}

TEST_F(Commands, RenderListsItsDrawsInPaintingOrder) {
    const json list =
        cresset({"render", map, "--at", "3, 1", "--facing", "RIGHT", "--classic", "-o", picture, "--json"}).json();
    json last = list["draws"].back();
    last.erase("rect");
    EXPECT_EQ(last, json::parse(R"({"kind": "monster", "id": "guard", "cell": [4, 1], "slot": "SW", "view": "side",
        "image": "guard_side.png", "flipped": true, "scale": 1.0, "shadow": 0.0, "x": 148, "y": 111})"));
    EXPECT_EQ(readImageSize(std::filesystem::path(picture)), (Size{224, 136}));
}

TEST_F(Commands, BothPaintersWriteTheSameFile) {
    ASSERT_EQ(cresset({"render", map, "--size", "201x99", "-o", picture}).status, 0);
    const std::string tuned = contentsOf(picture);
    ASSERT_EQ(cresset({"render", map, "--size", "201X99", "--painter", "reference", "-o", picture}).status, 0);
    EXPECT_EQ(contentsOf(picture), tuned);
    EXPECT_EQ(readImageSize(std::filesystem::path(picture)), (Size{201, 99}));
}

TEST_F(Commands, ATourStaysInItsFolder) {
    const Printout outcome = cresset({"render", map, "--tour", "--classic", "-o", user / "views", "--json"});
    EXPECT_EQ(outcome.json()["files"], json({user / "views/01 start.png", user / "views/02 ..-well.png"}));
}

TEST_F(Commands, TheLaterModWinsWhereverTheFlagsStand) {
    const auto modWithLife = [&](const std::string& life) {
        user.write(life + "/databases/monsters.xml",
                   "<m><monster name='guard'><life>" + life + "</life></monster></m>");
        return (user / life).string();
    };
    const auto lifeIn = [](const Printout& outcome) { return outcome.json()["groups"][0]["members"][0]["life"]; };
    const std::string five = modWithLife("5");
    const std::string nine = modWithLife("9");
    EXPECT_EQ(lifeIn(cresset({"run", "--mod", five, "--mod", nine, map, "--do", "", "--json"})), 9);
    EXPECT_EQ(lifeIn(cresset({"--mod", nine, "--json", "run", map, "--do", "", "--mod", five})), 5);
}

TEST_F(Commands, WhatConvertSuggestsTypingIsSafeInAShell) {
    const std::string cave = user.write("cave.lv", "pack.png 3 1 0 0 2 0 5\n00 00 00\n");
    const std::string folder = user / std::string(150, 'a');
    EXPECT_THAT(cresset({"convert", cave, "-o", folder + "/it's $5"}).out,
                testing::EndsWith("  cresset play cave --mod '" + folder + "/it'\\''s $5'\n"));
}

TEST_F(Commands, CheckPassesWithAWarning) {
    user.write("databases/monsters.xml", "<m>\n<monster name='guard'><smell/></monster></m>");
    const Printout outcome = cresset({"check", "--mod", user.path(), "--json"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, HasSubstr("monsters.xml:2:23: warning:"));
    EXPECT_EQ(outcome.json()["problems"].at(0)["severity"], "warning");
}

TEST_F(Commands, BakeWritesAModsPicturesBesideItsModelsOnce) {
    user.write("gfx/models/items/brand.xml", contentsOf(projectFolder() / "gfx/models/items/torch.xml"));
    EXPECT_THAT(cresset({"bake", "--mod", user.path()}).out, testing::Not(HasSubstr("unchanged")));
    EXPECT_TRUE(loadImage(user / "gfx/3DView/items/brand_front.png"));
    EXPECT_THAT(cresset({"bake", "Brand", "--mod", user.path()}).out, HasSubstr("Baked 0 models; 1 up to date"));
    EXPECT_THAT(
        cresset({"bake", "--force", "--mod", user.path()}).out,
        testing::AllOf(HasSubstr("[1/1] brand.xml"), HasSubstr("..50%."), HasSubstr("brand_front.png (unchanged)")));
    EXPECT_THAT(cresset({"bake", "brant", "--mod", user.path()}).err, HasSubstr("did you mean \"brand\"?"));
}

TEST_F(Commands, BakeDoesNotFollowALinkOutOfTheMod) {
    const Scratch outside;
    user.write("gfx/models/items/brand.xml", contentsOf(projectFolder() / "gfx/models/items/torch.xml"));
    std::filesystem::create_directory_symlink(outside.path(), user / "gfx/3DView");
    EXPECT_EQ(cresset({"bake", "--mod", user.path()}).status, 1);
    EXPECT_TRUE(std::filesystem::is_empty(outside.path()));
}

TEST_F(Commands, EveryCommandHasHelpWithExamples) {
    for (const std::string name : {"play", "render", "run", "autoplay", "replay", "regress", "info", "check", "convert",
                                   "bake", "sound", "formats", "monster"}) {
        EXPECT_THAT(cresset({"--help"}).out, HasSubstr("\n  " + name + " "));
        const Printout outcome = cresset({name, "--help"});
        EXPECT_EQ(outcome.status, 0);
        EXPECT_THAT(outcome.out, HasSubstr("Examples:\n  cresset " + name));
    }
    for (const std::string name : {"new", "preview", "duel", "list", "show"})
        EXPECT_THAT(cresset({"monster", name, "--help"}).out, HasSubstr("Examples:\n  cresset monster " + name));
    EXPECT_THAT(cresset({"--version"}).out, testing::MatchesRegex("cresset [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

TEST_F(Commands, CheckSuggestsADensityForAGiantImage) {
    user.write("gfx/3DView/monsters/rat.png", Image({8, 1024}));
    user.write("databases/rat.xml", "<m><monster name='rat'><img_front>rat.png</img_front></monster></m>");
    const Printout outcome = cresset({"check", "--mod", user.path()});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, HasSubstr(R"(10 times as tall as a wall; <sprite density="12"/>)"));
}

TEST_F(Commands, APropsLightCountsAndShinesOnce) {
    user.write("databases/props.xml",
               "<m><prop name='lamp'><light strength='1' flicker='0' height='0.4'/></prop>"
               "<prop name='unlit'><img_front>lamp.png</img_front></prop></m>");
    const auto pictureWith = [&](const std::string& elements) {
        const std::string level = user.write("lit.xml", levelText("@...", {.with = elements}));
        EXPECT_EQ(cresset({"info", level, "--mod", user.path(), "--json"}).json()["counts"]["lights"], 1);
        EXPECT_EQ(cresset({"render", level, "--mod", user.path(), "--size", "64x36", "-o", picture}).status, 0);
        return contentsOf(picture);
    };
    EXPECT_TRUE(
        pictureWith("<prop ref='lamp' x='2' y='0'/>") ==
        pictureWith("<prop ref='unlit' x='2' y='0'/><light x='2' y='0' colour='#ff8020' radius='3' height='0.4'/>"));
}

}  // namespace
}  // namespace cresset
