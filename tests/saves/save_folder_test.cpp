// Quick, automatic and named saves, and their backups.
#include "saves/save_folder.hpp"

#include <gmock/gmock.h>

#include "playing.hpp"

namespace cresset {
namespace {

using testing::ElementsAre;

class SaveFolder : public testing::Test {
protected:
    /// Each a second after the last.
    std::filesystem::path save(SaveKind kind, std::string name) {
        return saveInFolder(saves, kind, game, {std::move(name), {}, now += std::chrono::seconds(1)}).value();
    }

    std::vector<std::string> names() const {
        std::vector<std::string> found;
        for (const SaveEntry& entry : savesIn(saves)) found.push_back(entry.summary.label.name);
        return found;
    }

    void cutShort(const std::filesystem::path& file) const { scratch.write(file, contentsOf(file).substr(0, 500)); }

    Scratch scratch;
    std::filesystem::path saves = scratch / "data/saves";
    Playthrough game = gameAfter("");
    SaveTime now;
};

TEST_F(SaveFolder, ThatIsNotThereHasNoSaves) { EXPECT_THAT(names(), ElementsAre()); }

TEST_F(SaveFolder, ListsTheNewestFirstWithItsKind) {
    save(SaveKind::Named, "named");
    save(SaveKind::Quick, "old");
    save(SaveKind::Auto, "auto");
    save(SaveKind::Quick, "quick");
    scratch.write(saves / "notes.txt", "");
    EXPECT_THAT(names(), ElementsAre("quick", "auto", "named"));
    const std::vector<SaveEntry> entries = savesIn(saves);
    EXPECT_THAT((std::array{entries[0].kind, entries[1].kind, entries[2].kind}),
                ElementsAre(SaveKind::Quick, SaveKind::Auto, SaveKind::Named));
}

TEST_F(SaveFolder, KeepsTheLastThreeAutosaves) {
    for (const char* name : {"1", "2", "3", "4", "5"}) save(SaveKind::Auto, name);
    EXPECT_THAT(names(), ElementsAre("5", "4", "3"));
}

TEST_F(SaveFolder, GivesEachNameItsOwnFileInside) {
    const std::vector<std::string> odd{
        "../up", "/up", "up", "Up", "quick", "auto-1", ".", "日本", "中国", "", std::string(999, 'x')};
    for (const std::string& name : odd) EXPECT_EQ(save(SaveKind::Named, name).parent_path(), saves);
    save(SaveKind::Named, "up");
    EXPECT_THAT(names(), testing::UnorderedElementsAreArray(odd));
}

TEST_F(SaveFolder, OffersThePreviousOneForADamagedSave) {
    const auto file = save(SaveKind::Quick, "first");
    EXPECT_FALSE(previousSave(file));
    cutShort(save(SaveKind::Quick, "second"));
    EXPECT_THAT(savesIn(saves).at(0).fault, testing::HasSubstr("damaged"));
    EXPECT_EQ(previousSave(file).value().summary.label.name, "first");
    Problems problems;
    EXPECT_TRUE(loadSave(frozenContent(), previousSave(file)->file, problems));
}

TEST_F(SaveFolder, NeverReplacesASoundBackupWithADamagedSave) {
    save(SaveKind::Quick, "first");
    cutShort(save(SaveKind::Quick, "second"));
    EXPECT_EQ(previousSave(save(SaveKind::Quick, "third")).value().summary.label.name, "first");
}

TEST_F(SaveFolder, OffersTheAutosaveBeforeADamagedOneAndThenReplacesTheDamagedOne) {
    save(SaveKind::Auto, "1");
    save(SaveKind::Auto, "2");
    const auto file = save(SaveKind::Auto, "3");
    cutShort(file);
    EXPECT_EQ(previousSave(file).value().summary.label.name, "2");
    save(SaveKind::Auto, "4");
    EXPECT_THAT(names(), ElementsAre("4", "2", "1"));
}

TEST_F(SaveFolder, DeletesASaveWithItsBackup) {
    save(SaveKind::Named, "mine");
    EXPECT_TRUE(deleteSave(save(SaveKind::Named, "mine")));
    EXPECT_TRUE(std::filesystem::is_empty(saves));
}

}  // namespace
}  // namespace cresset
