// From bytes to a tree: encodings, markup, malformed files and limits.
#include "xml/document.hpp"

#include <bit>

#include <gtest/gtest.h>

#include "base/files.hpp"
#include "base/random.hpp"
#include "support/scratch.hpp"
#include "xml/escapes.hpp"
#include "xml/nesting.hpp"

namespace cresset::xml {
namespace {

using namespace std::string_view_literals;

/// The text of the root element, or else why the file is refused.
std::string read(std::string_view bytes) {
    Problems problems;
    const auto document = Document::parse(bytes, "f.xml", problems);
    return document ? std::string(document->root().text().text()) : describe(problems.sorted().at(0));
}

std::string repeated(std::string_view text, std::size_t count) {
    std::string result;
    while (count-- > 0) result += text;
    return result;
}

std::string nested(std::size_t depth) { return repeated("<a>", depth) + repeated("</a>", depth); }

std::string utf16(std::u16string_view text, std::endian order) {
    std::string bytes;
    for (const char16_t unit : text) {
        const auto low = static_cast<char>(unit);
        const auto high = static_cast<char>(unit >> 8U);
        bytes += order == std::endian::little ? std::string{low, high} : std::string{high, low};
    }
    return bytes;
}

std::string wrongEncoding(std::string_view place, std::string_view encoding) {
    return fmt::format(R"(f.xml:{}: error: these bytes are not {}; save the file as UTF-8, or name its encoding in )"
                       R"(<?xml ... encoding="..."?>)",
                       place, encoding);
}

TEST(Encoding, IsUtf8WithOrWithoutAByteOrderMark) {
    EXPECT_EQ(read("<a>épée 🗡</a>"), "épée 🗡");
    EXPECT_EQ(read("\uFEFF<a>épée</a>"), "épée");
}

TEST(Encoding, AByteOrderMarkOutranksAStaleDeclaration) {
    EXPECT_EQ(read("\uFEFF<?xml version='1.0' encoding='ISO-8859-1'?><a>é</a>"), "é");
    EXPECT_EQ(read(utf16(u"\uFEFF<?xml version='1.0' encoding='UTF-8'?><a>é</a>", std::endian::little)), "é");
}

TEST(Encoding, Utf16IsReadInEitherByteOrder) {
    for (const std::endian order : {std::endian::little, std::endian::big}) {
        EXPECT_EQ(read(utf16(u"\uFEFF<a>épée 🗡</a>\r\n", order)), "épée 🗡");
        EXPECT_EQ(read(utf16(u"<?xml version='1.0' encoding='UTF-16'?><a>é</a>", order)), "é");
    }
}

TEST(Encoding, ADeclaredCodePageIsHonoured) {
    EXPECT_EQ(read("<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?><a>\xe9</a>"), "é");
    EXPECT_EQ(read("\r\n<?XML version='1.0' Encoding = 'latin1' ?><a>\xe9</a>"), "é");
    EXPECT_EQ(read("<?xml encoding='windows-1252'?><a>" + repeated("\x80", 200) + "</a>"), repeated("€", 200));
}

TEST(Encoding, BytesThatDoNotFitAreRefusedAtTheirPlace) {
    EXPECT_EQ(read("<a>\r\n  caf\xe9 noir</a>"), wrongEncoding("2:6", "UTF-8"));
    EXPECT_EQ(read("<a>\xf4\x90\x80\x80</a>"), wrongEncoding("1:4", "UTF-8"));
    EXPECT_EQ(read("<?xml encoding='US-ASCII'?>\n<a>é</a>"), wrongEncoding("2:4", "US-ASCII"));
    EXPECT_EQ(read(utf16(u"\uFEFF<a/>", std::endian::big) + "x"), wrongEncoding("1:5", "UTF-16"));
}

TEST(Encoding, AFileThatOnlyClaimsToBeUtf16IsToldSo) {
    EXPECT_EQ(read("<?xml encoding='utf-16'?><a/>\n"), wrongEncoding("1:1", "utf-16"));
}

TEST(Encoding, IsNeverGuessed) {
    EXPECT_EQ(read("<?xml encoding='runes'?><a/>"), R"(f.xml:1:1: error: unknown encoding "runes")");
    EXPECT_EQ(read(utf16(u"<a/>", std::endian::little)),
              "f.xml:1:2: error: a zero byte: this is not XML, or it is UTF-16 without a byte order mark");
}

TEST(Markup, EveryKindOfLineEndBecomesANewline) { EXPECT_EQ(read("<a>1\r\n2\r3\n4\r\r\n5</a>\r"), "1\n2\n3\n4\n\n5"); }

TEST(Markup, CommentsMayStandAnywhereAndHoldAnything) {
    EXPECT_EQ(read("<!-- <b> --><a><!-- R&D's -->rat<!-- </a> -->.png<!----></a><!-- <c/> -->"), "rat.png");
}

TEST(Markup, SpaceBetweenTwoPiecesOfMarkupStillPartsWords) {
    EXPECT_EQ(read("<a>1<!-- x --> <!-- y -->2</a>"), "1 2");
    EXPECT_EQ(read("<a><![CDATA[#.]]>\n<![CDATA[.#]]></a>"), "#.\n.#");
    EXPECT_EQ(read("<a>1<b/>\n<b/>2 <!-- x\n -->3</a>"), "1\n2 3");
}

TEST(Markup, CdataIsTextAsItStands) {
    EXPECT_EQ(read("<a><![CDATA[<b> &amp; </c>]]></a>"), "<b> &amp; </c>");
    EXPECT_EQ(read("<a><![CDATA[]]>x<![CDATA[y]]>z</a>"), "xyz");
}

TEST(Markup, DeclarationsAndInstructionsAreSkipped) {
    EXPECT_EQ(read("<?xml version='1.0'?>\n<?xml-stylesheet href='a>b'?>\n<!DOCTYPE a SYSTEM 'a.dtd'><a>x</a>"), "x");
    EXPECT_EQ(read("<!DOCTYPE a [\n<!ELEMENT a (#PCDATA)>\n<!-- <b> -->\n]>\n<a>x<?editor fold?>y</a>"), "xy");
}

TEST(Markup, TagsMayBePaddedAndCloseInAnotherLetterCase) {
    EXPECT_EQ(read("<Monster\n\tname = 'a > b/'  title=\"it's\" >x</MONSTER >"), "x");
}

TEST(Markup, EntitiesAreReplacedOnce) {
    EXPECT_EQ(read("<a>&lt;&gt;&quot;&apos;&amp;lt;\n&#233;&#xE9;&#x1F5E1;</a>"), "<>\"'&lt;\néé🗡");
}

TEST(Markup, EscapedTextComesBackFromAnAttributeOrAnElement) {
    const std::string text = "<é> \"R&D's\" ]]> &amp;";
    Problems problems;
    const auto document = Document::parse(fmt::format("<a b='{0}'>{0}</a>", escaped(text)), "f.xml", problems);
    ASSERT_TRUE(document);
    EXPECT_EQ(document->root()["b"].text(), text);
    EXPECT_EQ(document->root().text().text(), text);
}

TEST(Malformed, AFileNeedsExactlyOneRoot) {
    for (const char* bytes : {"", " \n", "\uFEFF", "<?xml version='1.0'?><!-- nothing -->"}) {
        EXPECT_EQ(read(bytes), "f.xml:1:1: error: the file has no XML element");
    }
    EXPECT_EQ(read("<a/>\n<!-- x --> <b/>"),
              "f.xml:2:12: error: malformed XML: a second root element; one element must hold all the others");
    EXPECT_EQ(read("<a/>\nstray"), "f.xml:2:1: error: malformed XML: expected <");
}

TEST(Malformed, ClosingTagsMustMatch) {
    EXPECT_EQ(read("<a>\n <b>\n</a>"),
              "f.xml:3:1: error: malformed XML: found </a>, but <b> from line 2 is still open");
    EXPECT_EQ(read("<a>\n <b>"), "f.xml:2:2: error: malformed XML: <b> is never closed");
    EXPECT_EQ(read("<a/></a>"), "f.xml:1:5: error: malformed XML: </a> closes nothing");
}

TEST(Malformed, UnfinishedMarkupIsReportedWhereItStarts) {
    const std::string unfinishedTag = R"(f.xml:2:2: error: malformed XML: the tag "b" lacks a closing quote or ">")";
    EXPECT_EQ(read("<a>\n <b x=\"1/>\n <c y=\"2\"/></a>"), unfinishedTag);
    EXPECT_EQ(read("<a>\n <b x='1'\n</a>"), unfinishedTag);
    EXPECT_EQ(read("<a>\n <!-- x\n</a>"), "f.xml:2:2: error: malformed XML: this comment or declaration never ends");
    EXPECT_EQ(read("<a>1 < 2</a>"), R"(f.xml:1:6: error: malformed XML: "<" starts no tag; in text, write it as &lt;)");
}

TEST(Malformed, AnAttributeIsQuotedAndGivenOnce) {
    EXPECT_EQ(read("<a\n x=1/>"), "f.xml:2:4: error: malformed XML: a value needs straight quotes, as in x=\"4\"");
    EXPECT_EQ(read("<a x='1' X='2'/>"), R"(f.xml:1:10: error: the attribute "X" is given twice)");
}

TEST(Malformed, AnEntityMustNameACharacter) {
    const std::string complaint = R"(: error: malformed XML: unknown entity; a plain "&" is written &amp;)";
    for (const char* bad : {"&", "& b;", "&amp", "&nbsp;", "&#0;", "&#;", "&#xD800;", "&#x110000;", "&#99999999999;"}) {
        EXPECT_EQ(read(fmt::format("<a>&lt;\n {}</a>", bad)), "f.xml:2:2" + complaint) << bad;
        EXPECT_EQ(read(fmt::format("<a b='{}'/>", bad)), "f.xml:1:7" + complaint) << bad;
    }
}

constexpr std::string_view everyKindOfMarkup =
    "<?xml version='1.0'?><!DOCTYPE a [<!ELEMENT a ANY>]>\r\n<a x=\"é&amp;\">1<!-- c --> <![CDATA[2]]><b y='>'/></a>";

TEST(Malformed, AFileCutShortAnywhereIsRefused) {
    ASSERT_EQ(read(everyKindOfMarkup), "1 2");
    for (std::size_t length = 0; length < everyKindOfMarkup.size(); ++length) {
        EXPECT_TRUE(read(everyKindOfMarkup.substr(0, length)).starts_with("f.xml:")) << length;
    }
}

TEST(Malformed, AFileWithTyposIsEitherReadOrRefusedWithOnePlace) {
    constexpr std::string_view typos = "<>/!?-[]&;='\" \r\na\0\xff"sv;
    Random random{.seed = 1};
    for (int trial = 0; trial < 5000; ++trial) {
        std::string bytes(everyKindOfMarkup);
        for (int left = random.between(1, 3); left > 0; --left) {
            const int place = random.between(0, everyKindOfMarkup.size() - 1);
            bytes[place] = typos[random.between(0, typos.size() - 1)];
        }
        Problems problems;
        const auto document = Document::parse(bytes, "f.xml", problems);
        ASSERT_EQ(problems.errorCount(), document ? 0U : 1U) << bytes;
        ASSERT_TRUE(document || problems.sorted()[0].location.line > 0) << bytes;
    }
}

TEST(Limits, ElementsNestAHundredDeep) {
    const std::string refusal = "f.xml:1:301: error: elements are nested deeper than the limit of 100";
    EXPECT_EQ(read(nested(100)), "");
    EXPECT_EQ(read(nested(101)), refusal);
    EXPECT_EQ(read(nested(50'000)), refusal);
}

TEST(Limits, WhatOnlyLooksLikeTheEndOfAnElementHidesNoDepth) {
    for (const char* opening : {"<a b='/>'>", "<a><!-- </a> -->", "<a><![CDATA[</a>]]>", "<a><?b </a> ?>"}) {
        EXPECT_TRUE(read(repeated(opening, 50'000)).ends_with("deeper than the limit of 100")) << opening;
    }
}

TEST(Limits, AFileHoldsTwoMillionElements) {
    const std::string atTheLimit = "<a>" + repeated("<b/>", 1'999'999);
    Problems problems;
    EXPECT_TRUE(checkNesting(Source("f.xml", atTheLimit + "</a>", problems)));
    EXPECT_EQ(read(atTheLimit + "\n<b/></a>"), "f.xml:2:1: error: more elements than the limit of 2000000");
}

TEST(Limits, AFileHoldsTwoMillionComments) {
    EXPECT_EQ(read("<a>" + repeated("<!---->", 2'000'000) + "\n<!----></a>"),
              "f.xml:2:1: error: more comments than the limit of 2000000");
}

TEST(Limits, AnElementHolds256Attributes) {
    std::string tag = "<a";
    for (int i = 0; i < 256; ++i) tag += fmt::format(" b{}=''", i);
    EXPECT_EQ(read(tag + "/>"), "");
    EXPECT_EQ(read(tag + "\nc=''/>"), "f.xml:2:1: error: more attributes than the limit of 256");
}

TEST(Limits, AFileOrABufferHolds64MiB) {
    const std::string refusal = "f.xml: error: the file is larger than the limit of 64 MiB";
    const Scratch scratch;
    std::filesystem::resize_file(scratch.write("f.xml", "<a/>"), 64 * mebibyte + 1);
    Problems problems;
    EXPECT_FALSE(Document::load(scratch / "f.xml", problems));
    EXPECT_EQ(linesOf(problems), refusal + "\n");
    EXPECT_EQ(read(std::string(64 * mebibyte + 1, ' ')), refusal);
}

TEST(Document, KnowsTheFileThatItWasLoadedFrom) {
    const Scratch scratch;
    Problems problems;
    const auto document = Document::load(scratch.write("forêt noire.xml", "<level/>"), problems);
    ASSERT_TRUE(document);
    EXPECT_EQ(document->root().location().file, scratch / "forêt noire.xml");
}

TEST(Document, AMissingFileIsNamed) {
    Problems problems;
    EXPECT_FALSE(Document::load(Scratch() / "absent.xml", problems));
    EXPECT_EQ(linesOf(problems), "absent.xml: error: can't read it: No such file or directory\n");
}

}  // namespace
}  // namespace cresset::xml
