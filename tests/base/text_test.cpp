// Words as users type them, and the messages that they get back.
#include "base/text.hpp"

#include <array>

#include <gtest/gtest.h>

#include "base/problems.hpp"
#include "support/scratch.hpp"

namespace cresset {
namespace {

using Words = std::vector<std::string_view>;

TEST(Text, TrimmingTakesPaddingFromBothEndsOnly) {
    EXPECT_EQ(trimmed(" \t\r\ngiant rat \r\n"), "giant rat");
    EXPECT_EQ(trimmed(" \n"), "");
    EXPECT_EQ(trimmed(""), "");
}

TEST(Text, OnlyAsciiLettersHaveACase) {
    EXPECT_EQ(lowered("@AZ[ÉPÉE"), "@az[ÉpÉe");
    EXPECT_TRUE(sameWord("nbMonsters", "NBMONSTERS"));
    EXPECT_FALSE(sameWord("rat", "rats"));
}

TEST(Text, SplittingTrimsPartsAndDropsEmptyOnes) {
    EXPECT_EQ(split(" Up ; Down;;far left;", ";"), (Words{"Up", "Down", "far left"}));
    EXPECT_EQ(split("forward\tback\r\n use"), (Words{"forward", "back", "use"}));
    EXPECT_TRUE(split("").empty());
}

TEST(Text, ANumberMayHaveOneSign) {
    EXPECT_EQ(parseNumber<int>("+12"), 12);
    EXPECT_EQ(parseNumber<double>("-.5"), -0.5);
    for (const char* bad : {"", "+", "+-1", "++1", "1x", "1.5", "99999999999"})
        EXPECT_FALSE(parseNumber<int>(bad)) << bad;
}

TEST(Text, ALongQuoteIsCutBetweenCharacters) {
    const std::string start(119, 'a');
    EXPECT_EQ(inQuotes(start + "b"), '"' + start + "b\"");
    EXPECT_EQ(inQuotes(start + "éé"), '"' + start + "...\"");
}

TEST(Text, OnlyOneIsSingular) {
    EXPECT_EQ(counted(0, "scene"), "0 scenes");
    EXPECT_EQ(counted(1, "scene"), "1 scene");
}

TEST(Text, ASlipOfTheFingersGetsTheClosestSuggestion) {
    constexpr std::array<std::string_view, 3> known{"bat_front.png", "rat_front.png", "life"};
    EXPECT_EQ(didYouMean("rat_frnt.png", known), R"(; did you mean "rat_front.png"?)");
    EXPECT_EQ(didYouMean("lfie", known), R"(; did you mean "life"?)");
    EXPECT_EQ(didYouMean("LIFE", known), R"(; did you mean "life"?)");
    EXPECT_EQ(didYouMean("lamp", known), "");
}

TEST(Problems, AreWordedAsEditorsExpect) {
    EXPECT_EQ(describe({Severity::Error, {"mods/é.xml", 12, 5}, "bad"}), "mods/é.xml:12:5: error: bad");
    EXPECT_EQ(describe({Severity::Warning, {"rat.png"}, "odd"}), "rat.png: warning: odd");
    EXPECT_EQ(describe({Severity::Error, {}, "bad"}), "cresset: error: bad");
}

TEST(Problems, StayOnOneLineWhateverTheyQuote) {
    EXPECT_EQ(describe({Severity::Error, {"a\nb"}, "c\r\nd\x1b[2J"}), "a b: error: c  d [2J");
}

TEST(Problems, AreSortedByPlaceWithinFilesThatKeepTheirOrder) {
    Problems problems;
    problems.error({"z", 10, 1}, "third");
    problems.error({"a", 1, 1}, "last");
    problems.warning({"z", 2, 7}, "second");
    problems.error({"z", 2, 3}, "first");
    EXPECT_EQ(linesOf(problems),
              "z:2:3: error: first\nz:2:7: warning: second\nz:10:1: error: third\na:1:1: error: last\n");
}

TEST(Problems, AWarningIsNoError) {
    Problems problems;
    problems.warning({}, "odd");
    EXPECT_FALSE(problems.hasErrors());
}

TEST(Problems, RepeatsAreCountedButShownOnceAndCrowdNothingOut) {
    Problems problems;
    for (std::size_t i = 0; i < 2 * Problems::limit; ++i) problems.error({"a", 1, 1}, "again");
    problems.error({"a", 2, 1}, "new");
    EXPECT_EQ(problems.errorCount(), 2 * Problems::limit + 1);
    EXPECT_EQ(linesOf(problems), "a:1:1: error: again\na:2:1: error: new\n");
}

TEST(Problems, AFloodOfWarningsIsCutShortAndHidesNoError) {
    Problems problems;
    for (int line = 1; line <= 5000; ++line) problems.warning({"a", line, 1}, "odd");
    problems.error({"b"}, "bad");
    EXPECT_TRUE(problems.isFull(Severity::Warning));
    EXPECT_FALSE(problems.isFull(Severity::Error));
    EXPECT_TRUE(
        linesOf(problems).ends_with("a:1000:1: warning: odd\n"
                                    "cresset: warning: more warnings than the limit of 1000; the rest are not shown\n"
                                    "b: error: bad\n"));
}

}  // namespace
}  // namespace cresset
