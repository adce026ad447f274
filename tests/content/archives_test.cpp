// Archives, and mods that are no folder.

#include <gmock/gmock.h>

#include "archive/zip.hpp"
#include "content/level_file.hpp"
#include "image/decode.hpp"
#include "image/encode.hpp"
#include "modded_game.hpp"
#include "support/zip_bytes.hpp"

namespace cresset {
namespace {

using testing::HasSubstr;

/// The member's bytes, or why not.
std::string unpacked(const Result<FileTree>& tree, std::string_view member) {
    if (!tree) return tree.error();
    const std::optional<FileHandle> file = tree->file(member);
    if (!file) return "absent";
    const Result<std::string> bytes = file->read(SIZE_MAX);
    return bytes ? *bytes : bytes.error();
}

std::string unpacked(std::string_view archive, std::string_view member) {
    return unpacked(openZip(Scratch().write("a.zip", archive)), member);
}

const Image newtPicture({3, 2}, {10, 200, 30});

/// A monster with a glow, and two levels that lead to each other.
std::vector<ZipMember> newtMod(const std::string& prefix) {
    const auto levelTo = [](std::string_view other) {
        return fmt::format(R"(<level><grid>...</grid><start x="0" y="0"/><group monster="newt" x="1" y="0"/>
                              <stairs x="2" y="0" level="{}" to="0,0"/></level>)",
                           other);
    };
    return {{prefix + "databases/newts.xml", "<a><monster name='newt'><img_front>newt.png</img_front></monster></a>"},
            {prefix + "gfx/3DView/monsters/newt.png", encodePng(newtPicture)},
            {prefix + "gfx/3DView/monsters/newt_glow.png", encodePng(newtPicture)},
            {prefix + "maps/pond.xml", levelTo("bank")},
            {prefix + "maps/bank.xml", levelTo("pond")}};
}

void expectNewts(const Content& content, Problems& problems) {
    ASSERT_EQ(linesOf(problems), "");
    const Sprite& newt = named(content.monsters, "newt").art[View::Front];
    EXPECT_TRUE(loadImage(content.pictures[newt.picture].file) == newtPicture);
    EXPECT_TRUE(newt.glow);
    EXPECT_EQ(loadLevels(content, findLevel(content.mods, "Pond", problems).value(), problems).size(), 2U);
    EXPECT_EQ(linesOf(problems), "");
}

std::string problemsOfZippedMod(std::string_view archive) {
    const GameFolder game;
    Problems problems;
    const Content content = loadContent({game.path(), game.write("mod.zip", archive)}, problems);
    EXPECT_EQ(content.isSound, !problems.hasErrors());
    return linesOf(problems);
}

TEST(Archives, AMemberIsFoundHoweverItsNameIsWritten) {
    for (const char* name :
         {"maps/forêt.xml", "./maps/forêt.xml", "maps\\forêt.xml", "MAPS/Forêt.XML", "gfx/../maps//forêt.xml"}) {
        EXPECT_EQ(unpacked(zipBytes({{"./"}, {"maps/"}, {name, "text"}}), "maps/forêt.xml"), "text") << name;
    }
    EXPECT_EQ(unpacked(zipBytes({{"empty", ""}}), "empty"), "");
    EXPECT_EQ(unpacked(zipBytes({{"maps/a", "text"}}), "maps"), "absent");
    EXPECT_EQ(unpacked(zipBytes({}), "a"), "absent");
}

TEST(Archives, OneWithAMemberThatLeadsOutIsRefused) {
    for (const std::string name : {"../x", "a/../../x", "/etc/x", "..\\x"}) {
        EXPECT_EQ(unpacked(zipBytes({{"a", "text"}, {name, ""}}), "a"),
                  "the member \"" + name + "\" leads out of the archive");
    }
    EXPECT_EQ(unpacked(zipBytes({{"a", "text"}}), "../a.zip"), "absent");
}

TEST(Archives, OneThatIsCutAnywhereSaysSo) {
    const std::string whole = zipBytes({{"a", "text"}});
    for (std::size_t size = 4; size < whole.size(); size += 3) {
        EXPECT_EQ(unpacked(whole.substr(0, size), "a"), "the archive is cut short or damaged") << size;
    }
    EXPECT_EQ(unpacked("<level/>", "a"), "this is no zip archive");
}

TEST(Archives, DamageAnywhereNeverGivesOtherBytes) {
    const std::string text = "the quick brown newt";
    const std::string whole = zipBytes({{"a", text}});
    for (std::size_t at = 0; at < whole.size(); ++at) {
        std::string damaged = whole;
        damaged[at] ^= 0x11;
        EXPECT_THAT(unpacked(damaged, "a"), testing::AnyOf(text, "absent", HasSubstr("archive"),
                                                           HasSubstr("can't unpack it"), HasSubstr("limit")))
            << at;
    }
}

TEST(Archives, AMemberIsNeverUnpackedPastItsStatedSize) {
    EXPECT_EQ(unpacked(zipBytes({{"a", std::string(100'000, 'x'), 10}}), "a"),
              "can't unpack it: the archive is damaged");
    EXPECT_EQ(unpacked(zipBytes({{"a", "short", 10}}), "a"), "can't unpack it: the archive is damaged");
}

TEST(Archives, TheLimitsCountOnlyWhatIsReadAndThatOnce) {
    const std::string archive = zipBytes({{"video", "", 256 * mebibyte + 1}, {"a", "text"}});
    EXPECT_EQ(unpacked(archive, "a"), "text");
    EXPECT_EQ(unpacked(archive, "video"), "it unpacks past the limit of 256 MiB");

    const std::string big(mebibyte, 'x');
    const auto tree = openZip(Scratch().write("a.zip", zipBytes({{"a", big}, {"b", "x"}})), {.total = mebibyte});
    EXPECT_EQ(unpacked(tree, "a").size(), mebibyte);
    EXPECT_EQ(unpacked(tree, "a").size(), mebibyte);
    EXPECT_EQ(unpacked(tree, "b"), "the archive unpacks past the limit of 1 MiB in all");
}

TEST(Archives, TooMuchXmlIsRefusedBeforeAnyIsRead) {
    const std::string archive = zipBytes({{"a.xml", "", mebibyte}, {"b.XML", "x"}});
    EXPECT_EQ(openZip(Scratch().write("a.zip", archive), {.total = mebibyte}).error(),
              "the archive unpacks past the limit of 1 MiB in all");
}

TEST(Archives, AMembersStartIsReadAloneAndCountsForAllOfIt) {
    const std::string archive = zipBytes({{"a", "a header, and no more", mebibyte}, {"b", "x"}});
    const auto tree = openZip(Scratch().write("a.zip", archive), {.total = mebibyte});
    EXPECT_EQ(tree->file("a")->read(SIZE_MAX, 8), "a header");
    EXPECT_EQ(unpacked(tree, "b"), "the archive unpacks past the limit of 1 MiB in all");
}

TEST(ZippedMods, OneLoadsWithOrWithoutAFolderRoundIt) {
    for (const char* prefix : {"", "./", "Newts 1.0/", "newts\\"}) {
        SCOPED_TRACE(prefix);
        std::vector<ZipMember> members = newtMod(prefix);
        members.insert(members.end(), {{"README.txt"}, {"__MACOSX/databases/._newts.xml", "junk"}, {".DS_Store"}});
        const GameFolder game;
        Problems problems;
        expectNewts(loadContent({game.path(), game.write("newts.zip", zipBytes(members))}, problems), problems);
    }
}

TEST(ZippedMods, AProblemNamesTheMemberAndItsLine) {
    const GameFolder game;
    const auto archive = game.write("mod.zip", zipBytes({{"rats/databases/a.xml", "<a>\n<monster/></a>"}}));
    Problems problems;
    loadContent({game.path(), archive}, problems);
    EXPECT_EQ(problems.sorted().at(0).location.file, archive / "rats/databases/a.xml");
    EXPECT_EQ(problems.sorted().at(0).location.line, 2);
}

TEST(ZippedMods, OneThatIsDamagedEmptyOrSeveralIsReported) {
    EXPECT_THAT(problemsOfZippedMod(zipBytes(newtMod("")).substr(0, 200)),
                HasSubstr("error: the archive is cut short"));
    EXPECT_THAT(problemsOfZippedMod(zipBytes({{"notes.txt"}})), HasSubstr("warning: this mod changes nothing"));
    EXPECT_THAT(problemsOfZippedMod(zipBytes({{"a/maps/x"}, {"b/maps/x"}})), HasSubstr("error: this holds 2 mods"));
}

TEST(ModsInMemory, OneLoadsAsAFolderDoes) {
    const GameFolder game;
    FileTree::Members members;
    for (const ZipMember& file : newtMod("")) members[file.name] = FileHandle::inMemory(file.name, file.bytes);
    members["gfx/3DView/monsters/newt.png"] = game.write("elsewhere/a picture.png", newtPicture);
    Problems problems;
    Mods mods({game.path()}, problems);
    mods.add(FileTree("newts", members));
    expectNewts(loadContent(mods, problems), problems);
}

}  // namespace
}  // namespace cresset
