// Editing the game's files while it is played.
#include <fstream>

#include <gmock/gmock.h>

#include "bake/picture_files.hpp"
#include "live_player.hpp"
#include "sim/hash.hpp"
#include "sim/passage.hpp"
#include "support/printing.hpp"

namespace cresset::ui {
namespace {

namespace fs = std::filesystem;

std::string guardWith(std::string_view elements) {
    return fmt::format("<monsters>\n<monster name='guard'>{}</monster>\n</monsters>", elements);
}

class Reloading : public testing::Test, public LivePlayer {
protected:
    std::vector<Cell> itemCells() const {
        std::vector<Cell> cells;
        for (const FloorItem& lying : world().here().items) cells.push_back(lying.cell);
        return cells;
    }

    const Group& firstGroup() const { return world().here().groups[{0}]; }

    void walk(std::string_view keys) {
        tap(keys);
        pass(Ticks{40});
    }

    /// In the middle of the view, where a monster two cells ahead stands.
    Rgba middle() { return app().paint().at(160, 100); }
};

TEST_F(Reloading, AChangedStatAppliesWithThePartyWhereItStood) {
    enter("@......>");
    walk("W");
    const Ticks before = world().now;
    save("databases/monsters.xml", guardWith("<life>20</life><sight>1</sight>"));
    EXPECT_EQ(firstGroup().members[0].life, 20);
    EXPECT_EQ(firstGroup().stats.sight, 1);
    EXPECT_EQ(world().party.at.cell, (Cell{1, 0}));
    EXPECT_EQ(world().now, before);
    EXPECT_EQ(app().game()->hud().notices().log().messages().back().text, "Reloaded monsters.xml");
}

TEST_F(Reloading, AnEditThatChangesNothingLeavesTheWorldAndThePictureAsTheyWere) {
    enter("@...<", {.guards = "nbMonsters='2'", .with = "<item ref='torch' x='1' y='0'/>"});
    walk("W, G");
    pass(Ticks{100});
    const std::uint64_t hash = worldHash(world());
    const std::shared_ptr<const Textures> decoded = app().stage().textures;
    save("databases/monsters.xml", "<monsters><!-- none --></monsters>");
    EXPECT_EQ(worldHash(world()), hash);
    const std::shared_ptr<const Textures> copied = app().stage().textures;
    EXPECT_NE(copied, decoded);
    EXPECT_TRUE(std::ranges::equal(copied->texels(), decoded->texels()));
}

TEST_F(Reloading, ALevelsNewGroupsItemsAndWallsShow) {
    enter("@.... .....", {.with = "<item ref='torch' x='4' y='0'/>"});
    walk("W");
    saveLevel("@..#. ...>.", {.with = "<item ref='torch' x='0' y='1'/><item ref='torch' x='4' y='0'/>"
                                      "<wall x='1' y='0' side='south'/>"});
    EXPECT_EQ(world().party.at.cell, (Cell{1, 0}));
    EXPECT_FALSE((world().level->tiles[{3, 0}].isOpen));
    EXPECT_FALSE(isOpenEdge(world(), {1, 0}, Direction::South));
    EXPECT_TRUE(groupAt(world(), {3, 1}));
    EXPECT_THAT(itemCells(), testing::UnorderedElementsAre(Cell{0, 1}, Cell{4, 0}));
}

TEST_F(Reloading, AnEditedGroupStartsAfreshAndAMovedItemMoves) {
    enter("@....>", {.with = "<item ref='torch' x='2' y='0'/>"});
    saveLevel("@....v", {.guards = "nbMonsters='3'", .with = "<item ref='torch' x='3' y='0'/>"});
    EXPECT_EQ(firstGroup().members.size(), 3U);
    EXPECT_EQ(firstGroup().members[0].facing, Direction::South);
    EXPECT_THAT(itemCells(), testing::ElementsAre(Cell{3, 0}));
    saveLevel("@.....");
    EXPECT_EQ(world().here().groups.size(), 0);
    EXPECT_THAT(itemCells(), testing::IsEmpty());
}

TEST_F(Reloading, APartyThatIsWalledInStepsAside) {
    enter("@...");
    walk("W");
    saveLevel("@#..");
    EXPECT_TRUE(world().level->tiles[world().party.at.cell].isOpen);
}

TEST_F(Reloading, ABrokenFileIsShownUntilItIsMendedAndTheGameGoesOn) {
    enter("@......>");
    const Image sound = app().paint();
    save("databases/monsters.xml", guardWith("<life>lots</life>"));
    EXPECT_THAT(problemsShown(), testing::StartsWith("databases/monsters.xml:2:"));
    EXPECT_NE(app().paint(), sound);
    walk("W");
    EXPECT_EQ(world().party.at.cell, (Cell{1, 0}));
    EXPECT_EQ(lifeOf("guard"), 3);

    save("databases/other.xml", "<monsters><monster name='blob'><life>7</life></monster></monsters>");
    EXPECT_THAT(problemsShown(), testing::HasSubstr("lots"));
    EXPECT_EQ(told.size(), 1U);
    save("databases/monsters.xml", guardWith("<life>8</life>"));
    EXPECT_EQ(problemsShown(), "");
    EXPECT_EQ(lifeOf("guard"), 8);
    EXPECT_EQ(lifeOf("blob"), 7);
}

TEST_F(Reloading, AWarningIsShownButTheChangeHolds) {
    save("databases/monsters.xml", guardWith("<life>8</life><sihgt>2</sihgt>"));
    EXPECT_THAT(problemsShown(), testing::HasSubstr("sight"));
    EXPECT_EQ(lifeOf("guard"), 8);
}

TEST_F(Reloading, ABrokenFileThatIsNotInViewIsToldToo) {
    enter("@..");
    save("maps/far.xml", "<level>\n<grid>..</grid>\n<start x='5' y='0'/></level>");
    EXPECT_THAT(problemsShown(), testing::StartsWith("maps/far.xml:3:"));
    fs::remove(mod / "maps/far.xml");
    save("gfx/3DView/monsters/blob.png", contentsOf(game / "gfx/3DView/monsters/blob.png").substr(0, 50));
    EXPECT_THAT(problemsShown(), testing::HasSubstr("blob.png"));
    fs::remove(mod / "gfx/3DView/monsters/blob.png");
    mod.write("databases/sounds.xml", "<sounds><sound name='beep'><file>beep.wav</file></sound></sounds>");
    save("sounds/beep.wav", "RIFF");
    EXPECT_THAT(problemsShown(), testing::HasSubstr("beep.wav"));
    save("sounds/beep.wav", contentsOf(projectFolder() / "tests/sound/format1/sounds/beep.wav"));
    EXPECT_EQ(problemsShown(), "");
    EXPECT_TRUE(app().content().sounds.find("beep"));
}

TEST_F(Reloading, APartyThatEntersALevelWhoseImageIsBrokenWaitsThereUntilItIsMended) {
    mod.write("maps/below.xml", levelText("@..#.", {.with = "<group monster='blob' x='4' y='0'/>"}));
    enter("@.", {.with = "<pit x='1' y='0' level='below' look='none'/>"});
    const fs::path image = "gfx/3DView/monsters/blob.png";
    const std::string whole = contentsOf(game / image);
    game.write(image, "");
    settle();
    walk("W");
    pass(Ticks{100});
    ASSERT_NE(app().game(), nullptr);
    EXPECT_EQ(world().level->stem, "below");
    game.write(image, whole);
    settle();
    pass(Ticks{120});
    walk("W");
    EXPECT_EQ(world().party.at.cell, (Cell{2, 0}));
}

TEST_F(Reloading, EveryWayOfSavingCounts) {
    const fs::path file = mod / "databases/monsters.xml";
    std::ofstream(file) << guardWith("<life>4</life>");
    settle();
    EXPECT_EQ(lifeOf("guard"), 4);

    // As Vim does it.
    fs::rename(file, mod / "databases/monsters.xml~");
    std::ofstream(file) << guardWith("<life>5</life>");
    settle();
    EXPECT_EQ(lifeOf("guard"), 5);

    fs::remove_all(mod / "databases");
    settle();
    EXPECT_EQ(lifeOf("guard"), 3);

    fs::remove_all(mod.path());
    settle();
    EXPECT_THAT(problemsShown(), testing::HasSubstr("no such mod folder"));
    save("databases/new.xml", guardWith("<life>6</life>"));
    EXPECT_EQ(lifeOf("guard"), 6);
}

TEST_F(Reloading, AnEditorsOwnFilesLoadNothing) {
    const Content* const before = &app().content();
    mod.write("databases/.monsters.xml.swp", "swap");
    save("databases/monsters.xml~", "backup");
    EXPECT_EQ(&app().content(), before);
}

TEST_F(Reloading, ANewImageShowsAndGoesWithItsFile) {
    enter("@.>");
    const Rgba before = middle();
    mod.write("gfx/3DView/monsters/guard_back.png", Image({80, 120}, {255, 0, 0}));
    settle();
    EXPECT_GT(middle().r, 4 * middle().g);
    fs::remove(mod / "gfx/3DView/monsters/guard_back.png");
    settle();
    EXPECT_EQ(middle(), before);
}

TEST_F(Reloading, LoadingASaveShowsAnImageThatHasJustChanged) {
    const fs::path image = "gfx/3DView/monsters/guard_back.png";
    mod.write(image, Image({80, 120}, {255, 0, 0}));
    enter("@.>");
    tap("F5");
    mod.write(image, Image({80, 120}, {0, 255, 0}));
    tap("F9");
    EXPECT_GT(middle().g, 4 * middle().r);
}

TEST_F(Reloading, ASaveWhoseImageIsBrokenLeavesTheGameInView) {
    play("@..", {.with = "<group monster='blob' x='2' y='0'/>"});
    tap("F5");
    enter("@.");
    game.write("gfx/3DView/monsters/blob.png", "");
    tap("F9");
    EXPECT_TRUE(sees("Back"));
    EXPECT_EQ(world().level->stem, "den");
    EXPECT_NE(app().stage().textures, nullptr);
}

TEST_F(Reloading, ALevelThatCannotBeShownIsSavedBeforeTheTitle) {
    mod.write("maps/below.xml",
              levelText("@..#.", {.level = "name='Below'", .with = "<group monster='blob' x='4' y='0'/>"}));
    enter("@.", {.with = "<pit x='1' y='0' level='below' look='none'/>"});
    game.write("gfx/3DView/monsters/blob.png", "");
    walk("W");
    pass(Ticks{100});
    EXPECT_EQ(app().game(), nullptr);
    ASSERT_FALSE(saves().empty());
    EXPECT_EQ(saves().front().summary.level, "Below");
}

TEST_F(Reloading, AModelIsBakedAndShownAndItsMistakesAreTold) {
    enter("@.>");
    const auto ballOf = [](std::string_view colour) {
        return fmt::format(
            "<model density='1' views='back'>\n<material name='skin' colour='{}'/>"
            "<ball material='skin' at='0 30 0' radius='30'/></model>",
            colour);
    };
    const fs::path model = "gfx/models/monsters/guard.xml";
    save(model, ballOf("#f00"));
    EXPECT_EQ(problemsShown(), "");
    EXPECT_GT(middle().r, 2 * middle().g);
    EXPECT_TRUE(upToDatePictures(mod / model, mod / "gfx/3DView/monsters"));
    save(model, ballOf("greenish"));
    EXPECT_THAT(problemsShown(), testing::StartsWith("monsters/guard.xml:2:"));
    save(model, ballOf("#0f0"));
    EXPECT_EQ(problemsShown(), "");
    EXPECT_GT(middle().g, middle().r);
}

TEST_F(Reloading, AMapOutsideTheModsIsWatchedToo) {
    play("@..");
    settle();
    home.write("drawn.xml", levelText("@...."));
    settle();
    EXPECT_EQ(world().level->tiles.width(), 5);
}

TEST_F(Reloading, MenusAndSavesGoOnWithTheNewContent) {
    save("databases/party.xml", "<d><champion name='Bo'/><game><party><champion ref='Bo'/></party></game></d>");
    click("New game");
    fs::remove(mod / "databases/party.xml");
    settle();
    EXPECT_FALSE(sees("Champion Bo"));
    click("Set out");
    walk("W");
    save("databases/monsters.xml", guardWith("<life>8</life>"));
    tap("F5");
    walk("W");
    tap("F9");
    EXPECT_EQ(world().party.at.cell, (Cell{2, 1}));
    EXPECT_EQ(world().content, &app().content());
}

}  // namespace
}  // namespace cresset::ui
