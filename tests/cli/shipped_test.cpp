// The game's own databases, art and levels.
#include <algorithm>
#include <set>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "content/level_file.hpp"
#include "content/survey.hpp"
#include "program.hpp"

namespace cresset {
namespace {

class Campaign : public testing::Test {
protected:
    Problems problems;
    Content content = loadContent({projectFolder()}, problems);
    std::vector<Level> levels =
        loadLevels(content, findLevel(content.mods, content.rules.firstLevel, problems).value(), problems);
};

TEST(Shipped, EverythingPassesCheckWithNoWarning) {
    const Printout outcome = runProgram(projectFolder(), {"check", "--strict"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
}

TEST(Shipped, TheFirstLevelHasATour) {
    const Scratch views;
    const Printout outcome =
        runProgram(projectFolder(), {"render", "--tour", "--size", "160x90", "-o", views.path(), "--json"});
    EXPECT_GE(outcome.json()["files"].size(), 3U);
}

TEST_F(Campaign, AllEightLevelsAreJoinedToTheFirst) {
    EXPECT_EQ(levels.size(), 8U);
    EXPECT_EQ(levelFiles(content.mods, problems).size(), 8U);
}

TEST_F(Campaign, EveryLevelIsLargeAndHasThreeSecrets) {
    ASSERT_FALSE(levels.empty());
    for (const Level& level : levels) {
        const Grid<Reach> reach = reachableCells(level);
        int reachable = 0;
        reach.forEachCell([&](Cell cell) { reachable += reach[cell] == Reach::Reachable ? 1 : 0; });
        EXPECT_GE(reachable, 350) << level.stem;
        const auto isSecret = [](const Mechanism& each) { return each.isAny<mechanism::Secret>(); };
        EXPECT_EQ(std::ranges::count_if(level.mechanisms, isSecret), 3) << level.stem;
    }
}

TEST_F(Campaign, HasSixteenSpellsAndSeventyIcons) {
    EXPECT_EQ(std::ranges::count_if(content.spells, [](const Spell& spell) { return !spell.runes.empty(); }), 16);
    std::set<std::string> icons;
    for (const ItemKind& item : content.items) {
        if (item.icon) icons.insert(contentsOf(content.pictures[item.icon].file.path()));
    }
    EXPECT_GE(icons.size(), 70U);
}

TEST(Shipped, TheArtIsUnderFiftyMegabytes) {
    std::uintmax_t bytes = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(projectFolder() / "gfx")) {
        if (entry.is_regular_file()) bytes += entry.file_size();
    }
    EXPECT_LT(bytes, 50'000'000U);
}

}  // namespace
}  // namespace cresset
