// Whole files: the kept ones of format 1, the same as people really save them, and the manuals' examples.
#include <gtest/gtest.h>

#include "content/level_file.hpp"
#include "image/encode.hpp"
#include "modded_game.hpp"
#include "summary.hpp"

namespace cresset {
namespace {

namespace fs = std::filesystem;

std::string kept(const fs::path& name) { return contentsOf(projectFolder() / "tests/content/format1" / name); }

std::string replaced(std::string text, std::string_view old, std::string_view with) {
    for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + with.size())) {
        text.replace(at, old.size(), with);
    }
    return text;
}

/// Puts a blank image on every shelf for each that `text` names.
void supplyImages(const Scratch& mod, const fs::path& folder, std::string_view text) {
    const std::string png = encodePng(Image({16, 16}));
    for (const std::string_view word : split(text, "<>\"")) {
        if (!word.ends_with(".png")) continue;
        for (const char* shelf : {"monsters", "props", "items", "themes", "levels"}) {
            for (const char* frame : {"1", "2", "3", "4"}) {
                mod.write(folder / "gfx/3DView" / shelf / replaced(std::string(word), "#", frame), png);
            }
        }
    }
}

/// The summary of the kept game after `save` has rewritten both its files, or else its problems.
template <class Save>
std::string keptGameSavedBy(const Save& save) {
    const Scratch game;
    for (const char* name : {"databases/all.xml", "maps/cellar.xml"}) {
        supplyImages(game, {}, kept(name));
        game.write(name, save(kept(name)));
    }
    Problems problems;
    const Content content = loadContent({game.path()}, problems);
    const auto level = loadLevel(content, game / "maps/cellar.xml", problems);
    if (!level || !problems.sorted().empty()) return linesOf(problems);
    return summaryOf(content) + summaryOf(content, *level);
}

std::string keptGameWith(std::initializer_list<std::pair<std::string_view, std::string_view>> changes) {
    return keptGameSavedBy([&](std::string text) {
        for (const auto& [old, with] : changes) text = replaced(text, old, with);
        return text;
    });
}

std::string expected() { return kept("expected.txt"); }

TEST(Format1, TheKeptFilesMeanWhatTheyAlwaysDid) { EXPECT_EQ(keptGameWith({}), expected()); }

TEST(SavedFiles, MayComeFromNotepad) {
    EXPECT_EQ(keptGameWith({{"<?xml", "\xef\xbb\xbf<?xml"}, {"\n", "\r\n"}}), expected());
}

TEST(SavedFiles, MayEndLinesWithCarriageReturnsAlone) { EXPECT_EQ(keptGameWith({{"\n", "\r"}}), expected()); }

TEST(SavedFiles, MayBeInTheEncodingThatTheyDeclare) {
    EXPECT_EQ(keptGameWith({{"UTF-8", "windows-1252"}, {"é", "\xe9"}, {"à", "\xe0"}}), expected());
}

TEST(SavedFiles, MayBeInUtf16) {
    const auto inUtf16 = [](const std::string& text) {
        std::string bytes = "\xff\xfe";
        for (const char letter : replaced(replaced(replaced(text, "UTF-8", "UTF-16"), "é", "\xe9"), "à", "\xe0")) {
            bytes += {letter, '\0'};
        }
        return bytes;
    };
    EXPECT_EQ(keptGameSavedBy(inUtf16), expected());
}

TEST(SavedFiles, MayHaveNamesAndWordsInAnyLetterCase) {
    EXPECT_EQ(keptGameWith({{"<monster", "<Monster"},
                            {"</monster", "</Monster"},
                            {"img_front", "IMG_FRONT"},
                            {"grid", "Grid"},
                            {" x=", " X="},
                            {"nbMonsters=", "nbmonsters="},
                            {"life=", "Life="},
                            {"\"int\"", "\"Int\""},
                            {"\"stack\"", "\"Stack\""},
                            {"\"east\"", "\"EAST\""},
                            {"\"yes\"", "\"True\""},
                            {"\"SE\"", "\"se\""},
                            {"mood=\"cross", "mood=\"Cross"},
                            {"look=\"damp", "look=\"Damp"},
                            {"ref=\"key", "ref=\"KEY"},
                            {"extends=\"MONSTER", "extends=\"monster"}}),
              expected());
}

TEST(SavedFiles, MayHavePaddingAndBlankRows) {
    EXPECT_EQ(keptGameWith({{"\n", " \t\n\n"},
                            {"    ", "\t"},
                            {".png<", ".png\n<"},
                            {"<life>", "<life>\n  "},
                            {" x=\"", " x = \" "},
                            {"ref=\"key", "ref=\" key "},
                            {"calm;cross", "calm; cross;"}}),
              expected());
}

