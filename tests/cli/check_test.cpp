// `check` as a whole: one run, its excerpts, --strict, and what takes several files to get wrong.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "program.hpp"

namespace cresset {
namespace {

using testing::HasSubstr;

class Check : public testing::Test {
protected:
    void define(const std::string& mod, const std::string& elements) const {
        mods.write(mod + "/databases/all.xml", "<database>\n" + elements + "\n</database>");
    }

    Printout checkWith(const std::vector<std::string>& names, std::vector<std::string> arguments = {}) const {
        arguments.insert(arguments.begin(), "check");
        for (const std::string& name : names) arguments.insert(arguments.end(), {"--mod", mods / name});
        return runProgram(game.path(), arguments);
    }

    GameFolder game;
    Scratch mods;
};

TEST_F(Check, OneRunFindsTheProblemsOfEveryKindOfFile) {
    define("a", "<monster name='guard'><life>0</life>\n<sigth>3</sigth></monster>");
    mods.write("a/maps/den.xml", "<level><grid>#.</grid><start x='0' y='0'/></level>");
    mods.write("a/gfx/models/monsters/rat.xml", "<model><bal/></model>");
    const std::string err = checkWith({"a"}).err;
    for (const char* place : {"all.xml:2:23: error", "all.xml:3:1: warning", "den.xml:1:", "rat.xml:1:8:"}) {
        EXPECT_THAT(err, HasSubstr(place));
    }
}

TEST_F(Check, TheMarkStandsUnderThePlaceInAnyScript) {
    define("a", "<monster name='ネズミ' extends='gaurd'/>");
    EXPECT_THAT(checkWith({"a"}).err, testing::EndsWith("      2 | <monster name='ネズミ' extends='gaurd'/>\n"
                                                        "        |                        ^\n"));
}

TEST_F(Check, AWarningFailsOnlyWithStrict) {
    define("a", "<quest/>");
    EXPECT_EQ(checkWith({"a"}).status, 0);
    EXPECT_EQ(checkWith({"a"}, {"--strict"}).status, 1);
    EXPECT_EQ(checkWith({}, {"--strict"}).status, 0);
}

TEST_F(Check, TwoModsThatChangeOneFieldAreBothNamed) {
    define("a", "<monster name='guard'>\n<life>9</life><attack name='jab' damage='2'/></monster>");
    define("b", "<monster name='Guard'><life>8</life><attack name='jab' damage='3'/></monster>");
    const std::string err = checkWith({"a", "b"}).err;
    EXPECT_THAT(err, testing::ContainsRegex(R"(b/databases/all.xml:2:23: warning: two mods set the life of "guard": )"
                                            R"(this wins over "9" at [^|]*a/databases/all.xml:3)"));
    EXPECT_THAT(err, HasSubstr("the attack jab damage of"));
}

TEST_F(Check, TwoModsMayChangeOtherFieldsOrAgreeOrAddToOneList) {
    define("a", "<monster name='guard'><life>9</life><sight>2</sight><attack damage='2'/></monster>");
    define("b", "<monster name='guard'><armour>1</armour><sight>2</sight><attack damage='3'/></monster>");
    EXPECT_EQ(checkWith({"a", "b"}).err, "");
}

TEST_F(Check, AModMayChangeOneThatItNeeds) {
    define("a", "<monster name='guard'><life>9</life></monster>");
    define("b", "<monster name='guard'><life>8</life></monster>");
    mods.write("b/mod.xml", "<mod><needs mod='a'/></mod>");
    EXPECT_EQ(checkWith({"a", "b"}).err, "");
    EXPECT_EQ(checkWith({"b"}).status, 1);
}

TEST_F(Check, AModThatStartsADefinitionAfreshUndoesAnothersChanges) {
    define("a", "<monster name='guard'><life>9</life></monster>");
    define("b", "<monster name='guard' extends='blob'/>");
    EXPECT_THAT(checkWith({"a", "b"}).err, HasSubstr("this undoes all that is said of it at"));
}

TEST_F(Check, TwoModsThatReplaceOneImageAreNamed) {
    for (const char* mod : {"a", "b"}) mods.write(mods / mod / "gfx/3DView/monsters/blob.png", Image({60, 40}));
    EXPECT_EQ(checkWith({"a"}).err, "");
    EXPECT_THAT(checkWith({"a", "b"}).err, HasSubstr("b/gfx/3DView/monsters/blob.png: warning: two mods have"));
}

TEST_F(Check, AReplacementOfAnotherShapeWillBeStretched) {
    mods.write("a/gfx/3DView/monsters/blob.png", Image({40, 40}));
    EXPECT_THAT(checkWith({"a"}).err, HasSubstr("is 40x40, and will be stretched to the shape of the image that it"));
}

TEST_F(Check, APlaceThatOnlyAnotherLevelLeadsToIsReachable) {
    mods.write("a/maps/cell.xml", "<level><grid>.#.</grid><start x='0' y='0'/><place name='p' x='2' y='0'/></level>");
    EXPECT_THAT(checkWith({"a"}).err, HasSubstr("can't be reached"));
    mods.write("a/maps/yard.xml",
               "<level><grid>..</grid><start x='0' y='0'/><pit x='1' y='0' level='cell' to='p' look='none'/></level>");
    EXPECT_EQ(checkWith({"a"}).err, "");
}

TEST_F(Check, AModelIsUpToDateOnlyUntilItChanges) {
    const auto model = [&](int radius) {
        mods.write("a/gfx/models/props/ball.xml",
                   "<model density='1'><material name='m' colour='#888'/><ball radius='" + std::to_string(radius) +
                       "' at='0 5 0' material='m'/></model>");
    };
    model(4);
    ASSERT_EQ(runProgram(game.path(), {"bake", "--draft", "--mod", mods / "a"}).status, 0);
    EXPECT_THAT(checkWith({"a"}).err, HasSubstr("only drafts"));
    ASSERT_EQ(runProgram(game.path(), {"bake", "--mod", mods / "a"}).status, 0);
    EXPECT_EQ(checkWith({"a"}).err, "");
    model(5);
    EXPECT_THAT(checkWith({"a"}).err, HasSubstr("ball.xml: warning: its pictures are missing or out of date"));
}

TEST_F(Check, AMonsterFromAModelNeedsItsBakeAndItsDensity) {
    mods.write("a/gfx/models/monsters/cave_rat.xml",
               "<model density='1' views='front'><ball radius='9' at='0 9 0'/></model>");
    define("a", "<monster name='rat'><img_front>cave_rat_front.png</img_front><sprite density='2'/></monster>");
    EXPECT_THAT(checkWith({"a"}).err, HasSubstr("; cresset bake makes the images of cave_rat.xml"));
    ASSERT_EQ(runProgram(game.path(), {"bake", "--mod", mods / "a"}).status, 0);
    EXPECT_THAT(checkWith({"a"}).err, HasSubstr(R"(is baked at density 1, but "rat" is drawn at 2)"));
}

TEST_F(Check, ALevelOfAModThatWasNotGivenSaysSo) {
    define("a", "<monster name='rat' extends='guard'/>");
    const std::string level = mods.write(
        "a/maps/den.xml", "<level><grid>..</grid><start x='0' y='0'/><group monster='rat' x='1' y='0'/></level>");
    EXPECT_THAT(checkWith({}, {level}).err, HasSubstr("--mod " + (mods / "a").string()));
    EXPECT_EQ(checkWith({"a"}, {level}).err, "");
}

}  // namespace
}  // namespace cresset
