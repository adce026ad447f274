// What makes a scene pass or fail, and the words for it.
#include "image/decode.hpp"
#include "suite_folder.hpp"

namespace cresset::regress {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class Compare : public SuiteFolder {
protected:
    Compare() { update(); }
};

TEST_F(Compare, AnUnchangedScenePasses) {
    EXPECT_EQ(run(), "1 scene: 1 passed\n");
    EXPECT_TRUE(outcome.succeeded());
    EXPECT_EQ(problems, "");
}

TEST_F(Compare, OneBitOfOnePixelFails) {
    touchPixel("hall.png", 223, 135);
    EXPECT_THAT(run(), HasSubstr("; 1 pixel differs, at 223,135\n1 scene: 1 failed\n"));
    EXPECT_FALSE(outcome.succeeded());
}

TEST_F(Compare, AlphaCountsToo) {
    Image image = loadImage(file("hall.png")).value();
    image.at(0, 0).a = 254;
    game.write(file("hall.png"), image);
    EXPECT_THAT(run(), HasSubstr("1 pixel differs, at 0,0"));
}

TEST_F(Compare, DifferingPixelsAreCountedAndBounded) {
    touchPixel("hall.png", 200, 3);
    touchPixel("hall.png", 5, 60);
    touchPixel("hall.png", 90, 130);
    EXPECT_THAT(run(), StartsWith("failed  hall: no draw changed, so the art or the light did; "
                                  "3 pixels differ, from 5,3 to 200,130\n"));
}

TEST_F(Compare, AMonsterThatTurnsRoundIsNamed) {
    // The swatches are one flat colour, which looks the same in a mirror.
    Image lopsided({40, 60});
    for (int y = 0; y < 60; ++y) std::fill_n(&lopsided.at(0, y), 10, Rgba{255, 255, 255});
    game.write("gfx/3DView/monsters/guard_side.png", lopsided);
    update();
    drawGuard('^');
    EXPECT_THAT(run(), StartsWith("failed  hall: guard at 3,1 centre: side image is now mirrored"));
}

TEST_F(Compare, NewArtIsTracedToItsImage) {
    game.write("gfx/3DView/monsters/guard_side.png", Image({40, 60}, {1, 2, 3}));
    EXPECT_THAT(run(), HasSubstr("the art or the light did, within guard at 3,1 centre (guard_side.png); "));
}

TEST_F(Compare, PixelsDecideAndNotTheBytesOfTheFile) {
    game.write(file("hall.png"), contentsOf(file("hall.png")) + "left by some editor");
    EXPECT_EQ(run(), "1 scene: 1 passed\n");
}

TEST_F(Compare, AMissingPictureFails) {
    std::filesystem::remove(file("hall.png"));
    EXPECT_EQ(run(), "failed  hall: the expected picture hall.png is missing\n1 scene: 1 failed\n");
}

TEST_F(Compare, ACorruptPictureFails) {
    game.write(file("hall.png"), contentsOf(file("hall.png")).substr(0, 100));
    EXPECT_THAT(run(), StartsWith("failed  hall: the expected picture hall.png is unreadable: "));
}

TEST_F(Compare, AnotherSizeFails) {
    writeSuite("<scene name='hall' map='hall.xml' size='64x36'/>");
    EXPECT_THAT(run(), StartsWith("failed  hall: the size 224x136 is now 64x36\n"));
}

TEST_F(Compare, ABrokenDrawListOnlyLosesTheWords) {
    const std::vector<std::string> texts{"",
                                         "{",
                                         "[]",
                                         R"({"draws": {}})",
                                         R"({"draws": [{"kind": 7}]})",
                                         std::string(200'000, '[') + std::string(200'000, ']')};
    for (const std::string& text : texts) {
        game.write(file("hall.json"), text);
        EXPECT_EQ(run(), "1 scene: 1 passed\n");
        touchPixel("hall.png", 1, 2);
        EXPECT_THAT(run(), HasSubstr("so no draw can be named; 1 pixel differs, at 1,2\n"));
        touchPixel("hall.png", 1, 2);
    }
    std::filesystem::remove(file("hall.json"));
    EXPECT_EQ(run(), "1 scene: 1 passed\n");
}

TEST_F(Compare, ARunWithoutUpdateWritesNothing) {
    const std::string before = contentsOf(file("hall.png"));
    writeSuite("<scene name='hall' map='hall.xml' size='8x8'/><scene name='new' map='hall.xml' size='8x8'/>");
    EXPECT_THAT(run(), HasSubstr("2 scenes: 2 failed"));
    EXPECT_THAT(written(), testing::ElementsAre("hall.json", "hall.png"));
    EXPECT_EQ(contentsOf(file("hall.png")), before);
}

TEST_F(Compare, ASceneOwesNothingToTheOneBeforeIt) {
    writeSuite(fmt::format("<scene name='other' map='./hall.xml' x='2' size='300x200' pose='attack'/>{}", oneScene));
    run();
    EXPECT_EQ(outcome.scenes.at(1).verdict, Verdict::Passed);
}

TEST(Terminal, ALineIsOneLineAndNotEndless) {
    const Outcome outcome{
        {{.name = "two\nlines", .verdict = Verdict::Failed, .findings = std::vector<Finding>(8, {"x"})}}};
    EXPECT_EQ(describe(outcome), "failed  two lines: x; x; x; x; x; and 3 more\n1 scene: 1 failed\n");
}

}  // namespace
}  // namespace cresset::regress
