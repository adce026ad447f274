#include <gmock/gmock.h>

#include "bot/solution.hpp"
#include "trial.hpp"

namespace cresset::bot {
namespace {

using testing::HasSubstr;

/// The cresset is past a pit, and the party doesn't know the spell.
std::string riddleWith(std::string_view solution) {
    return fmt::format(
        "<pit x='2' y='1' to='0,0'/><wall x='2' y='1' side='north'/><wall x='3' y='1' side='north'/>"
        "<cresset name='fire' x='3' y='1' side='east'/><portcullis x='4' y='0' side='east' when='fire'/>{}{}",
        solution, goalAt(5));
}

Trial riddleTrial(std::string_view solution) { return trialOf("@..... ....##", riddleWith(solution)); }

TEST(Solutions, SolveWhatTheBotCannot) {
    EXPECT_FALSE(riddleTrial("").isWon());
    EXPECT_TRUE(riddleTrial("<solution x='1' y='1' facing='east' until='fire'>cast:2:12</solution>").isWon());
    EXPECT_TRUE(
        riddleTrial("<solution x='4' y='0' until='fire'>\r\n GOTO:0,1\tFace:Right Spell:Bolt await:Fire </solution>")
            .isWon());
}

TEST(Solutions, KeepAMonsterAliveToLureIt) {
    const std::string lure =
        "<group monster='guard' x='0' y='4' Dir='south' />"
        "<plate name='bait' x='0' y='3' party='no' items='no'><open ref='gate'/></plate>"
        "<portcullis name='gate' x='1' y='0' side='east'/>" +
        goalAt(2);
    constexpr std::string_view drawing = "@.. .## .## .## .##";
    EXPECT_FALSE(trialOf(drawing, lure).isWon());
    const Trial trial = trialOf(
        drawing,
        lure +
            "<solution x='0' y='3' facing='south' until='gate' spare='0,4'>forward wait:90 back await:bait</solution>");
    EXPECT_TRUE(trial.isWon()) << trial.complaints();
}

TEST(Solutions, ThatFailSayWhy) {
    const auto whyOf = [](std::string_view more, std::string_view words) {
        return riddleTrial(fmt::format("<solution x='1' y='1' until='fire' {}>{}</solution>", more, words))
            .complaints();
    };
    EXPECT_THAT(whyOf("", "left take"),
                HasSubstr("line 2 is no help: word 2, \"take\", failed at 0,1: there is nothing to do it to"));
    EXPECT_THAT(whyOf("", "turn-left"), HasSubstr("its words ended at 1,1, and \"until\" does not hold"));
    EXPECT_THAT(whyOf("", "hold:skull"), HasSubstr("the party has no \"skull\""));
    EXPECT_THAT(whyOf("when='fire'", "use"), HasSubstr("its \"when\" does not hold"));
}

TEST(Solutions, DoNotAwaitThePartysDeath) {
    std::string said;
    trialOf("@.",
            "<group monster='ogre' x='1' y='0' Dir='west'/><counter name='never' to='1'/>"
            "<solution x='0' y='0' until='never' spare='1,0'>await:never</solution>",
            {.mostReloads = 0, .trace = [&](const std::string& line) { said += line; }});
    EXPECT_THAT(said,
                testing::ContainsRegex("health [1-9][0-9]*%: the solution failed: [^%]*the party was being killed"));
}

TEST(Solutions, WithABadWordAreErrors) {
    const auto problemsOf = [](std::string_view words) {
        const std::string with = riddleWith(fmt::format("<solution x='0' y='0' until='fire'>use {}</solution>", words));
        Problems problems;
        checkSolutions(trialContent(), levelFrom("@..... ....##", {.with = with}, trialContent()), problems);
        return linesOf(problems);
    };
    EXPECT_EQ(problemsOf("hold:any fight await-off:fire wait:5"), "");
    EXPECT_THAT(problemsOf("hold:skul"),
                HasSubstr("word 2 of the solution: no item \"skul\"; did you mean \"skull\"?"));
    EXPECT_THAT(problemsOf("spell:"), HasSubstr("no spell \"\""));
    EXPECT_THAT(problemsOf("await:fir"), HasSubstr("did you mean \"fire\"?"));
    EXPECT_THAT(problemsOf("goto:5,1"), HasSubstr("\"5,1\" is not the X,Y of a cell"));
    EXPECT_THAT(problemsOf("face:in"), HasSubstr("\"in\" is not north"));
    EXPECT_THAT(problemsOf("forwrd"), HasSubstr("did you mean \"forward\"?"));
}

TEST(Solutions, SpareOnlyGroups) {
    EXPECT_THAT([] { riddleTrial("<solution x='0' y='0' until='fire' spare='1,0'>use</solution>"); },
                testing::ThrowsMessage<std::exception>(HasSubstr("\"1,0\" is not the X,Y of a group")));
}

}  // namespace
}  // namespace cresset::bot
