#include "regress/suite.hpp"

#include <clocale>
#include <cwctype>
#include <map>

#include <utf8.h>

#include "base/files.hpp"
#include "base/text.hpp"
#include "content/level.hpp"
#include "formats/formats.hpp"
#include "image/size_text.hpp"
#include "xml/document.hpp"

namespace cresset::regress {

namespace fs = std::filesystem;

namespace {

/// In bytes: the 255 of a file name, less ".json".
constexpr std::size_t nameLimit = 250;

/// What a file system that ignores letter case makes of a name.
std::u32string withoutCase(const std::string& name) {
    static const locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    std::u32string letters = utf8::utf8to32(lowered(name));
    if (unicode == nullptr) return letters;
    for (char32_t& letter : letters) letter = towlower_l(letter, unicode);
    return letters;
}

class SceneNames {
public:
    std::string read(const xml::Value& value) {
        const auto name = value.word();
        if (!name) return {};
        if (name->find_first_of("/\\") != std::string::npos) {
            value.error(fmt::format("the name {} has a path separator in it", inQuotes(*name)));
        } else if (name->size() > nameLimit) {
            value.error(fmt::format("the name is longer than the limit of {} bytes", nameLimit));
        } else if (const auto [first, isNew] = seen_.try_emplace(withoutCase(*name), value); !isNew) {
            const std::string_view taken = first->second.text();
            value.error(fmt::format("the scene on line {} is already named {}{}", first->second.location().line,
                                    inQuotes(taken), taken == *name ? "" : ", and some disks ignore letter case"));
        }
        return *name;
    }

private:
    std::map<std::u32string, xml::Value> seen_;
};

std::optional<Size> readSize(const xml::Value& value) {
    if (!value) return std::nullopt;
    const Result<Size> size = parseSize(value.text());
    if (size) return *size;
    value.error(size.error());
    return std::nullopt;
}

Lens readLens(const xml::Element& element) {
    if (element["lens"].choice<LensKind>(lensNames) != LensKind::Classic) {
        return defaultLens(readSize(element["size"]).value_or(defaultSize));
    }
    if (const xml::Value size = element["size"]) {
        size.error(
            fmt::format("a classic scene takes no size: it is always {}x{}", classicSize.width, classicSize.height));
    }
    return classicLens();
}

SuiteScene readScene(const xml::Element& element, SceneNames& names) {
    return {.location = element.location(),
            .name = names.read(element["name"]),
            .map = element["map"].word().value_or(""),
            .x = element["x"].integer(0, levelSideLimit - 1),
            .y = element["y"].integer(0, levelSideLimit - 1),
            .facing = element["facing"].direction(),
            .lens = readLens(element),
            .pose = element["pose"].choice<Pose>(poseNames).value_or(Pose::Idle)};
}

}  // namespace

std::optional<Suite> readSuite(const fs::path& file, Problems& problems) {
    const auto document = xml::Document::load(file, formats::named("suite"), problems);
    if (!document) return std::nullopt;
    const xml::Element& root = document->root();

    Suite suite{.folder = file.parent_path()};
    if (const auto mod = root["mod"].word()) {
        suite.mod = suite.folder / pathFromText(*mod);
        if (!isFolder(*suite.mod)) {
            root["mod"].error(fmt::format("no mod folder {}; the path starts at the suite's folder", inQuotes(*mod)));
            suite.lacksItsMod = true;
        }
    }
    SceneNames names;
    for (const xml::Element& element : root.children()) {
        const std::size_t errorsBefore = problems.errorCount();
        suite.scenes.push_back(readScene(element, names));
        suite.scenes.back().hasErrors = problems.errorCount() != errorsBefore || !element["name"] || !element["map"];
    }
    if (suite.scenes.empty()) root.error("the suite has no <scene>, and so would test nothing");
    return suite;
}

}  // namespace cresset::regress
