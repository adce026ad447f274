// The game's own databases, art and levels.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "content/level_file.hpp"
#include "program.hpp"

namespace cresset {
namespace {

TEST(Shipped, EverythingPassesCheckWithNoWarning) {
    const Printout outcome = runProgram(projectFolder(), {"check", "--strict"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
}

TEST(Shipped, EveryLevelIsJoinedToTheFirst) {
    Problems problems;
    const Content content = loadContent({projectFolder()}, problems);
    const auto first = findLevel(content.mods, content.rules.firstLevel, problems).value();
    EXPECT_EQ(loadLevels(content, first, problems).size(), levelFiles(content.mods, problems).size());
}

TEST(Shipped, TheFirstLevelHasATour) {
    const Scratch views;
    const Printout outcome =
        runProgram(projectFolder(), {"render", "--tour", "--size", "160x90", "-o", views.path(), "--json"});
    EXPECT_GE(outcome.json()["files"].size(), 3U);
}

}  // namespace
}  // namespace cresset
