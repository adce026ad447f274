// The descriptions of the formats against the loaders, the schemas and the reference that they feed.
#include <cstdlib>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "content/level_file.hpp"
#include "formats/formats.hpp"
#include "modded_game.hpp"
#include "xml/document.hpp"

namespace cresset {
namespace {

TEST(Descriptions, TheKeptSchemasAndReferenceAreCurrent) {
    const std::filesystem::path folder = projectFolder() / "docs/formats";
    for (const xml::Format& format : formats::all()) {
        const bool isCurrent = contentsOf(folder / fmt::format("{}.xsd", format.name)) == formats::schemaOf(format) &&
                               contentsOf(folder / fmt::format("{}.md", format.name)) == formats::referenceOf(format);
        EXPECT_TRUE(isCurrent) << format.name << ": run cresset formats -o docs/formats";
    }
}

/// Empty if xmllint finds them all valid.
std::string schemaComplaints(std::string_view format, const std::vector<std::filesystem::path>& files) {
    const Scratch scratch;
    std::string command =
        fmt::format("xmllint --noout --quiet --schema '{}/docs/formats/{}.xsd'", projectFolder().string(), format);
    for (const std::filesystem::path& file : files) command += fmt::format(" '{}'", file.string());
    command += fmt::format(" 2>'{}'", (scratch / "said").string());
    // NOLINTNEXTLINE(bugprone-command-processor): the validator is another program.
    return std::system(command.c_str()) == 0 ? "" : "xmllint failed: " + contentsOf(scratch / "said");
}

/// By its root element.
std::string_view formatOf(const std::filesystem::path& file) {
    Problems problems;
    const xml::Document document = xml::Document::load(file, problems).value();
    for (const xml::Format& format : formats::all()) {
        const auto isRoot = [&](const xml::Form* root) { return root->isNamed(document.root().name()); };
        if (std::ranges::any_of(format.roots, isRoot)) return format.name;
    }
    return "unknown";
}

TEST(Schemas, EveryShippedFileIsValid) {
    std::map<std::string_view, std::vector<std::filesystem::path>> files;
    for (const char* folder : {"databases", "maps", "gfx", "docs", "tests/golden/default"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(projectFolder() / folder)) {
            if (entry.path().extension() == ".xml") files[formatOf(entry)].push_back(entry);
        }
    }
    EXPECT_GE(files.size(), 5U);
    for (const auto& [format, list] : files) EXPECT_EQ(schemaComplaints(format, list), "") << list.front();
}

TEST(Schemas, RefuseWhatTheLoaderWould) {
    const Scratch mod;
    const auto complaintsAbout = [&](const std::string& fields) {
        const std::string text = "<monsters><monster name='rat'>" + fields + "</monster></monsters>";
        return schemaComplaints("database", {mod.write("rat.xml", text)});
    };
    EXPECT_EQ(complaintsAbout("<life>1</life><when do='flee'/>"), "");
    EXPECT_THAT(complaintsAbout("<life>0</life>"), testing::HasSubstr("minInclusive"));
    EXPECT_THAT(complaintsAbout("<when do='dance'/>"), testing::HasSubstr("enumeration"));
    EXPECT_THAT(complaintsAbout("<lfie>1</lfie>"), testing::HasSubstr("not expected"));
}

/// Writes, for each described field that is not free text, a small file in which that field has a senseless value.
class Spoiler {
public:
    struct Spoilt {
        std::string field;
        std::string text;
    };

    explicit Spoiler(const xml::Form& root) {
        for (const xml::Form* child : root.children) visit(*child, "", "");
    }

    const std::vector<Spoilt>& files() const { return files_; }

private:
    static bool isTyped(const xml::Form& form) { return form.type && form.type->kind != xml::ValueType::Kind::Text; }

