// Dungeons with far more states than could be listed.
#include <fmt/format.h>

#include "searched.hpp"

namespace cresset::softlock {
namespace {

/// A corridor with `each` in every cell but the last, which wins. It is given the cell's x.
std::vector<DrawnLevel> corridorOf(int length, std::string_view each, std::string more = {}) {
    for (int x = 0; x < length; ++x) more += fmt::format(fmt::runtime(each), x);
    return {{"corridor", "@" + std::string(length, '.'), {.with = more + goalAt(length)}}};
}

constexpr std::string_view leverAndGate =
    "<lever name='l{0}' x='{0}' y='0' side='north'/><portcullis x='{0}' y='0' side='east' when='l{0}'/>";

TEST(Scale, PlainDoorsCostNothing) {
    EXPECT_EQ(reportOn(corridorOf(900, "<door x='{0}' y='0' side='east'/>"), 1000).verdict, Report::Verdict::Proven);
}

TEST(Scale, ThreeHundredGroupsThatMustAllDie) {
    const std::string with = "<portcullis x='0' y='0' side='south' when='dead(*)'/>" + goalAt(0, 1);
    EXPECT_EQ(findingIn("@" + std::string(300, '<') + " ." + std::string(300, '#'), with), proven());
}

TEST(Scale, SixtyLeversThatCanBeSetInAnyWay) {
    std::string with = goalAt(60);
    for (int x = 0; x < 60; ++x) {
        with += fmt::format(
            "<lever name='l{0}' x='{0}' y='0' side='north'/>"
            "<portcullis x='{0}' y='0' side='south' when='l{0}'/>",
            x);
    }
    const std::string drawing = "@" + std::string(60, '.') + " " + std::string(60, '.') + "#";
    for (int x = 0; x < 59; ++x) with += fmt::format("<wall x='{}' y='1' side='east'/>", x);
    EXPECT_EQ(findingIn(drawing, with), proven());
}

TEST(Scale, FortyLocksWithAKeyBeforeEach) {
    EXPECT_EQ(findingIn(corridorOf(40, "<item ref='key' x='{0}' y='0'/><door x='{0}' y='0' side='east' key='key'/>")),
              proven());
}

/// The last gate can be jammed from the cell before it.
std::vector<DrawnLevel> trappedCorridorOf(int gates) {
    std::vector<DrawnLevel> levels = corridorOf(gates + 1, "");
    std::string& with = levels.front().details.with;
    for (int x = 0; x < gates; ++x) with += fmt::format(fmt::runtime(leverAndGate), x);
    with += fmt::format(
        "<button x='{0}' y='0' side='north'><close ref='last'/></button>"
        "<portcullis name='last' x='{0}' y='0' side='east' open='yes'/>",
        gates);
    return levels;
}

TEST(Scale, ATrapIsFoundBehindFortyGates) {
    const Finding way = findingIn(trappedCorridorOf(40));
    EXPECT_EQ(way.size(), 41U);
    EXPECT_EQ(way.back(), "press the button at 40,0");
}

TEST(Scale, ItSaysWhenItGivesUp) {
    const Report report = reportOn(corridorOf(40, leverAndGate), 5000);
    EXPECT_EQ(report.verdict, Report::Verdict::GaveUp);
    EXPECT_THAT(report.unfinished, testing::ElementsAre(Id<Level>{0}));
}

TEST(Scale, RunningOutAtAnyPointGivesNoFalseVerdict) {
    const auto firstVerdictOn = [](const std::vector<DrawnLevel>& drawn) {
        const DrawnWorld world = dungeonFrom(drawn, searchContent());
        Report report{.verdict = Report::Verdict::GaveUp};
        for (std::size_t effort = 0; report.verdict == Report::Verdict::GaveUp; ++effort) {
            report = search(searchContent(), world.levels, {0}, effort);
        }
        return report;
    };
    EXPECT_EQ(firstVerdictOn(corridorOf(3, leverAndGate)).verdict, Report::Verdict::Proven);
    const SoftLock first = firstVerdictOn(trappedCorridorOf(3)).softLocks.at(0);
    EXPECT_FALSE(first.isShortest);
    EXPECT_EQ(first.way.back().text, "press the button at 3,0");
}

}  // namespace
}  // namespace cresset::softlock
