// Opening a map file from the title.
#include <gmock/gmock.h>

#include "live_player.hpp"
#include "support/printing.hpp"

namespace cresset::ui {
namespace {

class MapBrowser : public testing::Test, public LivePlayer {
protected:
    MapBrowser() {
        home.write("tonight/den é.xml", levelText("@..<", {.level = "name='Den'"}));
        home.write("tonight/broken.xml", "<level>\n<grid>#</grid>\n<start x='0' y='0'/></level>");
        home.write("tonight/den.png", "");
        home.write("tonight/empty/.hidden", "");
    }

    void typePath(const std::filesystem::path& path) {
        goTo("Path");
        for (int count = 0; count < 300; ++count) tap("Backspace");
        type(path.u32string());
        tap("Enter");
    }
};

TEST_F(MapBrowser, TheKeysAloneOpenAMapAndASaveOfItLoadsAgain) {
    choose("Open a map");
    typePath(home.path());
    choose("Entry tonight");
    EXPECT_FALSE(sees("Entry den.png"));
    EXPECT_EQ(app().boxes().focus, "Entry empty");
    tap("Enter, Backspace");
    EXPECT_EQ(app().boxes().focus, "Entry empty");
    choose("Explore");
    choose("Entry den é.xml");
    ASSERT_NE(app().game(), nullptr);
    tap("W");
    pass(Ticks{40});
    tap("F5");

    relaunch();
    click("Continue");
    EXPECT_EQ(world().level->name, "Den");
    EXPECT_EQ(world().party.at.cell, (Cell{1, 0}));
    EXPECT_TRUE(world().isExploring);
}

TEST_F(MapBrowser, AMapThatIsBrokenSaysSoAndTheMouseGoesOnToAnother) {
    click("Open a map");
    typePath(home / "tonight/empty");
    click("Up");
    click("Entry broken.xml");
    EXPECT_EQ(app().game(), nullptr);
    click("OK");
    click("Entry den é.xml");
    EXPECT_EQ(world().level->name, "Den");
    EXPECT_FALSE(world().isExploring);
}

TEST_F(MapBrowser, AFileOfSeveralLevelsOffersThemAndIsReloadedWhenItChanges) {
    const std::string head = "pack.png 3 1 0 0 2 0 5\n";
    home.write("lv/first.lv", head + "00 00 00\n");
    home.write("lv/second.lv", head + "00 00 00\n");
    click("Open a map");
    typePath(home.write("lv/LevelList.lst", "<first.lv>\n<second.lv>\n"));
    choose("Entry second");
    EXPECT_EQ(world().level->name, "second");

    settle();
    const int height = world().level->tiles.height();
    home.write("lv/second.lv", head + "00 00 00\n00 00 00\n");
    settle();
    EXPECT_EQ(world().level->name, "second");
    EXPECT_EQ(world().level->tiles.height(), height + 1);
    EXPECT_EQ(problemsShown(), "");

    tap("F5");
    relaunch();
    click("Continue");
    EXPECT_EQ(world().level->name, "second");
}

}  // namespace
}  // namespace cresset::ui