    /// With all that it needs, but for `except`.
    static std::string opening(const xml::Form& form, const xml::Form* except) {
        std::string text = fmt::format("<{}", form.name());
        for (const xml::Form* each : form.attributes) {
            if (each == except || (!each->isRequired && each->name() != "do")) continue;
            const xml::ValueType& type = *each->type;
            const std::string_view word = type.kind == xml::ValueType::Kind::Direction ? "north" : "1";
            for (const std::string_view name : each->names) {
                text += fmt::format(" {}='{}'", name, type.choices.empty() ? word : type.choices.back());
            }
        }
        return text;
    }

    void visit(const xml::Form& form, const std::string& before, const std::string& after) {
        for (const xml::Form* attribute : form.attributes) {
            if (!isTyped(*attribute)) continue;
            for (const std::string_view name : attribute->names) {
                files_.push_back(
                    {std::string(name), fmt::format("{}{} {}='§'/>{}", before, opening(form, attribute), name, after)});
            }
        }
        const std::string closing = fmt::format("</{}>{}", form.name(), after);
        if (isTyped(form))
            files_.push_back({std::string(form.name()), before + opening(form, nullptr) + ">§" + closing});
        for (const xml::Form* child : form.children) {
            // What several elements share is read by one function.
            if (visited_.insert(child).second) visit(*child, before + opening(form, nullptr) + ">", closing);
        }
    }

    std::vector<Spoilt> files_;
    std::set<const xml::Form*> visited_;
};

/// Whether one of the problems is about that field, or about another that it means nothing without.
bool blames(const std::string& problems, const std::string& field) {
    constexpr auto prerequisites = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"at_least", "need a param"},
        {"at_most", "need a param"},
        {"on", "can <launch>"},
        {"frames", "<flame> needs"},
        {"width", "<sky> needs"},
        {"height", "<sky> needs"},
        {"opacity", "no image"},
    });
    const auto isMissing = [&](const auto& each) {
        return each.first == field && problems.find(each.second) != std::string::npos;
    };
    return std::ranges::any_of(prerequisites, isMissing) ||
           problems.find(": " + field + " must be") != std::string::npos ||
           problems.find(field + "\" does nothing") != std::string::npos;
}

TEST(Descriptions, TheLoaderReadsEveryFieldOfADatabase) {
    const GameFolder game;
    const Spoiler spoiler(*formats::named("database").roots.front());
    EXPECT_GT(spoiler.files().size(), 200U);
    for (const auto& [field, text] : spoiler.files()) {
        game.write("databases/spoilt.xml", "<database>" + text + "</database>");
        Problems problems;
        loadContent({game.path()}, problems);
        EXPECT_TRUE(blames(linesOf(problems), field)) << text << "\n" << linesOf(problems);
    }
}

TEST(Descriptions, TheLoaderReadsEveryFieldOfALevel) {
    const Spoiler spoiler(*formats::named("level").roots.front());
    EXPECT_GT(spoiler.files().size(), 100U);
    for (const auto& [field, text] : spoiler.files()) {
        const std::string start = text.starts_with("<start") ? "" : "<start x='0' y='0'/>";
        const std::string problems =
            problemsOfLevel(fmt::format("<level><grid>...\n...</grid>{}{}</level>", start, text));
        EXPECT_TRUE(blames(problems, field)) << text << "\n" << problems;
    }
}

TEST(Descriptions, TheDefaultsOfAMonstersStatsAreTheLoaders) {
    std::string stats;
    for (const xml::Form* set : formats::named("database").roots.front()->child("monster")->shares) {
        if (set->name() != "stats") continue;
        for (const xml::Form* stat : set->children) stats += fmt::format("<{0}>{1}</{0}>", stat->name(), stat->usual);
    }
    EXPECT_THAT(stats, testing::HasSubstr("<life>3</life>"));
    const Content content = ModdedGame().mod("<monster name='guard'>" + stats + "</monster>").content();
    EXPECT_TRUE(named(content.monsters, "guard").stats == Stats{});
}

}  // namespace
}  // namespace cresset