TEST(SavedFiles, MayHaveTheNoBreakSpacesOfAWebPage) { EXPECT_EQ(keptGameWith({{" ", "\u00a0"}}), expected()); }

TEST(SavedFiles, MayHaveCommentsAnywhere) {
    EXPECT_EQ(keptGameWith({{"\n", "<!-- a <note> -->\n"}, {"rat_side", "rat_<!-- left -->side"}}), expected());
}

TEST(SavedFiles, MayHoldTheGridAsCharacterData) {
    EXPECT_EQ(keptGameWith({{"<grid>", "<grid><![CDATA["}, {"</grid>", "]]></grid>"}}), expected());
}

TEST(SavedFiles, MayHaveSingleQuotes) { EXPECT_EQ(keptGameWith({{"'", "&apos;"}, {"\"", "'"}}), expected()); }

TEST(SavedFiles, MayHoldAnyValueAsCharacterData) {
    EXPECT_EQ(keptGameWith({{"<life>", "<life><![CDATA["},
                            {"</life>", "]]></life>"},
                            {"<title>", "<title><![CDATA[]]>"},
                            {"rat_side", "<![CDATA[rat_]]>side"}}),
              expected());
}

TEST(SavedFiles, MayHaveNamesInAnyScript) {
    for (const char* name : {"крыса", "ネズミ", "فأر", "🐀"}) {
        EXPECT_EQ(replaced(keptGameWith({{"MONSTER01", name}}), name, "MONSTER01"), expected());
    }
}

TEST(SavedFiles, MayNameASchema) {
    EXPECT_EQ(keptGameWith({{" format=", " xmlns='a' xmlns:xsi='b' xsi:schemaLocation='c' format="}}), expected());
}

TEST(SavedFiles, MayHaveBackslashesInPaths) {
    const std::string summary = keptGameWith({{"cellar/", "cellar\\"}, {"art/", ".\\art\\"}});
    EXPECT_EQ(replaced(replaced(summary, ".\\", ""), "\\", "/"), expected());
}

TEST(SavedFiles, MaySpellColourAndCentreTheAmericanWay) {
    EXPECT_EQ(keptGameWith({{"colour=", "color="}, {"blocks=\"no\"", "blocks=\"no\" slot=\"center\""}}), expected());
}

TEST(SavedFiles, ADecimalCommaIsRefusedAndNamed) {
    EXPECT_EQ(keptGameWith({{"2.5", "2,5"}}),
              "cellar.xml:24:60: error: radius must be a number from 0.25 to 32 with a decimal point, not \"2,5\"\n");
}

std::vector<std::string> examplesIn(const char* manual) {
    constexpr std::string_view fence = "```xml\n";
    const std::string text = contentsOf(projectFolder() / "docs" / manual);
    std::vector<std::string> examples;
    for (auto at = text.find(fence); at != std::string::npos; at = text.find(fence, at)) {
        at += fence.size();
        examples.push_back(text.substr(at, text.find("```", at) - at));
    }
    return examples;
}

TEST(Manuals, TheDatabaseExamplesLoadAsModsOfTheShippedGame) {
    const Scratch mods;
    std::vector<fs::path> folders{projectFolder()};
    for (const char* manual : {"databases.md", "items.md", "monsters.md"}) {
        for (const std::string& example : examplesIn(manual)) {
            folders.push_back(mods / std::to_string(folders.size()));
            mods.write(folders.back() / "databases/example.xml", example);
            supplyImages(mods, folders.back(), example);
        }
    }
    Problems problems;
    loadContent(folders, problems);
    EXPECT_GT(folders.size(), 5U);
    EXPECT_EQ(linesOf(problems), "");
}

TEST(Manuals, TheLevelExamplesLoadInTheShippedGame) {
    std::vector<std::string> examples = examplesIn("levels.md");
    for (const std::string& example : examplesIn("mechanisms.md")) examples.push_back(example);
    EXPECT_GE(examples.size(), 4U);
    for (const std::string& example : examples) {
        const Scratch mod;
        mod.write("maps/example.xml", example);
        supplyImages(mod, {}, example);
        Problems problems;
        const Content content = loadContent({projectFolder(), mod.path()}, problems);
        EXPECT_TRUE(loadLevel(content, mod / "maps/example.xml", problems));
        EXPECT_EQ(linesOf(problems), "");
    }
}

}  // namespace
}  // namespace cresset
