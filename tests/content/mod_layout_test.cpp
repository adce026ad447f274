// Mods as people really lay them out, and their mod.xml.
#include <gmock/gmock.h>

#include "content/level_file.hpp"
#include "content/mod/installed.hpp"
#include "support/drawing.hpp"
#include "support/zip_bytes.hpp"

namespace cresset {
namespace {

constexpr const char* tougherBlob = "<monsters><monster name='blob'><life>9</life></monster></monsters>";

/// Mods side by side, whose files' names start with their own.
class ModShelf : public testing::Test {
protected:
    Content load(const std::vector<std::string>& mods) {
        std::vector folders{game.path()};
        for (const std::string& mod : mods) folders.push_back(shelf / mod);
        problems = {};
        return loadContent(folders, problems);
    }

    std::string problemsOf(const std::vector<std::string>& mods) {
        load(mods);
        return linesOf(problems);
    }

    int blobsLifeWith(const std::string& mod) {
        const Content content = load({mod});
        return content.monsters[content.monsters.find("blob")].stats.life;
    }

    void describe(const std::string& mod, const std::string& elements) const {
        shelf.write(mod + "/mod.xml", "<mod>\n" + elements + "</mod>");
    }

    GameFolder game;
    Scratch shelf;
    Problems problems;
};

TEST_F(ModShelf, WhatIsPlainlyMeantWorksInAFolderAndInAZip) {
    int number = 0;
    for (const char* file : {"databases/m.xml", "DataBases/m.xml", "database/m.xml", "monsters.xml", "anything.XML",
                             "rats/databases/m.xml", "rats-1.0/rats/Database/m.xml", "rats/monsters.xml"}) {
        const std::string mod = std::to_string(++number);
        shelf.write(std::filesystem::path(mod) / file, tougherBlob);
        shelf.write(mod + "/README.txt", "Rats");
        shelf.write(mod + ".zip", zipBytes({{file, tougherBlob}, {"README.txt", "Rats"}}));
        for (const std::string& each : {mod, mod + ".zip"}) {
            EXPECT_EQ(blobsLifeWith(each), 9) << file << " in " << each;
            EXPECT_EQ(linesOf(problems), "") << file << " in " << each;
        }
    }
}

TEST_F(ModShelf, ALevelIsFoundAtTheTopAndUnderAnotherName) {
    for (const std::string place : {"a/", "b/map/", "c/Levels/"}) {
        shelf.write(place + "den.xml", levelText("@."));
        const Content content = load({place.substr(0, 1)});
        EXPECT_EQ(findLevel(content.mods, "den", problems), shelf / (place + "den.xml"));
    }
}

TEST_F(ModShelf, AnImageIsFoundUnderAnotherName) {
    for (const std::string place : {"a/Gfx/3dview/Monsters/", "b/graphics/3DView/monsters/"}) {
        const std::filesystem::path file = shelf.write(place + "blob.png", Image({8, 8}));
        const Content content = load({place.substr(0, 1)});
        EXPECT_TRUE(std::ranges::any_of(content.pictures, [&](const Picture& it) { return it.file.path() == file; }));
    }
}

TEST_F(ModShelf, WhatIsNotReadIsOneWarningWithTheCause) {
    const std::string level = levelText("@.");
    const std::vector<std::tuple<std::string, std::string, std::string>> mistakes{
        {"monsters.xml", tougherBlob, "monsters.xml: warning: this file is not read here: it belongs in databases/"},
        {"data/m.xml", tougherBlob, "m.xml: warning: this file is not read here: it belongs in databases/"},
        {"database/m.xml", tougherBlob, "it belongs in databases/"},
        {"Databases/m.xml", tougherBlob, "another has its name in other letter case"},
        {"databases/more/m.xml", tougherBlob, "more: warning: this folder is not read: its files belong directly in"},
        {"databases/m.xml.txt", tougherBlob, "its name must end in .xml"},
        {"maps/act1/den.xml", level, "its files belong directly in maps/"},
        {"mapss/den.xml", level, "did you mean \"maps\"?"},
        {"rat.xml", "<model/>", "it belongs in gfx/models/"},
        {"blob.png", "", "blob.png: warning: this image is not read here: it belongs in gfx/3DView/monsters/"},
        {"images/blob.png", "", "it belongs in gfx/3DView/monsters/"},
        {"gfx/blob.png", "", "it belongs in gfx/3DView/monsters/"},
        {"gfx/3DView/torch.png", "", "it belongs in gfx/3DView/items/"},
        {"gfx/monsters/rat.png", "", "monsters: warning: this folder is not read here: it belongs in gfx/3DView/"},
        {"gfx/3DViews/monsters/rat.png", "", "did you mean \"3DView\"?"},
        {"gfx/3DView/monster/rat.png", "", "did you mean \"monsters\"?"},
        {"3DView/monsters/rat.png", "", "it belongs in gfx/"},
        {"rats/databases/m.xml", tougherBlob, "a mod within a mod"}};
    int number = 0;
    for (const auto& [file, bytes, cause] : mistakes) {
        const std::string mod = std::to_string(++number);
        shelf.write(std::filesystem::path(mod) / "databases/sound.xml", "<database/>");
        shelf.write(std::filesystem::path(mod) / file, bytes);
        const std::string lines = problemsOf({mod});
        EXPECT_THAT(split(lines, "\n"), testing::ElementsAre(testing::HasSubstr(cause))) << file;
    }
}

TEST_F(ModShelf, WhatIsNoneOfTheGamesBusinessIsLeftAlone) {
    shelf.write("rats/databases/m.xml", tougherBlob);
    for (const char* file : {"README.md", "screenshot.png", "docs/shot.png", ".git/config", "databases/notes.txt"})
        shelf.write(std::string("rats/") + file, "words");
    shelf.write("rats/tests/suite.xml", "<scenes/>");
    shelf.write("rats/tests/room.xml", levelText("@."));
    EXPECT_EQ(problemsOf({"rats"}), "");
}

TEST_F(ModShelf, AModWithNothingInItSaysSoAndSeveralInOneAreRefused) {
    std::filesystem::create_directories(shelf / "empty/databases");
    EXPECT_THAT(problemsOf({"empty"}), testing::StartsWith("empty: warning: this mod changes nothing"));
    shelf.write("all/rats/monsters.xml", tougherBlob);
    shelf.write("all/bats/databases/m.xml", tougherBlob);
    EXPECT_EQ(problemsOf({"all"}),
              "all: error: this holds 2 mods, such as \"bats\" and \"rats\"; give each a --mod of its own\n");
}

TEST_F(ModShelf, ANeedIsMetByAnEarlierModOfThatNameFolderOrZip) {
    shelf.write("vermin-v2.zip", zipBytes({{"pests/mod.xml", "<mod name='Vermin'><version>1.10</version></mod>"},
                                           {"pests/databases/m.xml", tougherBlob}}));
    for (const std::string name : {"vermin", "vermin-v2", "PESTS"}) {
        describe("rats", "<needs mod='" + name + "' version='1.9.0'/>");
        EXPECT_TRUE(load({"vermin-v2.zip", "rats/"}).mods.needs(2, 1));
        EXPECT_EQ(linesOf(problems), "");
    }
}

TEST_F(ModShelf, ANeedThatIsNotMetNamesTheCause) {
    describe("vermin", "<version>1.0</version>");
    describe("rats", "<needs mod='vermin'/>");
    // Its error would only repeat the first.
    shelf.write("rats/databases/m.xml", "<monsters><monster name='rat' extends='pest'/></monsters>");
    const std::string at = "mod.xml:2:1: error: ";
    EXPECT_EQ(problemsOf({"rats"}),
              at + "this needs the mod \"vermin\", which is not loaded; put it before this one\n");
    EXPECT_EQ(problemsOf({"rats", "vermin"}),
              at + "this needs the mod \"vermin\", which comes after it; put that one first\n");
    describe("rats", "<needs mod='vermin' version='1.1'/>");
    EXPECT_EQ(problemsOf({"vermin", "rats"}),
              at + "this needs version 1.1 or later of the mod \"vermin\", which is version 1.0\n");
    describe("rats", "<needs mod='vermim'/>");
    EXPECT_THAT(problemsOf({"vermin", "rats"}), testing::HasSubstr("did you mean \"vermin\"?"));
    describe("rats", "<needs mod='rats'/>");
    EXPECT_EQ(problemsOf({"rats"}), at + "this mod needs itself\n");
}

TEST_F(ModShelf, ACircleOfNeedsIsSpeltOut) {
    describe("a", "<needs mod='b'/>");
    describe("b", "<needs mod='c'/>");
    describe("c", "<needs mod='a'/>");
    EXPECT_THAT(problemsOf({"a", "b", "c"}),
                testing::HasSubstr(R"(circle: "a" needs "b", which needs "c", which needs "a")"));
}

TEST_F(ModShelf, AMistakeInModXmlHasItsLine) {
    describe("rats", "<version>new</version>\n<description>Rats</description>");
    EXPECT_THAT(problemsOf({"rats"}), testing::AllOf(testing::ContainsRegex("mod.xml:2:.*such as 1.2"),
                                                     testing::ContainsRegex("mod.xml:3:.*did you mean .about")));
    shelf.write("rats/mod.xml", "<mod format='2'/>");
    EXPECT_THAT(problemsOf({"rats"}), testing::HasSubstr("newer"));
}

TEST_F(ModShelf, InstalledModsAreListedByTitleAndFormat1IsStillRead) {
    shelf.write("zebra/mod.xml", contentsOf(projectFolder() / "tests/content/format1/mod.xml"));
    shelf.write("Wolves.zip", zipBytes({{"databases/m.xml", tougherBlob}}));
    shelf.write("apes.rar", "Rar!");
    shelf.write(".hidden/mod.xml", "<mod/>");
    const std::vector<InstalledMod> mods = modsInstalledIn(shelf.path(), FileTree(game.path()));
    ASSERT_EQ(mods.size(), 3U);
    EXPECT_EQ(mods[0].file, "apes.rar");
    EXPECT_EQ(mods[0].problems.size(), 1U);
    const ModManifest& first = mods[1].manifest;
    EXPECT_EQ(first.title, "The First Format");
    EXPECT_EQ(first.version, "1.2");
    EXPECT_EQ(first.about, "Every later version must read this.");
    EXPECT_TRUE(first.isNamed("first"));
    EXPECT_EQ(mods[2].manifest.title, "Wolves");
}

}  // namespace
}  // namespace cresset
