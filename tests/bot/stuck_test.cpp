// What the bot tells a level's author when it can get no further.
#include <gmock/gmock.h>

#include "trial.hpp"

namespace cresset::bot {
namespace {

using testing::Contains;

std::vector<std::string> reasonsIn(const std::string& with) {
    return trialOf("@....", with + goalAt(4)).report.reasons;
}

TEST(Stuck, ItSaysWhereTheKeyIs) {
    const std::string door = "<door x='1' y='0' side='east' key='key'/>";
    EXPECT_THAT(reasonsIn(door + "<item ref='key' x='3' y='0'/>"),
                Contains("the door at 1,0 wants \"key\", which lies at 3,0"));
    EXPECT_THAT(reasonsIn(door), Contains("the door at 1,0 wants \"key\", of which there is none left"));
}

TEST(Stuck, ItSaysWhatAGateWaitsFor) {
    EXPECT_THAT(
        reasonsIn(
            "<portcullis name='gate' x='1' y='0' side='east' when='far'/><lever name='far' x='3' y='0' side='north'/>"),
        Contains("the door \"gate\" at 1,0 is shut, and depends on the lever \"far\" at 3,0, which is off and out of "
                 "reach"));
    EXPECT_THAT(reasonsIn("<door x='1' y='0' side='east' hand='no'/>"),
                Contains("the door at 1,0 is shut, and nothing opens it"));
}

TEST(Stuck, ItSaysWhatTheWinWaitsFor) {
    EXPECT_THAT(reasonsIn("<wall x='1' y='0' side='east'/>"),
                Contains("the win depends on the region at 4,0, which is off and out of reach"));
    EXPECT_THAT(trialOf("@.", "").report.reasons, Contains("no level has a <win/>"));
}

TEST(Stuck, ItReportsOnTheLevelThatLeadsOn) {
    const std::string shut =
        "<stairs x='0' y='0' level='side' to='1,0'/><door x='1' y='0' side='east' hand='no'/>" + goalAt(2);
    const std::string side = "<stairs x='0' y='0' level='main' to='1,0'/>";
    const Trial trial =
        trialOf(dungeonFrom({{"main", ".@.", {.with = shut}}, {"side", ".@", {.with = side}}}, trialContent()));
    EXPECT_EQ(trial.report.levels.size(), 2U);
    EXPECT_EQ(trial.report.failedOn.index, 0);
}

TEST(Stuck, ItEndsOnStairsThatLeadRoundAndRound) {
    const auto floorOver = [](std::string stem, std::string_view next) {
        return DrawnLevel{
            std::move(stem), ".@.", {.with = fmt::format("<stairs x='0' y='0' level='{}' to='1,0'/>", next)}};
    };
    const Trial trial = trialOf(dungeonFrom({floorOver("a", "b"), floorOver("b", "a")}, trialContent()));
    EXPECT_EQ(trial.report.ending, Ending::Stuck);
    EXPECT_LT(trial.world.now, std::chrono::minutes(1));
}

}  // namespace
}  // namespace cresset::bot
