// Switching the player's own mods on and off.
#include <gmock/gmock.h>

#include "live_player.hpp"
#include "support/zip_bytes.hpp"

namespace cresset::ui {
namespace {

std::string blobWithLife(std::string_view life) {
    return fmt::format("<monsters><monster name='blob'><life>{}</life></monster></monsters>", life);
}

class ModsScreen : public testing::Test, public LivePlayer {
protected:
    ModsScreen() {
        home.write("mods/five/databases/m.xml", blobWithLife("5"));
        home.write("mods/six é.zip", zipBytes({{"six/databases/m.xml", blobWithLife("6")}}));
    }

    int life() {
        settle();
        return lifeOf("blob");
    }

    const std::vector<std::string>& choice() const { return app().settings().mods; }
};

TEST_F(ModsScreen, TheKeysAloneSwitchAndOrderModsAndTheChoiceIsKept) {
    choose("Mods");
    choose("Mod five");
    EXPECT_EQ(life(), 5);
    choose("Mod six é.zip");
    EXPECT_EQ(life(), 6);
    choose("Earlier six é.zip");
    EXPECT_EQ(life(), 5);
    tap("Esc");
    relaunch();
    EXPECT_THAT(choice(), testing::ElementsAre("six é.zip", "five"));
}

TEST_F(ModsScreen, TheMouseAloneDoesToo) {
    click("Mods");
    click("Mod five");
    click("Mod six é.zip");
    click("Later five");
    EXPECT_EQ(life(), 5);
    click("Mod five");
    EXPECT_EQ(life(), 6);
    home.write("mods/seven/monsters.xml", blobWithLife("7"));
    click("Look again");
    click("Mod seven");
    EXPECT_EQ(life(), 7);
    click("Close");
    EXPECT_TRUE(sees("New game"));
}

TEST_F(ModsScreen, AModBringsWhatItNeedsBeforeIt) {
    home.write("mods/a/mod.xml", "<mod><needs mod='six'/></mod>");
    home.write("mods/b/mod.xml", "<mod><needs mod='c'/></mod>");
    home.write("mods/c/mod.xml", "<mod><needs mod='b'/></mod>");
    click("Mods");
    click("Mod a");
    EXPECT_THAT(choice(), testing::ElementsAre("six é.zip", "a"));
    click("Mod b");
    EXPECT_EQ(life(), 6);
    EXPECT_EQ(app().bulletin().leftOutMods.size(), 2U);
}

TEST_F(ModsScreen, ABrokenModIsLeftOutUntilItIsMended) {
    home.write("mods/broken/databases/m.xml", "<monsters><monster name='guard'><life>x</life></monster></monsters>");
    click("Mods");
    click("Mod broken");
    click("Mod five");
    EXPECT_EQ(life(), 5);
    EXPECT_THAT(shortLineOf(app().bulletin().leftOutMods.at("broken").at(0)), testing::StartsWith("databases/m.xml:1"));
    EXPECT_EQ(problemsShown(), "");

    home.write("mods/five/databases/m.xml", blobWithLife("many"));
    EXPECT_EQ(life(), 5);
    EXPECT_THAT(problemsShown(), testing::HasSubstr("many"));
    home.write("mods/five/databases/m.xml", blobWithLife("4"));
    EXPECT_EQ(life(), 4);

    home.write("mods/broken/databases/m.xml", "<monsters><monster name='guard'><life>9</life></monster></monsters>");
    settle();
    EXPECT_EQ(lifeOf("guard"), 9);
    EXPECT_THAT(app().bulletin().leftOutMods, testing::IsEmpty());
}

TEST_F(ModsScreen, NoKindOfBrokenModLocksThePlayerOut) {
    home.write("mods/xml/databases/m.xml", "<monsters>");
    home.write("mods/level/maps/room.xml", "<level><grid>#</grid></level>");
    home.write("mods/image/gfx/3DView/themes/wall.png", contentsOf(game / "gfx/3DView/themes/wall.png").substr(0, 50));
    home.write("mods/needy/mod.xml", "<mod><needs mod='xml'/></mod>");
    home.write("mods/cut.zip", zipBytes({{"databases/m.xml", "<m/>"}}).substr(0, 40));
    home.write("mods/den/maps/den.xml", levelText("@."));
    const live::Sources sources{
        game.path(), home / "mods", {"xml", "five", "level", "image", "needy", "gone", "cut.zip", "den"}};
    for (const char* map : {"", "den"}) {
        const live::Stager stager = [&](const Content& content, Problems& problems) {
            return live::stageOf(content, std::nullopt, {map}, nullptr, problems);
        };
        Problems problems;
        const std::optional<live::Edition> edition = live::loadWhatWorks(sources, stager, problems);
        ASSERT_TRUE(edition) << linesOf(problems);
        EXPECT_EQ(edition->content->mods.folder(1), home / "mods/five");
        EXPECT_EQ(edition->content->mods.folder(2), home / "mods/den");
        EXPECT_EQ(edition->leftOut.size(), 6U);
        EXPECT_EQ(linesOf(problems), "");
    }
}

TEST_F(ModsScreen, AModThatHasGoneCanStillBeSwitchedOff) {
    click("Mods");
    click("Mod five");
    std::filesystem::remove_all(home / "mods/five");
    click("Look again");
    app().paint();
    click("Mod five");
    EXPECT_THAT(choice(), testing::IsEmpty());
}

}  // namespace
}  // namespace cresset::ui
