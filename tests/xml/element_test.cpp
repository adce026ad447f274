// Reading a checked tree: places, attributes, children and typed values.
#include <stdexcept>

#include <gtest/gtest.h>

#include "support/scratch.hpp"
#include "xml/document.hpp"

namespace cresset::xml {
namespace {

std::string placeOf(const Location& location) { return fmt::format("{}:{}", location.line, location.column); }

std::string placedLinesOf(const Element& element) {
    std::string result;
    for (const Value& line : element.lines()) result += fmt::format("[{} {}]", placeOf(line.location()), line.text());
    return result;
}

class Reading : public testing::Test {
protected:
    /// Forgets the document before, and its problems.
    const Element& rootOf(std::string_view bytes) {
        problems_ = {};
        document_ = Document::parse(bytes, "f.xml", problems_);
        if (!document_) throw std::runtime_error(reported());
        return document_->root();
    }

    Value valueOf(std::string_view text) { return rootOf(fmt::format("<a v='{}'/>", text))["v"]; }
    std::string reported() const { return linesOf(problems_); }
    std::string complaint() const { return problems_.sorted().at(0).message; }

private:
    Problems problems_;
    std::optional<Document> document_;
};

TEST_F(Reading, PlacesAreTheSameWithEveryKindOfLineEnd) {
    for (const char* lineEnd : {"\n", "\r\n", "\r"}) {
        const Element& child = rootOf(fmt::format("<a>{0}<!--{0}-->{0}  <b{0}\tx='1'/></a>", lineEnd)).children()[0];
        EXPECT_EQ(placeOf(child.location()), "4:3");
        EXPECT_EQ(placeOf(child["x"].location()), "5:2");
    }
}

TEST_F(Reading, ColumnsCountCharactersAsAnEditorShowsThem) {
    EXPECT_EQ(placeOf(rootOf("\uFEFF<a x='é€🗡' y=''/>")["y"].location()), "1:12");
    EXPECT_EQ(placeOf(rootOf("<a x='&amp;' y=''/>")["y"].location()), "1:14");
    EXPECT_EQ(placeOf(rootOf("<?xml encoding='latin1'?>\n<a x='\xe9' y=''/>")["y"].location()), "2:10");
}

TEST_F(Reading, ColumnsAreExactInAVeryLongLine) {
    std::string padding;
    for (int i = 0; i < 5000; ++i) padding += "€";
    EXPECT_EQ(placeOf(rootOf(fmt::format("<a>{0}\n{0}<b/></a>", padding)).children()[0].location()), "2:5001");
}

TEST_F(Reading, EachLineOfTextKeepsItsPlace) {
    EXPECT_EQ(placedLinesOf(rootOf("<g>\r\n  ###\r\n\r\n\t#.#  \r\n</g>")), "[2:3 ###][4:2 #.#]");
    EXPECT_EQ(placedLinesOf(rootOf("<g>\n #<!-- a\nb -->#\n <!-- c -->\n  ..</g>")), "[2:2 ##][5:3 ..]");
    EXPECT_EQ(placedLinesOf(rootOf("<g><![CDATA[##]]>\n<![CDATA[..]]></g>")), "[1:13 ##][2:10 ..]");
    EXPECT_EQ(placedLinesOf(rootOf("<g>&lt;&gt;\n &amp;\n#</g>")), "[1:4 <>][2:2 &][3:1 #]");
    EXPECT_EQ(placedLinesOf(rootOf("<g>\n</g>")), "");
}

TEST_F(Reading, NamesMatchInAnyLetterCaseAndValuesLoseTheirPadding) {
    const Element& root = rootOf("<Monster NAME = ' Giant Rat '><IMG_front>\n  rat.png\n</IMG_front></Monster>");
    EXPECT_TRUE(root.is("monster"));
    EXPECT_EQ(root.required("name").text(), "Giant Rat");
    EXPECT_EQ(root.childText("img_front").word(), "rat.png");
    root.allow({"name"}, {"img_front"});
    EXPECT_EQ(reported(), "");
}

TEST_F(Reading, WhatIsAbsentGivesNothingAndReportsNothing) {
    const Element& root = rootOf("<a/>");
    const Value absent = root["v"];
    EXPECT_FALSE(absent || root.childText("b") || root.child("b") != nullptr);
    EXPECT_FALSE(absent.word() || absent.integer(0, 1) || absent.number(0, 1) || absent.fixed(0_fx, 1_fx));
    EXPECT_FALSE(absent.numbers(0, 1, 0, 1) || absent.flag() || absent.colour() || absent.direction());
    EXPECT_FALSE(absent.oneOf({"x"}));
    EXPECT_EQ(reported(), "");
}

TEST_F(Reading, ARequiredAttributeIsAskedFor) {
    EXPECT_FALSE(rootOf("\n <start/>").required("x"));
    EXPECT_EQ(reported(), "f.xml:2:2: error: <start> needs the attribute \"x\"\n");
}

TEST_F(Reading, ASecondChildPointsBackToTheFirst) {
    EXPECT_EQ(rootOf("<a>\n<life>1</life>\n<life>2</life></a>").childText("life").text(), "1");
    EXPECT_EQ(reported(), "f.xml:3:1: error: a second <life>; the first is on line 2\n");
}

TEST_F(Reading, AskingForTheFirstChildSaysNothingOfASecond) {
    const Element& root = rootOf("<a><B>one\n  line</B><b>2</b></a>");
    EXPECT_EQ(root.firstChild("b")->text().onOneLine(), "one line");
    EXPECT_EQ(root.firstChild("c"), nullptr);
    EXPECT_EQ(reported(), "");
}

TEST_F(Reading, UnknownNamesAreWarningsWithASuggestion) {
    rootOf("<a nmae='x'>\n<lief/><colour/></a>").allow({"name"}, {"life"});
    EXPECT_EQ(reported(),
              "f.xml:1:4: warning: unknown attribute \"nmae\" on <a>; did you mean \"name\"?\n"
              "f.xml:2:1: warning: unknown element <lief> in <a>; did you mean \"life\"?\n"
              "f.xml:2:8: warning: unknown element <colour> in <a>\n");
}

TEST_F(Reading, AttributesThatEditorsAddAreNotUnknown) {
    rootOf("<a xmlns='x' xmlns:xsi='y' xsi:noNamespaceSchemaLocation='z'/>").allow({});
    EXPECT_EQ(reported(), "");
}

TEST_F(Reading, AFloodOfUnknownElementsEndsBySayingSo) {
    std::string bytes = "<a>";
    for (int i = 0; i < 3000; ++i) bytes += "\n<b/>";
    rootOf(bytes + "</a>").allow({});
    EXPECT_TRUE(
        reported().ends_with("f.xml:1001:1: warning: unknown element <b> in <a>\n"
                             "cresset: warning: more warnings than the limit of 1000; the rest are not shown\n"));
}

TEST_F(Reading, ABadValueIsQuotedOnOneLineAtItsPlace) {
    EXPECT_FALSE(rootOf("<a>\n <life>very\r\nhigh</life></a>").childText("life").integer(1, 9));
    EXPECT_EQ(reported(), "f.xml:2:2: error: life must be a whole number from 1 to 9, not \"very high\"\n");
}

TEST_F(Reading, AnEmptyValueIsCalledEmpty) {
    EXPECT_FALSE(valueOf(" ").word());
    EXPECT_EQ(complaint(), "v is empty");
    EXPECT_FALSE(valueOf("").flag());
    EXPECT_EQ(complaint(), "v must be yes or no, not empty");
}

TEST_F(Reading, AnIntegerIsWholeAndWithinItsRange) {
    EXPECT_EQ(valueOf("1").integer(1, 4), 1);
    EXPECT_EQ(valueOf(" +04 ").integer(1, 4), 4);
    EXPECT_EQ(valueOf("3.0").integer(1, 4), 3);
    for (const char* bad : {"0", "5", "2.5", "2x", "0x2", "4294967298", "nan"}) {
        EXPECT_FALSE(valueOf(bad).integer(1, 4));
        EXPECT_EQ(complaint(), fmt::format("v must be a whole number from 1 to 4, not \"{}\"", bad));
    }
}

TEST_F(Reading, ANumberIsFiniteAndHasADecimalPoint) {
    EXPECT_EQ(valueOf("2.5e-1").number(0, 1), 0.25);
    for (const char* bad : {"nan", "inf", "1e999", "-0.1"}) EXPECT_FALSE(valueOf(bad).number(0, 1)) << bad;
    EXPECT_FALSE(valueOf("0,5").number(0.1, 1e6));
    EXPECT_EQ(complaint(), "v must be a number from 0.1 to 1000000 with a decimal point, not \"0,5\"");
}

TEST_F(Reading, AFixedPointNumberMayEqualItsLimitsButNeverPassesThem) {
    EXPECT_EQ(valueOf("0.1").fixed(0.1_fx, 0.7_fx), 0.1_fx);
    EXPECT_EQ(valueOf("0.7").fixed(0.1_fx, 0.7_fx), 0.7_fx);
    EXPECT_FALSE(valueOf("0.71").fixed(0.1_fx, 0.7_fx));
    EXPECT_EQ(valueOf("0.062").fixed(0.0624_fx, 1_fx), 0.0624_fx);
}

TEST_F(Reading, NumbersArePartedBySpacesOrCommas) {
    EXPECT_EQ(valueOf("1, -2\n.5").numbers(3, 3, -9, 9), (std::vector{1.0, -2.0, 0.5}));
    for (const char* bad : {"1", "1 2 3 4", "1 2 x", "1 2 10"}) {
        EXPECT_FALSE(valueOf(bad).numbers(2, 3, -9, 9));
        EXPECT_EQ(complaint(), fmt::format("v must be 2 to 3 numbers from -9 to 9, not \"{}\"", bad));
    }
}

TEST_F(Reading, AFlagHasThreeSpellings) {
    for (const char* yes : {"Yes", "TRUE", "1"}) EXPECT_EQ(valueOf(yes).flag(), true) << yes;
    for (const char* no : {"No", "FALSE", "0"}) EXPECT_EQ(valueOf(no).flag(), false) << no;
}

TEST_F(Reading, AColourHasThreeOrSixHexadecimalDigits) {
    EXPECT_EQ(valueOf("#FF8020").colour(), (Rgba{0xff, 0x80, 0x20}));
    EXPECT_EQ(valueOf("#f82").colour(), (Rgba{0xff, 0x88, 0x22}));
    for (const char* bad : {"", "#", "#ff80", "#ff802g", "#-12", "red"}) EXPECT_FALSE(valueOf(bad).colour()) << bad;
}

TEST_F(Reading, ABadDirectionListsTheGoodOnes) {
    EXPECT_EQ(valueOf(" LEFT ").direction(), Direction::West);
    EXPECT_FALSE(valueOf("ahead").direction());
    EXPECT_EQ(complaint(), "v must be north, east, south or west (or Up, Right, Down or Left), not \"ahead\"");
}

TEST_F(Reading, ABadChoiceListsTheGoodOnes) {
    enum class Wrap { None, X, Y };
    EXPECT_EQ(valueOf("Y").choice<Wrap>({"none", "x", "y"}), Wrap::Y);
    EXPECT_FALSE(valueOf("z").choice<Wrap>({"none", "x", "y"}));
    EXPECT_EQ(complaint(), "v must be one of none, x, y, not \"z\"");
}

}  // namespace
}  // namespace cresset::xml
