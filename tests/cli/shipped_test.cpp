// The game's own databases, art and levels.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "content/level_file.hpp"
#include "content/survey.hpp"
#include "program.hpp"

namespace cresset {
namespace {

TEST(Shipped, EverythingPassesCheckWithNoWarning) {
    const Printout outcome = runProgram(projectFolder(), {"check"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
}

/// Its start, and wherever the stairs, pits and teleporters of the other levels come out in it.
std::vector<Cell> entrancesOf(const std::vector<Level>& levels, Id<Level> id) {
    std::vector<Cell> cells{levels[id.index].start.cell};
    for (const Level& other : levels) {
        for (const Mechanism& mechanism : other.mechanisms) {
            const Destination* to = mechanism.destination();
            if (to != nullptr && to->level == id) cells.push_back(to->cell);
        }
    }
    return cells;
}

TEST(Shipped, EveryPlaceOfEveryLevelCanBeReached) {
    Problems problems;
    const Content content = loadContent({projectFolder()}, problems);
    const std::vector<Level> levels =
        loadLevels(content, findLevel(content.mods, content.rules.firstLevel, problems).value(), problems);
    ASSERT_EQ(levels.size(), levelFiles(content.mods, problems).size());
    int places = 0;
    for (Id<Level> id{0}; id.index < std::ssize(levels); ++id.index) {
        Level level = levels[id.index];
        places += static_cast<int>(level.places.size());
        for (const Cell entrance : entrancesOf(levels, id)) {
            level.start.cell = entrance;
            const Grid<Reach> reach = reachableCells(level);
            std::erase_if(level.places, [&](const Place& place) { return reach[place.cell] == Reach::Reachable; });
        }
        for (const Place& place : level.places) ADD_FAILURE() << place.name << " can't be reached";
    }
    EXPECT_GT(places, 0);
}

TEST(Shipped, TheFirstLevelHasATour) {
    const Scratch views;
    const Printout outcome =
        runProgram(projectFolder(), {"render", "--tour", "--size", "160x90", "-o", views.path(), "--json"});
    EXPECT_GE(outcome.json()["files"].size(), 3U);
}

}  // namespace
}  // namespace cresset
