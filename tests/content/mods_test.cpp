// Which mod's file is used, and that no file comes from anywhere else.
#include <gmock/gmock.h>

#include "content/level_file.hpp"
#include "image/encode.hpp"
#include "modded_game.hpp"

namespace cresset {
namespace {

namespace fs = std::filesystem;

using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

std::string blobWith(std::string_view image) {
    return fmt::format("<monster name='blob'><img_front>{}</img_front></monster>", image);
}

const Sprite& blobIn(const Content& content) { return named(content.monsters, "blob").art[View::Front]; }

TEST(Mods, ALaterModWinsImageByImage) {
    ModdedGame game;
    const fs::path first = game.mod().image("monsters/blob.png").image("monsters/guard_side.png").folder();
    const Content content = game.mod().image("monsters/blob.png").content();
    const Art& guard = named(content.monsters, "guard").art;
    EXPECT_EQ(content.pictures[blobIn(content).picture].file.path(), game.folder() / "gfx/3DView/monsters/blob.png");
    EXPECT_EQ(content.pictures[guard[View::Side].picture].file.path(), first / "gfx/3DView/monsters/guard_side.png");
    EXPECT_EQ(content.pictures[guard[View::Front].picture].size, (Size{40, 60}));
}

TEST(Mods, AReplacedImageKeepsItsSizeInTheWorld) {
    const Content content = ModdedGame().mod().image("monsters/blob.png", {120, 80}).content();
    EXPECT_EQ(content.pictures[blobIn(content).picture].size, (Size{120, 80}));
    EXPECT_EQ(blobIn(content).size, (Size{30, 20}));
}

TEST(Mods, AReplacedImageKeepsItsSizeForOneThatBorrowsItFromAnotherShelf) {
    ModdedGame game;
    game.mod("<item name='jelly'><img_front>../monsters/blob.png</img_front></item>");
    const Content content = game.mod().image("monsters/blob.png", {120, 80}).content();
    EXPECT_EQ(named(content.items, "jelly").art[View::Front].size, (Size{30, 20}));
}

TEST(Mods, AModThatNamesItsOwnImageGetsThatImagesSize) {
    ModdedGame game;
    game.mod(blobWith("blob.png")).image("monsters/blob.png", {12, 8});
    EXPECT_EQ(blobIn(game.content()).size, (Size{12, 8}));
    game.mod().image("monsters/blob.png", {120, 80});
    EXPECT_EQ(blobIn(game.content()).size, (Size{12, 8}));
}

TEST(Mods, ADensityIsMeantForTheImagesThatItsModSees) {
    ModdedGame game;
    game.mod("<monster name='blob'><sprite density='4'/></monster>").image("monsters/blob.png", {120, 80});
    EXPECT_EQ(blobIn(game.content()).size, (Size{120, 80}));
}

TEST(Mods, AGlowBelongsToTheImageBesideIt) {
    ModdedGame game;
    EXPECT_TRUE(blobIn(game.image("monsters/blob_glow.png").content()).glow);
    EXPECT_FALSE(blobIn(game.mod().image("monsters/blob.png").content()).glow);
}

TEST(Mods, FoldersAndFilesAreFoundInAnyLetterCase) {
    ModdedGame game;
    game.mod(blobWith("ooze.png"));
    fs::rename(game.folder() / "databases", game.folder() / "Databases");
    fs::rename(game.folder() / "Databases/monsters.xml", game.folder() / "Databases/MONSTERS.XML");
    game.file("GFX/3dview/Monsters/Ooze.PNG", encodePng(Image({2, 2})));
    EXPECT_EQ(game.problems(), "MONSTERS.XML:2:22: warning: the image \"ooze.png\" is spelt \"Ooze.PNG\" on disk\n");
}

TEST(Mods, AnImagesNameMayHaveFoldersSpacesAndAccents) {
    EXPECT_EQ(ModdedGame().mod(blobWith("bêtes\\gelée verte.png")).image("monsters/bêtes/gelée verte.png").problems(),
              "");
}

TEST(Mods, HiddenFilesAndBackupsAreNotDatabases) {
    ModdedGame game;
    game.mod().file("databases/._monsters.xml", "junk").file("databases/monsters.xml.bak", "junk");
    EXPECT_EQ(game.problems(), "");
}

TEST(Mods, AMissingFolderIsAnErrorAndOneThatChangesNothingAWarning) {
    const GameFolder game;
    Problems problems;
    loadContent({game.path(), game / "absent", game / "maps"}, problems);
    EXPECT_EQ(linesOf(problems),
              "absent: error: no such mod folder\n"
              "maps: warning: this mod changes nothing: it is the maps folder of one; give the folder above it\n");
}

TEST(Mods, ACorruptImageIsOneErrorWhereItIsNamed) {
    for (const char* bytes : {"", "not a picture", "\x89PNG\r\n\x1a\n"}) {
        const std::string problems =
            ModdedGame().mod(blobWith("bad.png")).file("gfx/3DView/monsters/bad.png", bytes).problems();
        EXPECT_THAT(split(problems, "\n"),
                    ElementsAre(AllOf(StartsWith("monsters.xml:2:22: error: can't use the"), HasSubstr("bad.png"))));
    }
}

TEST(Mods, AnImagePastTheLimitIsRefusedByItsHeader) {
    EXPECT_THAT(ModdedGame().mod().image("monsters/blob.png", {16385, 1}).problems(), HasSubstr("limit of 16384"));
}

TEST(Mods, APathNeverLeavesThem) {
    ModdedGame game;
    const fs::path image = game.outside().write("private.png", Image({2, 2}));
    for (const std::string& name :
         {image.string(), std::string("../../../../private.png"), std::string(R"(a\..\..\..\..\..\private.png)")}) {
        EXPECT_THAT(game.mod(blobWith(name)).problems(), EndsWith(name + "\" leads out of the mod folders\n"));
    }
}

TEST(Mods, APathMayReachAnotherShelf) { EXPECT_EQ(ModdedGame().mod(blobWith("../items/torch.png")).problems(), ""); }

TEST(Mods, ALinkNeverLeavesThem) {
    ModdedGame game;
    game.mod(blobWith("link.png")).image("monsters/own.png").file("maps/notes.txt", "");
    // The folder's name starts with the mod's, so a comparison of mere text would let it pass.
    const fs::path xml = game.outside().write("mod1-private/private.xml", "<a/>");
    fs::create_symlink(game.outside().write("private.png", Image({2, 2})),
                       game.folder() / "gfx/3DView/monsters/link.png");
    fs::create_symlink(xml, game.folder() / "databases/link.xml");
    fs::create_symlink(xml, game.folder() / "maps/map.xml");
    Problems problems;
    EXPECT_EQ(levelFiles(game.load(problems).mods, problems).size(), 1U);
    const std::string lines = linesOf(problems);
    EXPECT_THAT(split(lines, "\n"), AllOf(testing::SizeIs(3), testing::Each(EndsWith("leads out of the mod folders"))));
}

TEST(Mods, AModsFolderMayItselfBeALink) {
    const GameFolder game;
    const Scratch links;
    fs::create_directory_symlink(game.path(), links / "game");
    Problems problems;
    loadContent({links / "game/"}, problems);
    EXPECT_EQ(linesOf(problems), "");
}

TEST(FindLevel, TakesAPathOrTheStemOfTheLatestModsLevel) {
    ModdedGame game;
    const fs::path cave = game.file("maps/cave.xml", "").folder() / "maps/cave.xml";
    const Mods mods = game.mod().file("maps/Room.xml", "").content().mods;
    Problems problems;
    EXPECT_THAT(levelFiles(mods, problems), ElementsAre(cave, game.folder() / "maps/Room.xml"));
    EXPECT_EQ(findLevel(mods, "room", problems), game.folder() / "maps/Room.xml");
    EXPECT_EQ(findLevel(mods, cave, problems), cave);
    EXPECT_EQ(linesOf(problems), "");
}

TEST(FindLevel, SaysWhatWasProbablyMeant) {
    const Mods& mods = testContent().mods;
    Problems problems;
    EXPECT_FALSE(findLevel(mods, "rom", problems));
    EXPECT_FALSE(findLevel(mods, mods.folder(0) / "maps", problems));
    EXPECT_EQ(linesOf(problems),
              "rom: error: no such file or level; did you mean \"room\"?\n"
              "maps: error: this is a folder, not a level; a mod goes after --mod\n");
}

}  // namespace
}  // namespace cresset
