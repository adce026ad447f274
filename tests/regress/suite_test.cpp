// What a suite file means, and the problems that it can have.
#include "image/decode.hpp"
#include "suite_folder.hpp"

namespace cresset::regress {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class SuiteFile : public SuiteFolder {
protected:
    std::string problemsIn(std::string_view scenes, std::string_view attributes = "") {
        writeSuite(scenes, attributes);
        update();
        return problems;
    }

    /// The draw list of a classic scene with these attributes.
    std::string drawsOf(std::string_view scene, std::string_view attributes = "") {
        EXPECT_EQ(problemsIn(fmt::format("<scene name='s' lens='classic' {}/>", scene), attributes), "");
        return contentsOf(file("s.json"));
    }

    void writeMod(const std::string& name) const {
        game.write(name + "/gfx/3DView/monsters/" + name + ".png", Image({30, 30}));
        game.write(name + "/databases/monsters.xml",
                   fmt::format("<m><monster name='guard'><img_front>{}.png</img_front></monster></m>", name));
    }
};

TEST_F(SuiteFile, WhatIsLeftOutComesFromTheStart) {
    EXPECT_EQ(drawsOf("map='hall.xml'"), drawsOf("map='hall.xml' x='1' y='1' facing='Right'"));
    drawsOf("map='hall.xml' y='2'");
    EXPECT_EQ(outcome.scenes.at(0).setting, "hall.xml, at 1,2 facing east, classic lens");
    EXPECT_THAT(drawsOf("map='hall.xml' facing='west'"), Not(HasSubstr("guard")));
}

TEST_F(SuiteFile, TheDefaultIsTheDefaultLensAtItsDefaultSize) {
    EXPECT_EQ(problemsIn("<scene name='s' map='hall.xml'/>"), "");
    EXPECT_EQ(readImageSize(file("s.png")).value(), (Size{960, 540}));
}

TEST_F(SuiteFile, TheAttackPoseMakesMonstersStrike) {
    drawGuard('<');
    EXPECT_THAT(drawsOf("map='hall.xml'"), HasSubstr("guard_front.png"));
    EXPECT_THAT(drawsOf("map='hall.xml' pose='attack'"), HasSubstr("guard_attack.png"));
}

TEST_F(SuiteFile, AMapIsAPathFromTheSuiteOrElseAStem) {
    EXPECT_THAT(drawsOf("map='room'"), Not(HasSubstr("guard")));
    EXPECT_THAT(drawsOf(R"(map='..\maps\room.xml')"), Not(HasSubstr("guard")));
    game.write(file("room"), contentsOf(file("hall.xml")));
    EXPECT_THAT(drawsOf("map='room'"), HasSubstr("guard"));
}

TEST_F(SuiteFile, TheCommandLinesModsComeAfterItsOwn) {
    writeMod("first");
    writeMod("second");
    EXPECT_THAT(drawsOf("map='hall.xml'", "mod='../first'"), HasSubstr("first.png"));
    request.mods = {game / "second"};
    EXPECT_THAT(drawsOf("map='hall.xml'", "mod='../first'"), HasSubstr("second.png"));
}

TEST_F(SuiteFile, AnEmptySuiteFails) {
    EXPECT_EQ(problemsIn(""), "suite.xml:1:1: error: the suite has no <scene>, and so would test nothing\n");
    EXPECT_FALSE(outcome.succeeded());
}

TEST_F(SuiteFile, AFileThatIsNoSuiteFails) {
    request.suite = file("hall.xml");
    EXPECT_EQ(run(), "no scenes were run\n");
    EXPECT_THAT(problems, HasSubstr("this is no suite"));
    request.suite = file("absent.xml");
    run();
    EXPECT_FALSE(outcome.succeeded());
}

TEST_F(SuiteFile, ANewerFormatIsRefused) {
    EXPECT_THAT(problemsIn(oneScene, "format='2'"), HasSubstr("format 2 needs a newer Cresset"));
}

TEST_F(SuiteFile, AnUnknownAttributeIsOnlyAWarning) {
    EXPECT_THAT(problemsIn("<scene name='s' map='room' size='8x8' faceing='up'/>"), HasSubstr("warning: unknown"));
    EXPECT_TRUE(outcome.succeeded());
}

TEST_F(SuiteFile, AMissingModIsOneError) {
    EXPECT_EQ(problemsIn(oneScene, "mod='rats'"),
              "suite.xml:1:9: error: no mod folder \"rats\"; the path starts at the suite's folder\n");
    EXPECT_EQ(outcome.count(Verdict::Broken), 1U);
}

TEST_F(SuiteFile, NamesThatCollideAreErrors) {
    const auto named = [&](std::string_view first, std::string_view second) {
        return problemsIn(fmt::format("<scene name='{}' {}/>\n<scene name='{}' {}/>", first, "map='room' size='8x8'",
                                      second, "map='room' size='8x8'"));
    };
    EXPECT_EQ(named("a", "a"), "suite.xml:3:8: error: the scene on line 2 is already named \"a\"\n");
    EXPECT_THAT(named("Hall", "hall"), HasSubstr("some disks ignore letter case"));
    EXPECT_THAT(named("Épée", "épée"), HasSubstr("some disks ignore letter case"));
}

TEST_F(SuiteFile, EachBadSceneIsAnErrorOnItsLineAndStopsNoOther) {
    update();
    const std::vector<std::pair<std::string, std::string>> cases{
        {"map='room'", "<scene> needs the attribute \"name\""},
        {"name='no map'", "<scene> needs the attribute \"map\""},
        {"name='' map='room'", "name is empty"},
        {"name='../up' map='room'", "has a path separator"},
        {R"(name='a\b' map='room')", "has a path separator"},
        {fmt::format("name='{}' map='room'", std::string(251, 'n')), "limit of 250 bytes"},
        {"name='typo' map='rooom'", "did you mean \"room\""},
        {"name='rock' map='hall.xml' x='0'", "<scene> at 0,1 is in rock"},
        {"name='outside' map='hall.xml' x='6' y='1'", "outside the grid, which runs from 0,0 to 5,3"},
        {"name='negative' map='room' y='-1'", "y must be a whole number"},
        {"name='facing' map='room' facing='upwards'", "facing must be north"},
        {"name='lens' map='room' lens='fisheye'", "lens must be one of default, classic"},
        {"name='pose' map='room' pose='dance'", "pose must be one of idle, attack"},
        {"name='sized' map='room' lens='classic' size='224x136'", "a classic scene takes no size"},
        {"name='flat' map='room' size='640x0'", "must be like 640x360"},
        {"name='half' map='room' size='640'", "must be like 640x360"},
        {"name='huge' map='room' size='10000x10000'", "past the limit"},
    };
    std::string scenes;
    for (const auto& [attributes, message] : cases) scenes += fmt::format("<scene {}/>\n", attributes);
    writeSuite(scenes + std::string(oneScene));
    EXPECT_THAT(run(), HasSubstr(fmt::format("1 passed, {} broken", cases.size())));
    int line = 2;
    for (const auto& [attributes, message] : cases) {
        EXPECT_THAT(problems, testing::ContainsRegex(fmt::format("suite.xml:{}:[^\n]*{}", line++, message)));
    }
}

TEST_F(SuiteFile, ABrokenMapStopsOnlyItsOwnScenes) {
    update();
    game.write(file("bad.xml"), "<level/>");
    writeSuite(fmt::format("<scene name='bad' map='bad.xml'/>{}", oneScene));
    EXPECT_EQ(run(), "broken  bad: its map has an error\n2 scenes: 1 passed, 1 broken\n");
    EXPECT_THAT(problems, HasSubstr("bad.xml:1:1: error: the level has no <grid>"));
}

TEST_F(SuiteFile, ABrokenImageStopsOnlyTheMapsThatShowIt) {
    writeSuite(fmt::format("{}<scene name='empty' map='room' size='8x8'/>", oneScene));
    update();
    const std::string image = "gfx/3DView/monsters/guard_side.png";
    game.write(image, contentsOf(game / image).substr(0, 50));
    EXPECT_EQ(run(), "broken  hall: an image of its map can't be loaded\n2 scenes: 1 passed, 1 broken\n");
}

TEST_F(SuiteFile, ABrokenDatabaseHidesNoOtherProblem) {
    game.write("databases/more.xml", "<m><monster name='rat'/></m>");
    EXPECT_THAT(problemsIn(fmt::format("<scene name='rock' map='room' x='0'/>{}", oneScene)),
                AllOf(HasSubstr("more.xml:1:"), HasSubstr("is in rock")));
    EXPECT_EQ(outcome.count(Verdict::Broken), 2U);
}

// The files in format1 stand for those that modders keep. Never change them.
TEST(Format1, ASuiteStillPasses) {
    Problems problems;
    const Outcome outcome = runSuite(
        {.suite = projectFolder() / "tests/regress/format1/scenes/suite.xml", .game = projectFolder()}, problems);
    EXPECT_EQ(linesOf(problems), "");
    EXPECT_EQ(describe(outcome), "2 scenes: 2 passed\n");
}

}  // namespace
}  // namespace cresset::regress
