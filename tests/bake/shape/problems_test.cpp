#include <gmock/gmock.h>

#include "models.hpp"

namespace cresset::recipes {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

/// Parts, and some of the message that they must get.
using Cases = std::vector<std::pair<std::string, std::string>>;

std::string problemsWith(std::string_view body, std::string_view attributes = "density='1'") {
    return problemsIn(Scratch().write("test.xml", modelText(body, attributes)));
}

void expectOnLineTwo(const Cases& cases) {
    for (const auto& [body, message] : cases) {
        EXPECT_THAT(problemsWith(body), AllOf(StartsWith("test.xml:2:"), HasSubstr(message))) << body;
    }
}

TEST(Problems, AreAllReportedOnceWithTheirPlaces) {
    EXPECT_EQ(problemsWith("<ball/>\n  <box size='0'/>\n<ball radius='1' material='blu'/><pose name='p'/>"),
              "test.xml:2:1: error: <ball> needs the attribute \"radius\"\n"
              "test.xml:3:8: error: size must be a number from 0.01 to 1000, not \"0\"\n"
              "test.xml:4:18: error: unknown material \"blu\"; did you mean \"blue\"?\n");
}

TEST(Problems, AMistakeInAPoseIsReportedAtTheChange) {
    EXPECT_THAT(problemsWith("<ball name='b' radius='1'/>\n<pose name='p'>\n<change part='b' radius='big'/></pose>"),
                StartsWith("test.xml:4:18: error: radius must be"));
}

TEST(Problems, SayWhatIsWrong) {
    expectOnLineTwo({
        {"<ball radius='nan'/>", "radius must be"},
        {"<ball radius='1 2'/>", "radius must be"},
        {"<ball radius='1' at='1 2'/>", "at must be"},
        {"<ball radius='1' lumps='1 2 3'/>", "a height, then one size or three"},
        {"<limb points='0 0 0 1'/>", "at least 2 points"},
        {"<limb points='0 0 0 1, 1 1 1'/>", "each point must be \"x y z size\""},
        {"<limb points='0 0 0 1, 1 1 1 -1'/>", "can't be negative"},
        {"<lathe points='1 0, -2 5'/>", "can't be negative"},
        {"<plate points='0 0, 1 1' thickness='1'/>", "at least 3 points"},
        {"<segments points='0 0 0 1, 0 0 0 1'/>", "a segment needs a length and a size"},
        {"<paint><ball radius='1'/></paint>", "needs the attribute \"material\""},
        {"<material name='red' colour='#f00'/>", "a second material named \"red\""},
        {"<material name='m' colour='red'/>", "colour must be"},
        {"<define name='a'><use shape='a'/></define>", "unknown shape \"a\""},
        {"<pose name='p'><change part='arm'/></pose>", "unknown part \"arm\""},
        {"<pose name='p'/><pose name='p'/>", "a second pose named \"p\""},
        {"<pose name='p' extends='p'/>", "no pose above this one is named \"p\""},
        {"<pose name='side'/>", "\"side\" is a view"},
        {"<pose name='../p'/>", "small letters, digits and hyphens"},
        {"<pose name='front_glow'/>", "small letters, digits and hyphens"},
    });
}

TEST(Problems, WhatWouldBeIgnoredGetsAWarning) {
    expectOnLineTwo({
        {"<ball radius='1' miror='true'/>", "warning: unknown attribute \"miror\""},
        {"<ball radius='1' blend='1'/>", "warning: unknown attribute \"blend\""},
        {"<ball radius='1'/><bal radius='1'/>", "warning: unknown element"},
        {"<ball radius='1'><ball radius='2'/></ball>", "warning: unknown element"},
        {"<ball name='b' radius='1'/><pose name='p'><change part='b' size='2'/></pose>", "warning: unknown attribute"},
        {"<cut><ball radius='2'/></cut><ball radius='1'/>", "warning: <cut> does nothing"},
        {"<ball radius='1' step='1 0 0'/>", "warning: step does nothing without copies"},
    });
}

TEST(Problems, AViewMustBeKnownAndNamedOnce) {
    for (const std::string_view views : {"views='top'", "views='front front'", "views=''"}) {
        EXPECT_THAT(problemsWith("<ball radius='1'/>", views), HasSubstr("some of front, side and back")) << views;
    }
}

TEST(Problems, AnEmptyPictureIsAnError) {
    for (const std::string_view body :
         {"", "<ball at='0 -9 0' radius='1'/>", "<ball radius='1'/><cut><ball radius='2'/></cut>"}) {
        EXPECT_THAT(problemsWith(body), StartsWith("test.xml:1:1: error: the picture \"front\" is empty")) << body;
    }
}

TEST(Problems, AModelThatIsCutOffIsToldTheLeastFeetThatShowIt) {
    // Its near edge is 30 sin 14° = 10.4 classic pixels down.
    constexpr std::string_view slab = "<box size='4 4 60'/>";
    EXPECT_THAT(problemsWith(slab, "density='2' feet='10'"), HasSubstr("feet=\"11\" would show it all"));
    EXPECT_EQ(problemsWith(slab, "density='2' feet='11'"), "");
}

TEST(Limits, AreNamedWhereTheyArePassed) {
    const std::string doubling = "<define name='d0'><ball radius='1'/></define>" +
                                 repeated("<define name='d{1}'><use shape='d{0}'/><use shape='d{0}'/></define>", 14);
    expectOnLineTwo({
        {"<ball radius='1' copies='501'/>", "limit of 500 copies"},
        {"<group copies='500'><ball radius='1' copies='500'/></group>", "limit of 10000 parts"},
        {doubling + "<use shape='d14'/>", "limit of 10000 parts"},
        {repeated("<group>", 40) + repeated("</group>", 40), "limit of 32 groups"},
        {"<ball radius='1' copies='99' grow='9'/>", "limit of 100 times larger"},
        {"<limb points='" + repeated("0 {} 0 1,", 65) + "'/>", "limit of 64 points"},
        {repeated("<define name='d{}'/>", 101), "limit of 100 definitions"},
        {repeated("<pose name='p{}'/>", 17), "limit of 16 poses"},
        {"<material name='m' colour='#888'>" + repeated("<dust/>", 13) + "</material>", "limit of 12 details"},
    });
}

TEST(Limits, APictureThatIsTooLargeOrTooSlowIsRefusedBeforeItIsTraced) {
    EXPECT_THAT(problemsWith("<ball radius='1000'/>"), HasSubstr("limit of 2048 pixels a side"));
    EXPECT_THAT(problemsWith("<group copies='9' blend='50'><ball radius='60' copies='500'/></group>", ""),
                HasSubstr("limit of work"));
}

}  // namespace
}  // namespace cresset::recipes
