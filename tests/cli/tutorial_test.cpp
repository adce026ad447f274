// Follows docs/tutorial.md as a reader does, and checks the example mods that it ends with.
#include <regex>
#include <sstream>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "program.hpp"

namespace cresset {
namespace {

/// A fenced block, and the last file of a mod that the prose before it has named.
struct Listing {
    std::string language;
    std::string file;
    std::vector<std::string> lines;
};

std::vector<Listing> listingsIn(const std::string& page) {
    const std::regex modsFile("`(mods/[^`]+\\.xml)`");
    std::vector<Listing> listings;
    std::string file;
    bool isInside = false;
    std::istringstream text(page);
    for (std::string line; std::getline(text, line);) {
        std::smatch match;
        if (line.starts_with("```")) {
            isInside = !isInside;
            if (isInside) listings.push_back({line.substr(3), std::exchange(file, {})});
        } else if (isInside) {
            listings.back().lines.push_back(line);
        } else if (std::regex_search(line, match, modsFile)) {
            file = match[1];
        }
    }
    return listings;
}

/// Figures move with the game's balance; the words round them must stay.
std::string withoutFigures(const std::string& text) { return std::regex_replace(text, std::regex("[ 0-9.]+"), " "); }

class TutorialReader {
public:
    TutorialReader() { std::filesystem::current_path(folder_.path()); }
    ~TutorialReader() {
        std::error_code ignored;
        std::filesystem::current_path(home_, ignored);
    }

    void follow(const Listing& listing) {
        if (listing.language == "xml") {
            ASSERT_NE(listing.file, "") << listing.lines.front();
            folder_.write(listing.file, fmt::format("{}\n", fmt::join(listing.lines, "\n")));
        } else if (listing.language == "diff") {
            edit(listing);
        } else if (listing.language == "sh") {
            for (const std::string& line : listing.lines) type(line);
        } else {
            for (const std::string& line : listing.lines) expectPrinted(line);
        }
    }

    int commandsTyped = 0;

private:
    void edit(const Listing& listing) {
        std::string text = contentsOf(folder_ / listing.file);
        for (auto line = listing.lines.begin(); line != listing.lines.end();) {
            std::string before;
            std::string after;
            for (; line != listing.lines.end() && line->starts_with('-'); ++line) before += line->substr(1) + '\n';
            for (; line != listing.lines.end() && line->starts_with('+'); ++line) after += line->substr(1) + '\n';
            ASSERT_NE(before, "");
            ASSERT_THAT(text, testing::HasSubstr(before));
            text.replace(text.find(before), before.size(), after);
        }
        folder_.write(listing.file, text);
    }

    void type(const std::string& line) {
        std::vector<std::string> words;
        for (const std::string_view word : split(std::string_view(line).substr(0, line.find('#'))))
            words.emplace_back(word);
        ASSERT_EQ(words.at(0), "cresset");
        words.erase(words.begin());
        if (words.at(0) == "play") {
            // The same game and screen, with no window.
            words[0] = "run";
            words.insert(words.end(), {"--do", "forward wait:300", "-o", "screen.png"});
        }
        const bool shouldFail = line.ends_with("# fails");
        printed_ = runProgram(projectFolder(), words);
        ++commandsTyped;
        EXPECT_EQ(printed_.status, shouldFail ? 1 : 0) << line << '\n' << printed_.out << printed_.err;
        EXPECT_TRUE(shouldFail || printed_.err.empty()) << line << '\n' << printed_.err;
    }

    void expectPrinted(const std::string& line) const {
        if (printed_.status != 0) {
            EXPECT_THAT(printed_.err, testing::HasSubstr(line));
        } else {
            EXPECT_THAT(withoutFigures(printed_.out), testing::HasSubstr(withoutFigures(line)));
        }
    }

    std::filesystem::path home_ = std::filesystem::current_path();
    Scratch folder_;
    Printout printed_;
};

TEST(Tutorial, EveryCommandFileAndEditDoesWhatItSays) {
    TutorialReader reader;
    for (const Listing& listing : listingsIn(contentsOf(projectFolder() / "docs/tutorial.md"))) reader.follow(listing);
    EXPECT_GE(reader.commandsTyped, 10);
}

TEST(ExampleMods, PassAStrictCheckAndTheirImagesAreThoseOfTheirModels) {
    for (const char* name : {"lantern_toad", "sun_tomb"}) {
        const Scratch copy;
        std::filesystem::copy(projectFolder() / "docs/examples" / name, copy.path(),
                              std::filesystem::copy_options::recursive);
        const Printout checked = runProgram(projectFolder(), {"check", "--strict", "--mod", copy.path()});
        EXPECT_EQ(checked.status, 0) << checked.err;
        EXPECT_THAT(runProgram(projectFolder(), {"bake", "--mod", copy.path()}).out,
                    testing::HasSubstr("Baked 0 models"))
            << name;
    }
}

}  // namespace
}  // namespace cresset
