// The game's own databases, art and levels.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "program.hpp"

namespace cresset {
namespace {

TEST(Shipped, EverythingPassesCheckWithNoWarning) {
    const Printout outcome = runProgram(projectFolder(), {"check"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
}

TEST(Shipped, EveryPlaceOfEveryLevelCanBeReached) {
    int places = 0;
    for (const std::filesystem::path& map : std::filesystem::directory_iterator(projectFolder() / "maps")) {
        const nlohmann::json info = runProgram(projectFolder(), {"info", map, "--json"}).json();
        for (const nlohmann::json& place : info["places"]) {
            EXPECT_EQ(place["reachable"], true) << place;
            ++places;
        }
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
