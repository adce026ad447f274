// What --update writes, and what it leaves alone.
#include "base/text.hpp"
#include "suite_folder.hpp"

namespace cresset::regress {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Update : public SuiteFolder {
protected:
    /// The names of the files that an update replaces.
    std::vector<std::string> rewritten() {
        const auto longAgo = fs::file_time_type::clock::now() - std::chrono::hours(48);
        for (const std::string& name : written()) fs::last_write_time(file(name), longAgo);
        update();
        std::vector<std::string> names = written();
        std::erase_if(names, [&](const std::string& name) { return fs::last_write_time(file(name)) <= longAgo; });
        return names;
    }
};

TEST_F(Update, WritesAPictureAndADrawListAndSucceeds) {
    EXPECT_EQ(update(), "updated hall: it had no expected picture\n1 scene: 1 updated\n");
    EXPECT_TRUE(outcome.succeeded());
    EXPECT_THAT(written(), ElementsAre("hall.json", "hall.png"));
}

TEST_F(Update, TheDrawListHasOneDrawALine) {
    update();
    const std::string text = contentsOf(file("hall.json"));
    const auto lines = split(text, "\n");
    ASSERT_GT(lines.size(), 3U);
    EXPECT_EQ(lines.front(), R"({"width": 224, "height": 136, "draws": [)");
    EXPECT_THAT(std::vector<std::string>(lines.begin() + 1, lines.end() - 1),
                testing::Each(testing::MatchesRegex(R"(\{"kind":[^{}]*\},?)")));
    EXPECT_EQ(lines.back(), "]}");
}

TEST_F(Update, RewritesOnlyWhatChanged) {
    writeSuite("<scene name='a' map='hall.xml' size='32x18'/><scene name='b' map='hall.xml' size='32x18'/>");
    update();
    EXPECT_THAT(rewritten(), IsEmpty());
    touchPixel("a.png", 0, 0);
    game.write(file("b.json"), "{}");
    EXPECT_THAT(rewritten(), ElementsAre("a.png", "b.json"));
    EXPECT_EQ(run(), "2 scenes: 2 passed\n");
}

TEST_F(Update, LeavesFilesThatSayTheSameInOtherBytes) {
    update();
    game.write(file("hall.png"), contentsOf(file("hall.png")) + "left by some editor");
    game.write(file("hall.json"), "\r\n" + contentsOf(file("hall.json")));
    EXPECT_THAT(rewritten(), IsEmpty());
}

TEST_F(Update, WritesNothingIfAnySceneHasAnError) {
    writeSuite(fmt::format("{}<scene name='lost' map='nowhere.xml'/>", oneScene));
    EXPECT_THAT(update(), HasSubstr("2 scenes: 1 failed, 1 broken"));
    EXPECT_THAT(written(), IsEmpty());
}

TEST_F(Update, WritesNothingIfOneFileCannotBeWritten) {
    writeSuite(fmt::format("{}<scene name='last' map='hall.xml' size='8x8'/>", oneScene));
    fs::create_directory(file("last.json"));
    update();
    EXPECT_EQ(problems, "last.json: error: can't write it: a folder has its name\n");
    EXPECT_FALSE(outcome.succeeded());
    EXPECT_THAT(written(), ElementsAre("last.json"));
}

TEST_F(Update, DoesNotWriteThroughALink) {
    const fs::path elsewhere = game.write("notes.txt", "mine");
    fs::create_symlink(elsewhere, file("hall.png"));
    update();
    EXPECT_EQ(contentsOf(elsewhere), "mine");
    EXPECT_EQ(run(), "1 scene: 1 passed\n");
}

TEST_F(Update, DoesNotOverwriteAMap) {
    const std::string level = contentsOf(file("hall.xml"));
    game.write(file("cave.json"), level);
    writeSuite("<scene name='cave' map='cave.json'/>");
    update();
    EXPECT_THAT(problems, HasSubstr("suite.xml:2:1: error: an update would overwrite the map \"cave.json\""));
    EXPECT_EQ(contentsOf(file("cave.json")), level);
}

TEST_F(Update, AnyTextIsAFileName) {
    const std::string longest(250, 'n');
    writeSuite(fmt::format("<scene name='..' {0}/><scene name='v1.2 &lt;é&gt; \"{{}}\"' {0}/><scene name='{1}' {0}/>",
                           "map='hall.xml' size='8x8'", longest));
    update();
    EXPECT_THAT(written(), ElementsAre("...json", "...png", longest + ".json", longest + ".png", "v1.2 <é> \"{}\".json",
                                       "v1.2 <é> \"{}\".png"));
    EXPECT_EQ(run(), "3 scenes: 3 passed\n");
}

}  // namespace
}  // namespace cresset::regress
