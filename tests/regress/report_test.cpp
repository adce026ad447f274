// The HTML page, and the pictures that are kept for it.
#include "image/decode.hpp"
#include "regress/page/html.hpp"
#include "suite_folder.hpp"

namespace cresset::regress {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Report : public SuiteFolder {
protected:
    Report() {
        update();
        request.report = game / "new/folder";
    }

    std::string page() {
        run();
        return contentsOf(outcome.page);
    }
};

TEST_F(Report, HoldsTheThreePicturesAndTheWordsOfAFailure) {
    const Image drawn = loadImage(file("hall.png")).value();
    touchPixel("hall.png", 7, 9);
    const std::string html = page();
    const SceneOutcome& scene = outcome.scenes.at(0);
    EXPECT_EQ(decodeImage(scene.expected.png).value(), loadImage(file("hall.png")).value());
    EXPECT_EQ(decodeImage(scene.actual.png).value(), drawn);
    for (const Exhibit* picture : {&scene.expected, &scene.actual, &scene.difference}) {
        EXPECT_THAT(html, HasSubstr("src=\"data:image/png;base64," + base64(picture->png) + '"'));
    }
    EXPECT_THAT(html, HasSubstr("<li data-area=\"7 9 1 1\">1 pixel differs, at 7,9</li>"));
}

TEST_F(Report, TheDifferenceIsGreyExceptWherePixelsDiffer) {
    touchPixel("hall.png", 7, 9);
    run();
    const Image difference = decodeImage(outcome.scenes.at(0).difference.png).value();
    EXPECT_EQ(difference.at(7, 9), (Rgba{176, 34, 175}));
    EXPECT_EQ(std::ranges::count_if(difference.pixels(), [](Rgba pixel) { return pixel.r != pixel.g; }), 1);
}

TEST_F(Report, NeedsNoOtherFile) {
    touchPixel("hall.png", 0, 0);
    EXPECT_THAT(page(), AllOf(HasSubstr("image-rendering: pixelated"), HasSubstr("function addViewer"),
                              Not(testing::ContainsRegex("https?:|url\\(|@import|<link|src=\"[^d]|href=\"[^#]"))));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(request.report), {}), 1);
}

TEST_F(Report, ShowsPicturesOfDifferentSizes) {
    writeSuite("<scene name='hall' map='hall.xml' size='300x20'/>");
    EXPECT_THAT(page(), AllOf(HasSubstr(R"(alt="expected" width="224" height="136")"),
                              HasSubstr(R"(alt="difference" width="300" height="20")")));
}

TEST_F(Report, ShowsWhatWasDrawnWhenNothingWasExpected) {
    std::filesystem::remove(file("hall.png"));
    EXPECT_THAT(page(), AllOf(HasSubstr("alt=\"actual\""), Not(HasSubstr("alt=\"expected\""))));
}

TEST_F(Report, APassReplacesAnOldFailureAndKeepsNoPictures) {
    touchPixel("hall.png", 0, 0);
    run();
    touchPixel("hall.png", 0, 0);
    EXPECT_THAT(page(), AllOf(HasSubstr("<h1>1 scene: 1 passed</h1>"), Not(HasSubstr("data:image"))));
    EXPECT_EQ(outcome.scenes.at(0).actual.png, "");
}

TEST_F(Report, UsersTextStaysText) {
    writeSuite(
        "<scene name='&lt;marquee&gt;\"{x}\"&amp;' map='hall.xml' size='8x8'/><scene name='b' map='&lt;marquee'/>");
    EXPECT_THAT(page(), AllOf(HasSubstr("&lt;marquee&gt;&quot;{x}&quot;&amp;"), Not(HasSubstr("<marquee"))));
}

TEST_F(Report, ListsTheProblemsOfASuiteThatCannotBeRead) {
    game.write(file("suite.xml"), "<level/>");
    EXPECT_THAT(page(), HasSubstr("suite.xml:1:1: error: this is no suite"));
}

TEST_F(Report, OneThatCannotBeWrittenFailsTheRun) {
    request.report = file("hall.xml");
    run();
    EXPECT_THAT(problems, HasSubstr("index.html: error: can't write it"));
    EXPECT_FALSE(outcome.succeeded());
}

TEST(Html, Base64IsPaddedAndTakesAnyByte) {
    EXPECT_EQ(base64(""), "");
    EXPECT_EQ(base64("f"), "Zg==");
    EXPECT_EQ(base64("fo"), "Zm8=");
    EXPECT_EQ(base64("foobar"), "Zm9vYmFy");
    EXPECT_EQ(base64(std::string_view("\xfb\xff\0", 3)), "+/8A");
}

TEST(Html, BytesThatAreNoTextAreReplaced) { EXPECT_EQ(escaped("caf\xe9 é"), "caf\uFFFD é"); }

}  // namespace
}  // namespace cresset::regress
