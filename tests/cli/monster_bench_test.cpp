// `monster new`, `monster preview` and `monster duel`.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "image/decode.hpp"
#include "program.hpp"

namespace cresset {
namespace {

/// The shipped game and one mod, whose folder isn't there at first.
class Bench : public testing::Test {
protected:
    Printout call(std::vector<std::string> arguments) const {
        arguments.insert(arguments.end(), {"--mod", scratch / "mod"});
        return runProgram(projectFolder(), std::move(arguments));
    }

    std::map<std::filesystem::path, std::string> allFiles() const {
        std::map<std::filesystem::path, std::string> files;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(scratch.path())) {
            files[entry.path()] = entry.is_regular_file() ? contentsOf(entry.path()) : "";
        }
        return files;
    }

    void define(std::string_view definitions) const {
        scratch.write("mod/databases/more.xml", fmt::format("<more>{}</more>", definitions));
    }

    nlohmann::json duel(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), {"monster", "duel", "--json", "--fights", "20"});
        return call(std::move(arguments)).json();
    }

    Scratch scratch;
};

TEST_F(Bench, EveryBodyMakesAMonsterThatPassesCheckAndItsSuiteAndFightsInItsArena) {
    for (const std::string body : {"biped", "quadruped", "crawler", "blob", "flyer"}) {
        const Printout made = call({"monster", "new", "my_" + body, "--body", body, "--json"});
        ASSERT_EQ(made.err, "");
        EXPECT_EQ(runProgram(projectFolder(), {"regress", made.json()["suite"]}).status, 0) << body;
        const auto state = call({"run", "my_" + body + "_arena", "--do", "forward forward wait:600", "--json"}).json();
        const auto fresh = call({"run", "my_" + body + "_arena", "--do", "", "--json"}).json();
        EXPECT_NE(state["party"]["champions"], fresh["party"]["champions"]) << body;
    }
    EXPECT_EQ(call({"check", "--strict"}).status, 0);
    EXPECT_THAT(contentsOf(scratch / "mod/mod.xml"), testing::HasSubstr("<title>My biped</title>"));
    EXPECT_THAT(call({"bake"}).out, testing::HasSubstr("Baked 0 models"));
}

TEST_F(Bench, WhatANewDefinitionSuggestsTryingWorks) {
    const std::filesystem::path file =
        call({"monster", "new", "imp", "--json"}).json()["definition"].get<std::string>();
    std::string text = contentsOf(file);
    for (const std::string_view fence : {"<!-- Some more to try:", "    -->"})
        text.erase(text.find(fence), fence.size());
    scratch.write("mod/databases/imp.xml", text);
    EXPECT_EQ(call({"check", "--strict", "imp_arena"}).err, "");
}

TEST_F(Bench, ANameIsAnyTextAndNeverAPath) {
    const std::string name = "../Größe <\"&{x}'> --";
    const auto made = call({"monster", "new", name, "--json"}).json();
    for (const auto& file : made["files"]) {
        EXPECT_THAT(std::filesystem::canonical(file.get<std::string>()).string(), testing::HasSubstr("/mod/"));
    }
    EXPECT_EQ(duel({name})["monster"]["name"], name);
    for (const std::string& bad : {std::string(" "), std::string("a\nb"), std::string("\xff"), std::string(65, 'a')}) {
        EXPECT_EQ(call({"monster", "new", bad}).status, 2) << bad;
    }
}

TEST_F(Bench, NewNeverOverwrites) {
    scratch.write("mod/databases/imp.xml", "<mine/>");
    ASSERT_EQ(call({"monster", "new", "imp"}).status, 0);
    EXPECT_EQ(contentsOf(scratch / "mod/databases/imp.xml"), "<mine/>");
    const auto before = allFiles();
    const Printout again = call({"monster", "new", "IMP"});
    EXPECT_EQ(again.status, 1);
    EXPECT_THAT(again.err, testing::ContainsRegex("imp_2.xml:4:3: error: the mod has .IMP. already"));
    EXPECT_TRUE(allFiles() == before);
}

TEST_F(Bench, ANewThatFailsLeavesTheModAsItWas) {
    scratch.write("mod/maps", "a file, where a folder should go");
    const auto before = allFiles();
    EXPECT_EQ(call({"monster", "new", "imp"}).status, 1);
    EXPECT_TRUE(allFiles() == before);
}

TEST_F(Bench, NewWritesNothingThroughALinkOutOfTheMod) {
    std::filesystem::create_directories(scratch / "mod");
    std::filesystem::create_directories(scratch / "elsewhere");
    std::filesystem::create_directory_symlink(scratch / "elsewhere", scratch / "mod/tests");
    EXPECT_THAT(call({"monster", "new", "imp"}).err, testing::HasSubstr("leads out of the mod"));
    EXPECT_TRUE(std::filesystem::is_empty(scratch / "elsewhere"));
}

