// The ways that an Encounter+ export is packed, bad ones, and real ones.
#include <gmock/gmock.h>

#include "../../cli/program.hpp"
#include "battle_map.hpp"
#include "content/survey.hpp"
#include "image/decode.hpp"
#include "image/encode.hpp"
#include "support/printing.hpp"
#include "support/zip_bytes.hpp"

namespace cresset::battle {
namespace {

using testing::HasSubstr;

std::vector<ZipMember> moduleFiles(const std::string& prefix, const std::string& root = "module") {
    return {{prefix + root + ".xml", fmt::format("<{0}>{1}</{0}>", root, map({}, "<image>cave.png</image>"))},
            {prefix + "cave.png", encodePng(Image({30, 10}))}};
}

/// Of a file that must be refused.
std::string refusalOf(std::string_view bytes) {
    const Scratch folder;
    const Battle result = open(folder.write("bad", bytes));
    EXPECT_FALSE(result.map);
    return result.problems;
}

TEST(BattlePackages, AModuleIsTheSamePackedOrNot) {
    const MapFolder folder;
    for (const ZipMember& file : moduleFiles("unpacked/")) folder.write(file.name, file.bytes);
    for (const auto& path :
         {folder / "unpacked", folder / "unpacked/module.xml", folder.write("a.zip", zipBytes(moduleFiles(""))),
          folder.write("b.module", zipBytes(moduleFiles("./"))),
          folder.write("c.campaign", zipBytes(moduleFiles("My maps/", "campaign")))}) {
        const Battle result = open(path);
        EXPECT_EQ(result.grid(), "...") << path;
        EXPECT_EQ(result.map->format, "encounterplus");
        EXPECT_TRUE(result.level().drape.picture) << path;
    }
}

TEST(BattlePackages, ABadArchiveGetsAClearLine) {
    std::vector<ZipMember> files = moduleFiles("");
    EXPECT_THAT(refusalOf(zipBytes(files).substr(0, 150)), HasSubstr("the archive is cut short or damaged"));
    EXPECT_THAT(refusalOf(zipBytes({files[0], {"../x"}})), HasSubstr("the member \"../x\" leads out of the archive"));
    EXPECT_THAT(refusalOf(zipBytes({files[1]})), HasSubstr("it has no module.xml or campaign.xml"));
    EXPECT_THAT(refusalOf(zipBytes({{"module.xml", "<module/>"}})), HasSubstr("this module has no map"));
    EXPECT_THAT(refusalOf(zipBytes({{"module.json", "{}"}})), HasSubstr("the newer JSON export"));
    EXPECT_THAT(refusalOf(R"([{"name": "Cave", "gridSize": 50}])"), HasSubstr("the newer JSON export"));
    files[1].statedSize = 300U << 20U;
    EXPECT_THAT(refusalOf(zipBytes(files)), HasSubstr("limit of 256 MiB"));
}

TEST(BattlePackages, ABadNumberIsAnErrorAtItsLine) {
    EXPECT_THAT(refusalOf("<map>\n<gridSize>0</gridSize></map>"), HasSubstr("bad:2:1: error: gridSize must be"));
    for (const char* data : {"0,0,NaN,5", "0,0,1e300,5", "0,0,inf,5", "0,0,five,5"}) {
        EXPECT_THAT(refusalOf(map({2, 2}, wall(data))), HasSubstr("is no number within the limit of 10000000")) << data;
    }
    EXPECT_THAT(refusalOf(map({2, 2}, wall("0,0,5"))), HasSubstr("its last x has no y"));
    EXPECT_THAT(refusalOf(map({2, 2}, "<marker><x>nan</x><y>1</y></marker>")), HasSubstr("error: x must be"));
    EXPECT_THAT(refusalOf(map({1025, 2})), HasSubstr("past the limit of 1024"));
    std::string points = "0,0";
    for (std::size_t i = 0; i <= levelThingLimit; ++i) points += ",1,1";
    EXPECT_THAT(refusalOf(map({2, 2}, wall(points))), HasSubstr("past the limit of 100000 segments"));
}

TEST(BattleCommands, AnEncounterStaysWithARecordingAndInfoDrawsAPlan) {
    const ImportingGame game;
    const MapFolder folder;
    const std::string module = folder.write("cave.zip", zipBytes(moduleFiles("")));
    const std::string rats = folder.write("rats.xml", "<encounter><combatant><name>Rat</name></combatant></encounter>");
    const std::string recording = folder / "fight.xml";
    const Printout run = runProgram(
        game.path(), {"run", module, "--encounter", rats, "--do", "wait:9", "--record", recording, "--json"});
    EXPECT_THAT(run.out, HasSubstr(R"("monster":"rat")"));
    EXPECT_EQ(runProgram(game.path(), {"replay", recording}).status, 0);
    EXPECT_EQ(runProgram(game.path(), {"info", module, "-o", folder / "plan.png"}).status, 0);
    EXPECT_TRUE(readImageSize(folder / "plan.png"));
}

TEST(BattleCommands, ConvertWritesNothingOfAnArchiveThatLeadsOut) {
    const ImportingGame game;
    const MapFolder folder;
    std::vector<ZipMember> files = moduleFiles("");
    files.push_back({"../x", "text"});
    const std::string module = folder.write("in/cave.zip", zipBytes(files));
    EXPECT_EQ(runProgram(game.path(), {"convert", module, "-o", folder / "in/mod"}).status, 1);
    EXPECT_EQ(std::distance(std::filesystem::recursive_directory_iterator(folder.path()), {}), 2);
}

class BattleSamples : public testing::Test {
protected:
    void SetUp() override {
        if (samplesFolder().empty()) GTEST_SKIP() << "CRESSET_SAMPLES is not set";
    }

