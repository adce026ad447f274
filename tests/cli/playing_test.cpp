// `run` and `replay`, on the frozen game.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "program.hpp"
#include "support/random_game.hpp"

namespace cresset {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class Playing : public testing::Test {
protected:
    static auto cresset(std::vector<std::string> arguments) { return runProgram(frozenFolder(), std::move(arguments)); }

    static json stateAfter(const std::string& start, const std::string& words, std::vector<std::string> more = {}) {
        more.insert(more.begin(), {"run", start, "--do", words, "--json"});
        const auto outcome = cresset(more);
        EXPECT_EQ(outcome.err, "");
        return outcome.json();
    }

    Scratch user;
    std::string save = user / "my game";
    std::string recording = user / "fight.xml";
    std::string opening = "forward turn-left use turn-right swap:2:1 wait:40 forward";
};

TEST_F(Playing, TheStateShowsWhatAScriptNeeds) {
    const json state = stateAfter("keep", opening + " wait:60");
    EXPECT_EQ(state["dead"], false);
    EXPECT_EQ(state["goal"], "Find the way down");
    EXPECT_EQ(state["party"]["held"], json::parse(R"({"ref": "potion", "count": 2})"));
    EXPECT_EQ(state["party"]["visibility"], "lit");
    EXPECT_EQ(state["party"]["champions"][0]["pockets"]["head"]["ref"], "helm");
    EXPECT_EQ(state["party"]["champions"][3]["most"]["mana"], 33);
    EXPECT_EQ(state["groups"][0]["alertness"], "hunting");
    const auto& mechanisms = state["mechanisms"];
    const auto lever =
        std::find_if(mechanisms.begin(), mechanisms.end(), [](const json& each) { return each["type"] == "lever"; });
    EXPECT_EQ((*lever)["on"], true);

    const std::string text = cresset({"run", "keep", "--do", opening}).out;
    EXPECT_THAT(text, HasSubstr("held (ref potion, count 2)"));
    EXPECT_THAT(text, testing::ContainsRegex("\nlever at 2,1: number [0-9]+, on, name lever, side north\n"));
}

TEST_F(Playing, ASkippedWordSaysWhy) {
    EXPECT_THAT(cresset({"run", "keep", "--do", "forward use"}).err,
                testing::ContainsRegex("word 2, \"use\", is skipped: .*[a-z]"));
}

TEST_F(Playing, ThePartyAndTheDifficultyCanBePicked) {
    const json state = stateAfter("keep", "", {"--party", "osric, Ida", "--difficulty", "Hard"});
    EXPECT_EQ(state["party"]["champions"].size(), 2U);
    EXPECT_EQ(state["party"]["champions"][0]["name"], "Osric");
    EXPECT_EQ(state["difficulty"], "hard");
    EXPECT_THAT(cresset({"run", "keep", "--do", "", "--party", "Osrik"}).err, HasSubstr("did you mean \"Osric\""));
    for (const char* party : {"", "Ida,ida", "a,b,c,d,e"})
        EXPECT_EQ(cresset({"run", "keep", "--do", "", "--party", party}).status, 2);
}

TEST_F(Playing, ARunStopsWhenThePartyDies) {
    const json state = stateAfter("keep", "forward turn-left use wait:40 right wait:9000 use", {"--party", "Wisp"});
    EXPECT_EQ(state["dead"], true);
    EXPECT_LT(state["tick"], 9000);
}

TEST_F(Playing, GoingOnFromASaveIsAsNeverSaving) {
    stateAfter("keep", opening, {"--save", save, "--seed", "5"});
    EXPECT_EQ(stateAfter(save, "wait:300", {"--save", save}),
              stateAfter("keep", opening + " wait:300", {"--seed", "5"}));
}

TEST_F(Playing, ADamagedSaveNamesThePreviousOne) {
    stateAfter("keep", "", {"--save", save});
    stateAfter("keep", "forward", {"--save", save});
    for (const std::string& bytes : {contentsOf(save).substr(0, 300), std::string(300, '\0'), std::string()}) {
        const auto outcome = cresset({"run", user.write("my game", bytes), "--do", ""});
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr("is damaged"), HasSubstr("my game.previous")));
    }
}

TEST_F(Playing, NeitherASaveNorARecordingReplacesALevel) {
    const std::string text = "<!-- mine --><level><grid>.</grid><start x='0' y='0'/></level>";
    const std::string level = user.write("room.save", text);
    for (const char* option : {"--save", "--record"}) {
        EXPECT_THAT(cresset({"run", level, "--do", "", option, level}).err, HasSubstr("so it is not replaced"));
    }
    EXPECT_EQ(contentsOf(level), text);
}

TEST_F(Playing, ARecordingFromASaveReplaysWithoutIt) {
    stateAfter("keep", opening, {"--save", save});
    const json state = stateAfter(save, "wait:200 attack:1", {"--record", recording});
    std::filesystem::remove(save);
    const auto outcome = cresset({"replay", recording, "--json"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.json()["matches"], true);
    EXPECT_EQ(outcome.json()["hash"], state["hash"]);
}

TEST_F(Playing, ReplayDrawsTheTicksThatAreAskedFor) {
    stateAfter("keep", "turn-left wait:30", {"--record", recording});
    const auto outcome = cresset({"replay", recording, "--frames", user / "film", "--from", "3", "--to", "10",
                                  "--every", "5", "--size", "320x180"});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(user / "film"), {}), 2);
    EXPECT_NE(contentsOf(user / "film/0000005.png"), contentsOf(user / "film/0000010.png"));
}

TEST_F(Playing, ReplayFailsWithTheMismatchAndTheTick) {
    stateAfter("keep", "wait:7 forward", {"--record", recording});
    user.write("slow/databases/game.xml", "<mod><game><step_time>1</step_time></game></mod>");
    const auto outcome = cresset({"replay", recording, "--mod", user / "slow", "--json"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.json()["firstDifference"], 7);
    EXPECT_EQ(outcome.json()["sameContent"], false);
    EXPECT_EQ(outcome.json()["problems"].size(), 2U);
    EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr("content mismatch"), HasSubstr("at tick 7")));
}

}  // namespace
}  // namespace cresset