TEST_F(Bench, ANewMonsterWithAShippedNameSaysThatItReplacesThat) {
    const Printout made = call({"monster", "new", "rat", "--json"});
    EXPECT_THAT(made.err, testing::HasSubstr("warning: there is a monster \"rat\" already"));
    EXPECT_EQ(runProgram(projectFolder(), {"regress", made.json()["suite"]}).status, 0);
    EXPECT_EQ(call({"check", "--strict"}).err, "");
}

TEST_F(Bench, MistakesOnTheCommandLineAreNamed) {
    define("");
    EXPECT_THAT(runProgram(projectFolder(), {"monster", "new", "imp"}).err, testing::HasSubstr("--mod is required"));
    const std::vector<std::tuple<std::vector<std::string>, int, std::string>> mistakes{
        {{"monster", "new", "imp", "--body", "fish"}, 2, "biped, quadruped"},
        {{"monster", "preview", "ratt", "-o", scratch / "a.png"}, 1, "did you mean \"rat\"?"},
        {{"monster", "preview", "rat", "--theme", "plian", "-o", scratch / "a.png"}, 1, "did you mean \"plain\"?"},
        {{"monster", "duel", "rat", "--strength", "veterin"}, 1, "did you mean \"veteran\"?"},
        {{"monster", "duel", "rat", "--count", "5"}, 2, "limit of 4"},
        {{"monster", "duel", "rat", "rat", "--tactic", "dodge"}, 2, "excludes"},
    };
    for (const auto& [arguments, status, message] : mistakes) {
        const Printout printed = call(arguments);
        EXPECT_EQ(printed.status, status) << message;
        EXPECT_THAT(printed.err, testing::HasSubstr(message));
    }
}

TEST_F(Bench, TheSheetShowsEachOfTheMonstersImagesWhateverItsSize) {
    const std::array<Rgba, 4> colours{{{255, 0, 255}, {0, 255, 0}, {0, 255, 255}, {0, 0, 255}}};
    std::string images;
    for (const View view : allViews) {
        scratch.write(fmt::format("mod/gfx/3DView/monsters/{}.png", nameOf(view)),
                      Image({60, 60}, colours[static_cast<std::size_t>(view)]));
        images += fmt::format("<img_{0}>{0}.png</img_{0}>", nameOf(view));
    }
    define("<monster name='box'><size>4</size>" + images + "</monster>");
    ASSERT_EQ(call({"monster", "preview", "box", "-o", scratch / "sheet.png"}).err, "");
    const Image sheet = loadImage(scratch / "sheet.png").value();
    for (const Rgba colour : colours) {
        const auto isOfThatHue = [&](Rgba pixel) {
            const auto agrees = [](int drawn, int given) { return given > 0 ? drawn > 100 : drawn < 40; };
            return agrees(pixel.r, colour.r) && agrees(pixel.g, colour.g) && agrees(pixel.b, colour.b);
        };
        EXPECT_GT(std::ranges::count_if(sheet.pixels(), isOfThatHue), 10'000);
    }
}

TEST_F(Bench, ADuelDependsOnlyOnItsSeed) {
    define("");
    EXPECT_EQ(duel({"MONSTER01"}), duel({"MONSTER01"}));
    EXPECT_NE(duel({"MONSTER01"})["seconds"], duel({"MONSTER01", "--seed", "2"})["seconds"]);
}

TEST_F(Bench, APartyThatIsStrongerOrDodgesLosesLessHealth) {
    define("<monster name='brute' extends='MONSTER01'><life>200</life></monster>");
    const auto lossOf = [&](const std::string& flag, const std::string& value) {
        return duel({"brute", flag, value})["opponent"]["damageTaken"].get<double>();
    };
    EXPECT_LT(lossOf("--strength", "veteran"), lossOf("--strength", "seasoned"));
    EXPECT_LT(lossOf("--strength", "seasoned"), lossOf("--strength", "fresh"));
    EXPECT_LT(lossOf("--tactic", "dodge"), lossOf("--tactic", "stand"));
    EXPECT_LT(lossOf("--difficulty", "easy"), lossOf("--difficulty", "hard"));
}

TEST_F(Bench, EitherSideCanWinADuelAndThoseThatNeverMeetDraw) {
    define(R"(<monster name='doom' extends='MONSTER01'><life>9000</life><attack name='claws' damage='500'/></monster>
              <monster name='post' extends='MONSTER01'><when do='freeze'/></monster>)");
    const auto massacre = duel({"doom"});
    EXPECT_EQ(massacre["monster"]["winRate"], 1);
    EXPECT_EQ(massacre["opponent"]["deaths"], 4);
    EXPECT_EQ(duel({"doom", "MONSTER01"})["monster"]["wins"], 20);
    const auto rout = duel({"MONSTER01", "doom", "--count", "3"});
    EXPECT_EQ(rout["opponent"]["wins"], 20);
    EXPECT_EQ(rout["monster"]["deaths"], 3);
    EXPECT_EQ(duel({"post", "post"})["draws"], 20);
}

}  // namespace
}  // namespace cresset