    static std::size_t reachableWithDoorsShut(Battle result) {
        for (Edge& edge : result.map->levels.front().edges) edge.door = {};
        return result.reachableCount();
    }

    static void expectAllWithinReach(const Level& level, std::size_t places) {
        const Grid<Reach> reach = reachableCells(level);
        EXPECT_EQ(level.places.size(), places);
        for (const Place& place : level.places) EXPECT_EQ(reach[place.cell], Reach::Reachable) << place.name;
        for (const GroupStart& group : level.groups) EXPECT_EQ(reach[group.at.cell], Reach::Reachable);
    }

    static Size sizeOf(const Level& level) { return {level.tiles.width(), level.tiles.height()}; }

    static int monstersOf(const Level& level) {
        int count = 0;
        for (const GroupStart& group : level.groups) count += group.size;
        return count;
    }

    std::filesystem::path folder = samplesFolder() / "encounterplus";
};

TEST_F(BattleSamples, TheCisternWithItsWallsInTheCanvas) {
    const Battle result = open(folder / "cistern-svg-only.zip");
    EXPECT_EQ(sizeOf(result.level()), (Size{17, 22}));
    EXPECT_EQ(result.reachableCount(), 192U);
    EXPECT_EQ(reachableWithDoorsShut(result), 108U);
    expectAllWithinReach(result.level(), 6);
}

TEST_F(BattleSamples, TheCisternWithWallElementsAndItsSnakes) {
    const Battle result =
        open(folder / "underground-cistern-map.zip", {.encounters = {folder / "snake-pit-snakes.zip"}});
    EXPECT_EQ(sizeOf(result.level()), (Size{17, 22}));
    EXPECT_EQ(result.reachableCount(), 190U);
    EXPECT_EQ(reachableWithDoorsShut(result), 105U);
    EXPECT_EQ(monstersOf(result.level()), 3);
    expectAllWithinReach(result.level(), 6);
}

TEST_F(BattleSamples, TheHarvestersLairAndItsBats) {
    const Battle result =
        open(folder / "harvesters-lair-map.zip", {.encounters = {folder / "giant-bats-encounter.zip"}});
    EXPECT_EQ(sizeOf(result.level()), (Size{40, 40}));
    EXPECT_EQ(result.reachableCount(), 666U);
    EXPECT_EQ(monstersOf(result.level()), 5);
    expectAllWithinReach(result.level(), 7);
}

}  // namespace
}  // namespace cresset::battle
