// Foreign maps on the command line.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "../cli/program.hpp"
#include "importing.hpp"

namespace cresset {
namespace {

using testing::HasSubstr;

class ForeignCommands : public testing::Test {
protected:
    ForeignCommands() {
        game.write("data/tile.png", Image({4, 4}, {10, 90, 20}));
        game.write("data/maps/next.xml", WarlockGame::mapText({3, 2}, "<obj code='wisp' x='2.5' y='1.5'/>"));
        game.write(map, WarlockGame::mapText(
                            {5, 1},
                            "<tiletype code='a' image='data/tile.png'/><tiles>a a a a a</tiles><obj code='coin' "
                            "x='1.5' y='0.5'/><obj code='rat' x='4.5' y='0.5'/>"
                            "<region name='exit' x='2.5' y='0.5'><next-map>data/maps/next.xml</next-map></region>"));
    }

    Printout run(std::vector<std::string> arguments) const { return runProgram(game.path(), std::move(arguments)); }

    nlohmann::json answerTo(std::vector<std::string> arguments) const {
        arguments.emplace_back("--json");
        const Printout printout = run(std::move(arguments));
        EXPECT_EQ(printout.status, 0) << printout.err;
        return printout.json();
    }

    WarlockGame game;
    /// Its name says nothing true of it.
    const std::string map = game / "data/maps/Tom's \"cave\" & é.lv";
    const std::string stem = "Tom's \"cave\" & é";
    const std::string mod = game / "out/mod";
    const std::string words = "forward take forward wait:200";
};

TEST_F(ForeignCommands, TellTheFormatByContentAndPickALevel) {
    const nlohmann::json info = answerTo({"info", map});
    EXPECT_EQ(info["format"], "warlocks-gauntlet");
    EXPECT_EQ(info["name"], stem);
    EXPECT_EQ(answerTo({"info", map, "--level", "next"})["height"], 2);
    EXPECT_EQ(answerTo({"info", "room", "--level", "room"})["format"], "cresset");
    EXPECT_EQ(run({"info", "room", "--level", "hall"}).status, 1);
    EXPECT_THAT(run({"check", map}).out, HasSubstr("2 levels"));
    EXPECT_THAT(run({"info", map, "--encounter", map}).err, HasSubstr("only an Encounter+ map"));
    Problems problems;
    EXPECT_THAT(levelNamesIn(loadContent({game.path()}, problems), map, problems), testing::ElementsAre(stem, "next"));
}

TEST_F(ForeignCommands, RefuseAFileOfNoKnownFormat) {
    for (const std::string_view text :
         {"", "Dear Sir,\n1 2 3", "\x89PNG\r\n", "<html><p/></html>", "1 2 3 4 5 6 7 8\n"}) {
        const Printout printout = run({"info", game.write("odd.xml", text)});
        EXPECT_EQ(printout.status, 1);
        EXPECT_THAT(printout.err, HasSubstr("error: this is no level in a known format")) << text;
    }
}

TEST_F(ForeignCommands, AConvertedModPassesCheckAndPlaysTheSameWithoutItsSource) {
    const nlohmann::json played = answerTo({"run", map, "--do", words});
    EXPECT_EQ(played["level"], "next");
    answerTo({"render", map, "--size", "64x36", "-o", game / "source.png"});
    EXPECT_EQ(answerTo({"convert", map, "-o", mod})["level"], stem);
    std::filesystem::remove_all(game / "data");

    EXPECT_TRUE(std::filesystem::exists(game / "out/mod/maps" / (stem + ".xml")));
    EXPECT_EQ(answerTo({"check", "--mod", mod})["problems"], nlohmann::json::array());
    EXPECT_EQ(answerTo({"run", stem, "--mod", mod, "--do", words}), played);
    answerTo({"render", stem, "--mod", mod, "--size", "64x36", "-o", game / "converted.png"});
    EXPECT_EQ(contentsOf(game / "converted.png"), contentsOf(game / "source.png"));
}

TEST_F(ForeignCommands, ConvertKeepsAnEditUnlessItIsForced) {
    answerTo({"convert", map, "-o", mod});
    answerTo({"convert", map, "-o", mod});
    const auto edited = game.write("out/mod/maps/next.xml", "mine");
    std::filesystem::remove_all(game / "out/mod/databases");
    EXPECT_THAT(run({"convert", map, "-o", mod}).err, HasSubstr("--force replaces it"));
    EXPECT_EQ(contentsOf(edited), "mine");
    EXPECT_FALSE(std::filesystem::exists(game / "out/mod/databases"));
    answerTo({"convert", map, "-o", mod, "--force"});
    EXPECT_THAT(contentsOf(edited), HasSubstr("<level"));
}

TEST_F(ForeignCommands, ConvertWritesNothingOverASourceOrOutsideItsFolderOrAfterAnError) {
    const std::string next = contentsOf(game / "data/maps/next.xml");
    for (const std::string& source : {map, (game / "data/maps/next.xml").string()}) {
        EXPECT_THAT(run({"convert", source, "-o", game / "data", "--force"}).err, HasSubstr("this is a source"));
        EXPECT_EQ(contentsOf(game / "data/maps/next.xml"), next);
    }
    EXPECT_THAT(run({"convert", "room", "-o", mod}).err, HasSubstr("a Cresset level already"));
    EXPECT_EQ(run({"convert", game.write("bad.xml", "<TileMap/>"), "-o", mod}).status, 1);
    EXPECT_FALSE(std::filesystem::exists(mod));

    std::filesystem::create_directories(mod);
    std::filesystem::create_directory(game / "elsewhere");
    std::filesystem::create_directory_symlink(game / "elsewhere", game / "out/mod/maps");
    EXPECT_THAT(run({"convert", map, "-o", mod}).err, HasSubstr("out of the output folder"));
    EXPECT_TRUE(std::filesystem::is_empty(game / "elsewhere"));
}

TEST_F(ForeignCommands, SavesAndRecordingsOfAnImportedMapLoadAgain) {
    const std::string save = game / "a.save";
    for (const char* level : {"", "next"}) {
        const nlohmann::json whole = answerTo(
            {"run", map, "--level", level, "--do", "forward wait:20 forward wait:200", "--record", game / "r.xml"});
        answerTo({"run", map, "--level", level, "--do", "forward wait:20", "--save", save});
        EXPECT_EQ(answerTo({"run", save, "--do", "forward wait:200"}), whole) << level;
        EXPECT_EQ(answerTo({"replay", game / "r.xml"})["hash"], whole["hash"]);
    }
    game.write("data/wisp.xml", "<root type='enemy'><xp min='1' max='1'/></root>");
    EXPECT_THAT(run({"replay", game / "r.xml"}).err, HasSubstr("content mismatch"));
}

}  // namespace
}  // namespace cresset
